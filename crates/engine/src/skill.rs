//! The skills of all rule sets. What each does is up to the rules.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Walker,
    Jumper,
    Runner,
    Climber,
    Floater,
    Batter,
    Bomber,
    Imploder,
    Exploder,
    Blocker,
    Cuber,
    Builder,
    Platformer,
    Basher,
    Miner,
    Digger,
}

impl Skill {
    /// In the order of every panel.
    pub const ALL: [Self; 16] = [
        Self::Walker,
        Self::Jumper,
        Self::Runner,
        Self::Climber,
        Self::Floater,
        Self::Batter,
        Self::Bomber,
        Self::Imploder,
        Self::Exploder,
        Self::Blocker,
        Self::Cuber,
        Self::Builder,
        Self::Platformer,
        Self::Basher,
        Self::Miner,
        Self::Digger,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Walker => "walker",
            Self::Jumper => "jumper",
            Self::Runner => "runner",
            Self::Climber => "climber",
            Self::Floater => "floater",
            Self::Batter => "batter",
            Self::Bomber => "bomber",
            Self::Imploder => "imploder",
            Self::Exploder => "exploder",
            Self::Blocker => "blocker",
            Self::Cuber => "cuber",
            Self::Builder => "builder",
            Self::Platformer => "platformer",
            Self::Basher => "basher",
            Self::Miner => "miner",
            Self::Digger => "digger",
        }
    }

    /// Letter case is ignored.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How many of a skill are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stock {
    Limited(u32),
    Unlimited,
}

impl Stock {
    pub const NONE: Self = Self::Limited(0);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}
