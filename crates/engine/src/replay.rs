//! The players' commands in order of time: the only input that a game has.

use serde::{Deserialize, Serialize};

use crate::{Command, Frame, PlayerId, Point, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TimedCommand {
    /// The command is given after this frame's update and before the next.
    pub frame: Frame,
    pub player: PlayerId,
    pub command: Command,
    pub check: Option<Check>,
}

impl TimedCommand {
    pub const fn new(frame: Frame, command: Command) -> Self {
        Self { frame, player: PlayerId::FIRST, command, check: None }
    }

    pub const fn by(self, player: PlayerId) -> Self {
        Self { player, ..self }
    }

    fn order(&self) -> (Frame, PlayerId) {
        (self.frame, self.player)
    }
}

/// What a recording vouches for about an assignment's lemming. If it is untrue, the rest of the replay is
/// abandoned, as in Lemmix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Check {
    Released,
    /// Where it is just after the assignment.
    At(Point),
}

/// Commands by frame, then by player, then in the order in which that player gave them. So every machine plays them
/// alike, however the players' commands were interleaved on their way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Replay {
    commands: Vec<TimedCommand>,
    /// A frame to which its file says that it lasts. A deadline counts from there, if that is after the last command.
    pub lasts_until: Option<Frame>,
    /// The solver found it for a player, so it is no win of theirs.
    pub is_solvers: bool,
}

impl Replay {
    pub fn commands(&self) -> &[TimedCommand] {
        &self.commands
    }

    pub fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    pub fn last_frame(&self) -> Option<Frame> {
        self.commands.last().map(|timed| timed.frame)
    }

    /// The skill of each assignment, whether or not it would be accepted.
    pub fn skills(&self) -> impl Iterator<Item = Skill> {
        self.commands.iter().filter_map(|timed| match timed.command {
            Command::Assign { skill, .. } => Some(skill),
            _ => None,
        })
    }

    /// How many commands are stamped with this frame or an earlier one.
    pub fn count_through(&self, frame: Frame) -> usize {
        self.commands.partition_point(|timed| timed.frame <= frame)
    }

    /// The commands up to and including those of a frame.
    pub fn commands_through(&self, frame: Frame) -> &[TimedCommand] {
        &self.commands()[..self.count_through(frame)]
    }

    /// Adds a command after all others of its frame and player, and returns its index.
    pub fn insert(&mut self, timed: TimedCommand) -> usize {
        let index = self.commands.partition_point(|earlier| earlier.order() <= timed.order());
        self.commands.insert(index, timed);
        index
    }

    pub fn remove(&mut self, index: usize) -> Option<TimedCommand> {
        (index < self.commands.len()).then(|| self.commands.remove(index))
    }

    /// Drops every command later than this frame.
    pub fn cut_after(&mut self, frame: Frame) {
        self.commands.truncate(self.count_through(frame));
    }
}

impl FromIterator<TimedCommand> for Replay {
    fn from_iter<I: IntoIterator<Item = TimedCommand>>(commands: I) -> Self {
        let mut commands: Vec<_> = commands.into_iter().collect();
        commands.sort_by_key(TimedCommand::order);
        Self { commands, ..Self::default() }
    }
}
