//! Who plays. Single play is the case of one team with one player.

use serde::{Deserialize, Serialize};

/// A team has its own lemmings, panel and status. Teams count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub const FIRST: Self = Self(0);
}

/// A player gives commands for one team, which may have several players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub const FIRST: Self = Self(0);
}
