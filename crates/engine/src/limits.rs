//! Bounds, far above real use, that keep a bad file from costing minutes or gigabytes.

use crate::Frame;

/// The last frame for which a replay may hold a command: over four hours of play under any rule set.
pub const LAST_COMMAND_FRAME: Frame = 250_000;

/// The most commands in one replay.
pub const COMMANDS: usize = 100_000;

/// The most [`crate::Checkable::effort`] that one check or one seek may take: a few seconds of a processor.
pub const EFFORT: u64 = 1_000_000_000;

/// The last frame to which a check follows a game that has neither ended nor begun to repeat: over sixteen hours of
/// play.
pub const LAST_CHECKED_FRAME: Frame = 1_000_000;
