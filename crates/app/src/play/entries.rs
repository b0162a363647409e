//! A replay as a player reads it.

use std::ops::Range;

use lemmus_engine::{Command, Frame, Replay, TimedCommand};

/// Changes of rate this close together were one press of the button.
const RATE_RUN_GAP: Frame = 8;

/// One command, or one run of changes to the release rate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub frame: Frame,
    /// Of a run, the last.
    pub command: Command,
    indices: Range<usize>,
}

impl Entry {
    pub fn is_rate(&self) -> bool {
        is_rate(self.command)
    }

    pub(super) fn take_from(&self, replay: &mut Replay) -> Vec<TimedCommand> {
        self.indices.clone().filter_map(|_| replay.remove(self.indices.start)).collect()
    }
}

pub fn entries(replay: &Replay) -> impl Iterator<Item = Entry> {
    let is_one_run = |before: &TimedCommand, after: &TimedCommand| {
        is_rate(before.command) && is_rate(after.command) && after.frame - before.frame <= RATE_RUN_GAP
    };
    replay.commands().chunk_by(is_one_run).scan(0, |next, run| {
        let indices = *next..*next + run.len();
        *next = indices.end;
        Some(Entry { frame: run[0].frame, command: run[run.len() - 1].command, indices })
    })
}

fn is_rate(command: Command) -> bool {
    matches!(command, Command::SetRate(_) | Command::HoldRate(_))
}
