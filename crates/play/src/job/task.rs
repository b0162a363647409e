//! What a search is asked for, and what it finds.

use std::time::Duration;

use lemmus_engine::{Category, Frame, Replay};
use lemmus_solver::{Backroute, Hint, SkillCounts, Solution};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    /// The longest that it may search.
    pub time: Duration,
    /// Another seed tries other things.
    pub seed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    /// A win from frame `now` of what was `played`, or else from as late a moment as possible. `known` holds any
    /// replays that win the level.
    Hint { played: Replay, now: Frame, known: Vec<Replay> },
    /// Any win from the start.
    Solve,
    /// A win that beats this one in a category. Each that is found replaces the last.
    Improve { win: Replay, category: Category },
    /// Wins that are cheaper than this one, or go another way.
    Backroutes { intended: Replay },
}

/// What a job has found so far. Each task fills in its own fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub state: JobState,
    /// The share of its time that has gone, from 0 to 1.
    pub progress: f32,
    /// A later moment's hint may yet replace it.
    pub hint: Option<Hint>,
    pub solution: Option<Solution>,
    /// How near the search for a solution has come.
    pub most_saved: u32,
    /// The skills that the intended replay spends.
    pub intended: SkillCounts,
    /// The cheapest first.
    pub backroutes: Vec<Backroute>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobState {
    #[default]
    Running,
    /// Its time is up, or there is nothing better to find.
    Finished,
    /// The cause, as the end of a sentence.
    Failed(String),
}

impl Findings {
    pub fn is_running(&self) -> bool {
        self.state == JobState::Running
    }
}
