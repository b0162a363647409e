//! Time in a game.

/// A frame's number, as its rule set counts. The state "at frame n" is the one after update n.
pub type Frame = u32;
