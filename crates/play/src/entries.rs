//! A replay as a player reads it.

use lemmus_engine::{Command, Frame, PlayerId, Replay, TimedCommand, limits};

use crate::session::Session;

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

    pub fn delete(&self, session: &mut Session) {
        session.history.edit(|replay| self.remove_from(replay));
    }

    /// Makes it earlier or later. One that has been given stays in the past, so that its effect shows.
    pub fn shift(&mut self, frames: i32, session: &mut Session) {
        let (first, was_given) = (session.timeline().start().frame(), self.frame() <= session.frame());
        session.history.edit(|replay| {
            self.remove_from(replay);
            for timed in &mut self.commands {
                timed.frame = timed.frame.saturating_add_signed(frames).clamp(first, limits::LAST_COMMAND_FRAME);
                timed.check = None;
                replay.insert(*timed);
            }
        });
        if was_given {
            session.seek(session.frame().max(self.frame()));
        }
    }

    fn remove_from(&self, replay: &mut Replay) {
        for own in &self.commands {
            let is_same = |timed: &TimedCommand| {
                (timed.frame, timed.player, timed.command) == (own.frame, own.player, own.command)
            };
            if let Some(index) = replay.commands().iter().position(is_same) {
                replay.remove(index);
            }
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
