//! The solver's searches, run in the background. A platform gives a [`Searcher`] a thread or a worker, and hands back
//! a [`Job`].

mod searcher;
mod task;
pub mod wire;

use std::time::Duration;

use lemmus_engine::Game;

pub use self::searcher::Searcher;
pub use self::task::{Findings, JobState, Request, Task};

/// How often a running job's progress is worth showing.
pub const NEWS_INTERVAL: Duration = Duration::from_millis(100);

/// Brings findings up to date without waiting. It owns the work, which ends when it is dropped.
type Update = Box<dyn FnMut(&mut Findings)>;

/// A search that is under way, or over. Dropping it cancels it.
pub struct Job {
    findings: Findings,
    update: Option<Update>,
}

impl Job {
    pub fn new(update: impl FnMut(&mut Findings) + 'static) -> Self {
        Self { findings: Findings::default(), update: Some(Box::new(update)) }
    }

    /// A job for tests, with no thread or clock: each poll does about a tenth of a second's work, and counts it so.
    pub fn stepped(start: Game, request: Request) -> Self {
        const SLICES_A_POLL: u32 = 10;
        let (mut searcher, mut slices) = (Searcher::new(start, &request), 0);
        Self::new(move |findings| {
            for _ in 0..SLICES_A_POLL {
                slices += 1;
                searcher.advance();
                searcher.pool(findings, NEWS_INTERVAL * slices / SLICES_A_POLL);
            }
        })
    }

    /// Takes in the news. While the job runs, this is worth doing once in each [`NEWS_INTERVAL`].
    pub fn poll(&mut self) -> &Findings {
        if let Some(update) = &mut self.update {
            update(&mut self.findings);
        }
        if !self.findings.is_running() {
            self.update = None;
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
            self.findings.state = JobState::Finished;
        }
    }
}
