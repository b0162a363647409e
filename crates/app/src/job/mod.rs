//! The solver's searches, run in the background. [`crate::platform::Platform::search`] starts one.

mod searcher;
pub mod wire;

use std::time::Duration;

use eframe::egui;
use lemmus_engine::{Frame, Replay};
use lemmus_library::Level;
use lemmus_solver::{Backroute, Hint, SkillCounts, Solution};
use serde::{Deserialize, Serialize};

pub(crate) use self::searcher::Searcher;

/// How often a running job's progress is worth showing.
pub(crate) const NEWS_INTERVAL: Duration = Duration::from_millis(100);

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
    /// Wins that are cheaper than this one.
    Backroutes { intended: Replay },
}

/// What a job has found so far. Each task fills in its own fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub state: State,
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
pub enum State {
    #[default]
    Running,
    /// Its time is up, or there is nothing better to find.
    Finished,
    /// The cause, as the end of a sentence.
    Failed(String),
}

impl Findings {
    pub fn is_running(&self) -> bool {
        self.state == State::Running
    }
}

/// Brings findings up to date without waiting. It owns the work, which ends when it is dropped.
type Update = Box<dyn FnMut(&mut Findings)>;

/// A search that is under way, or over. Dropping it cancels it.
pub struct Job {
    findings: Findings,
    update: Option<Update>,
}

impl Job {
    pub(crate) fn new(update: impl FnMut(&mut Findings) + 'static) -> Self {
        Self { findings: Findings::default(), update: Some(Box::new(update)) }
    }

    /// A job for tests, with no thread or clock: each poll does about a tenth of a second's work, and counts it so.
    pub fn stepped(level: &Level, request: Request) -> Self {
        const SLICES_A_POLL: u32 = 10;
        let (mut searcher, mut slices) = (Searcher::new(level.start(), &request), 0);
        Self::new(move |findings| {
            for _ in 0..SLICES_A_POLL {
                slices += 1;
                searcher.advance();
                searcher.pool(findings, NEWS_INTERVAL * slices / SLICES_A_POLL);
            }
        })
    }

    /// Takes in the news. While the job runs, this also asks for the repaint that will poll it again.
    pub fn poll(&mut self, context: &egui::Context) -> &Findings {
        if let Some(update) = &mut self.update {
            update(&mut self.findings);
        }
        match self.findings.is_running() {
            true => context.request_repaint_after(NEWS_INTERVAL),
            false => self.update = None,
        }
        &self.findings
    }

    /// As of the last poll.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Ends the search, and keeps what the last poll knew.
    pub fn stop(&mut self) {
        if self.update.take().is_some() {
            self.findings.state = State::Finished;
        }
    }
}
