//! A job's order and news as bytes, which pass between two copies of one build and are never stored.

use std::iter::repeat_n;

use lemmus_engine::{Frame, Outcome, Replay, Skill};
use lemmus_solver::{Backroute, Hint, SkillCounts, Solution};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::task::{Findings, JobState, Request};

const SAME_BUILD: &str = "both sides are the same build";

#[derive(Serialize, Deserialize)]
struct WireFindings {
    state: JobState,
    progress: f32,
    hint: Option<(Frame, Replay)>,
    solution: Option<(Replay, Outcome)>,
    most_saved: u32,
    intended: Vec<Skill>,
    backroutes: Vec<(Replay, Outcome)>,
}

/// `physics` is whatever the other side needs to start the level.
pub fn write_order(physics: &impl Serialize, request: &Request) -> Vec<u8> {
    postcard::to_allocvec(&(physics, request)).expect("an order is plain data")
}

pub fn read_order<Physics: DeserializeOwned>(order: &[u8]) -> (Physics, Request) {
    postcard::from_bytes(order).expect(SAME_BUILD)
}

pub fn write_news(findings: &Findings) -> Vec<u8> {
    let Findings { state, progress, hint, solution, most_saved, intended, backroutes } = findings.clone();
    let parts = |solution: Solution| (solution.replay, solution.outcome);
    let news = WireFindings {
        state,
        progress,
        hint: hint.map(|hint| (hint.frame, hint.rest)),
        solution: solution.map(parts),
        most_saved,
        intended: intended.iter().flat_map(|(skill, count)| repeat_n(skill, count as usize)).collect(),
        backroutes: backroutes.into_iter().map(|backroute| parts(backroute.solution)).collect(),
    };
    postcard::to_allocvec(&news).expect("news is plain data")
}

pub fn read_news(news: &[u8]) -> Findings {
    let WireFindings { state, progress, hint, solution, most_saved, intended, backroutes } =
        postcard::from_bytes(news).expect(SAME_BUILD);
    let intended: SkillCounts = intended.into_iter().collect();
    let whole = |(replay, outcome)| Solution { replay, outcome };
    let backroute = |solution: Solution| {
        let uses = solution.replay.skills().collect();
        Backroute { solution, uses, spares: intended.less(&uses) }
    };
    Findings {
        state,
        progress,
        hint: hint.map(|(frame, rest)| Hint { frame, rest }),
        solution: solution.map(whole),
        most_saved,
        intended,
        backroutes: backroutes.into_iter().map(whole).map(backroute).collect(),
    }
}
