//! A replay as a player reads it.

use lemmus_engine::{Command, Frame, PlayerId, Replay, TimedCommand, limits};

/// Changes of rate this close together were one press of the button.
const RATE_RUN_GAP: Frame = 8;

/// One command, or one run of changes to the release rate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayEntry {
    /// Never empty.
    commands: Vec<TimedCommand>,
}

impl ReplayEntry {
    /// Of a run, the first.
    pub fn frame(&self) -> Frame {
        self.commands[0].frame
    }

    /// Of a run, the last.
    pub fn command(&self) -> Command {
        self.commands[self.commands.len() - 1].command
    }

    pub fn player(&self) -> PlayerId {
        self.commands[0].player
    }

    pub fn is_rate(&self) -> bool {
        is_rate(self.command())
    }

    /// The same entry so many frames later, but not before `first`.
    pub(crate) fn shifted(&self, frames: i32, first: Frame) -> Self {
        let shifted = |timed: &TimedCommand| {
            let frame = timed.frame.saturating_add_signed(frames).clamp(first, limits::LAST_COMMAND_FRAME);
            TimedCommand { frame, check: None, ..*timed }
        };
        Self { commands: self.commands.iter().map(shifted).collect() }
    }

    pub(crate) fn remove_from(&self, replay: &mut Replay) {
        for own in &self.commands {
            let is_same = |timed: &TimedCommand| {
                (timed.frame, timed.player, timed.command) == (own.frame, own.player, own.command)
            };
            if let Some(index) = replay.commands().iter().position(is_same) {
                replay.remove(index);
            }
        }
    }

    pub(crate) fn insert_into(&self, replay: &mut Replay) {
        for &timed in &self.commands {
            replay.insert(timed);
        }
    }
}

pub fn entries(replay: &Replay) -> impl Iterator<Item = ReplayEntry> {
    let is_one_run = |before: &TimedCommand, after: &TimedCommand| {
        is_rate(before.command) && is_rate(after.command) && after.frame - before.frame <= RATE_RUN_GAP
    };
    replay.commands().chunk_by(is_one_run).map(|run| ReplayEntry { commands: run.to_vec() })
}

fn is_rate(command: Command) -> bool {
    matches!(command, Command::SetRate(_) | Command::HoldRate(_))
}
