//! What a search is asked for, and whether a replay answers it.

use std::sync::{Arc, OnceLock};

use lemmus_engine::{Game, Playback, Rect, Replay, Skill, Stop};

use crate::allowance::Allowance;
use crate::graph::MoveGraph;
use crate::halt::Halt;
use crate::replays::strip;
use crate::{SkillCounts, Solution};

/// What a win must do beyond the level's own demands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// How many to save, if that is more than the level needs.
    pub save: Option<u32>,
    /// The most uses of these skills, counted from the level's start.
    pub most: Vec<(Skill, u32)>,
}

impl Terms {
    /// The replay as it is, if it wins on these terms.
    pub fn judge(&self, start: &Game, replay: Replay) -> Option<Solution> {
        Problem::new(start.clone(), self, 0, 1).judge(replay)
    }
}

/// Copies share the map of moves and the halt.
#[derive(Clone)]
pub struct Problem {
    pub start: Game,
    pub allowance: Allowance,
    /// How many must be saved, with those who already are.
    pub target: u32,
    /// Areas in which a skill may not be given.
    pub forbidden: Vec<(Skill, Rect)>,
    /// Roughly the most bytes that one search may fill.
    pub memory: usize,
    pub halt: Halt,
    /// The most uses from here on that the terms leave.
    caps: Vec<(Skill, u32)>,
    graph: Arc<OnceLock<Arc<MoveGraph>>>,
    graph_memory: usize,
}

impl Problem {
    /// A quarter of the memory is for the map of moves, and the rest is shared among `searches`.
    pub fn new(start: Game, terms: &Terms, memory: usize, searches: usize) -> Self {
        let left = |&(skill, most): &(Skill, u32)| (skill, most.saturating_sub(start.panel().used_of(skill)));
        let caps: Vec<_> = terms.most.iter().map(left).collect();
        Self {
            allowance: caps.iter().fold(Allowance::of(&start), |all, &(skill, most)| all.with_at_most(skill, most)),
            target: start.status().required.max(terms.save.unwrap_or(0)),
            start,
            forbidden: Vec::new(),
            memory: memory / 4 * 3 / searches,
            halt: Halt::default(),
            caps,
            graph: Arc::default(),
            graph_memory: memory / 4,
        }
    }

    /// It is made when first needed.
    pub fn graph(&self) -> &Arc<MoveGraph> {
        self.graph.get_or_init(|| Arc::new(MoveGraph::of(&self.start, self.graph_memory, &self.halt)))
    }

    /// Another map, for terrain that has changed. It is coarser if one search's memory is short.
    pub fn graph_of(&self, game: &Game) -> Arc<MoveGraph> {
        Arc::new(MoveGraph::of(game, self.graph_memory.min(self.memory / 4), &self.halt))
    }

    /// The replay as it is, if it wins on these terms.
    pub fn judge(&self, replay: Replay) -> Option<Solution> {
        let uses: SkillCounts = replay.skills().collect();
        if self.caps.iter().any(|&(skill, most)| uses[skill] > most) {
            return None;
        }
        Solution::as_played(&self.start, replay).filter(|it| !self.asks_for_more() || it.score.saved >= self.target)
    }

    /// The same without the commands that it can do without.
    pub fn tidied(&self, replay: Replay) -> Option<Solution> {
        let whole = self.judge(replay)?;
        let replay = strip(whole.replay.clone(), &self.halt, |shorter| self.is_still_won_by(shorter));
        if replay == whole.replay { Some(whole) } else { self.judge(replay) }
    }

    fn is_still_won_by(&self, replay: &Replay) -> bool {
        if self.asks_for_more() {
            return self.judge(replay.clone()).is_some();
        }
        // Saving more never undoes a win, so there is no need to play on.
        let stop_early = |game: &Game, _| if game.is_won() || self.halt.is_set() { Err(game.is_won()) } else { Ok(()) };
        Playback::new(self.start.clone()).run_with(replay, Stop::ByDeadline, stop_early) == Err(true)
    }

    fn asks_for_more(&self) -> bool {
        self.target > self.start.status().required
    }
}
