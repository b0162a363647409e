//! The part of a replay that is somebody else's work.

use std::collections::HashMap;

use lemmus_engine::{Command, Outcome, Playback, Replay, Stop, TimedCommand, Timeline};

/// What is left of a watched replay, with each command in the frame that its author gave it.
#[derive(Default)]
pub(crate) struct Borrowed {
    replay: Replay,
    /// How a game ends with these commands and no others, once that has been needed.
    alone: Option<Outcome>,
}

impl Borrowed {
    pub fn new(replay: Replay) -> Self {
        Self { replay, alone: None }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Forgets the commands that are not among these. One that has only been moved is still its author's.
    pub fn keep_only(&mut self, kept: &[TimedCommand]) {
        if self.replay.is_empty() {
            self.replay.is_solvers &= kept.is_empty();
            return;
        }
        let mut unmatched: HashMap<Command, usize> = HashMap::new();
        for timed in kept {
            *unmatched.entry(timed.command).or_default() += 1;
        }
        let mut left = Vec::new();
        for timed in self.replay.commands() {
            if let Some(count) = unmatched.get_mut(&timed.command).filter(|count| **count > 0) {
                *count -= 1;
                left.push(*timed);
            }
        }
        if left.len() < self.replay.commands().len() {
            let mut replay: Replay = left.into_iter().collect();
            replay.is_solvers = self.replay.is_solvers && !replay.is_empty();
            *self = Self::new(replay);
        }
    }

    /// Whether these commands would do as well without the player's, in a game that has been won. The solver's are
    /// never the player's, however few are left.
    pub fn earns_win(&mut self, timeline: &Timeline) -> bool {
        if self.replay.is_empty() {
            return self.replay.is_solvers;
        }
        if self.replay.is_solvers || self.replay == *timeline.replay() {
            return true;
        }
        let saved = timeline.game().status().saved;
        let run = || Playback::new(timeline.start().clone()).run(&self.replay, Stop::AtEnd);
        let alone = self.alone.get_or_insert_with(run);
        alone.won && alone.saved >= saved
    }
}
