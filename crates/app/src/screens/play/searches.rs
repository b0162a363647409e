//! What a hint needs of the platform and the records.

use lemmus_engine::Replay;
use lemmus_play::hint::Searches;
use lemmus_play::job::{Job, Request};

use crate::{Shell, Stage, wins};

pub struct StageSearches<'a> {
    pub shell: &'a mut Shell,
    pub stage: &'a Stage,
}

impl Searches for StageSearches<'_> {
    fn known_wins(&self) -> Vec<Replay> {
        let best = wins::best_replay(self.shell, self.stage).ok().map(|opened| opened.replay);
        self.stage.level.solution.iter().cloned().chain(best).collect()
    }

    fn start(&mut self, request: Request) -> Job {
        self.shell.platform.workers.search(&self.stage.level, request)
    }
}
