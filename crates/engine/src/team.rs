//! Who plays. Single play is the case of one team with one player.

use serde::{Deserialize, Serialize};

/// A team has its own lemmings, panel and status. Teams count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub const FIRST: Self = Self(0);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A player gives commands for one team, which may have several players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub const FIRST: Self = Self(0);
}

/// What a team is known by. These are Lix's, in its order, and only the last eight are offered to players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TeamColour {
    Garden,
    Highlight,
    Neutral,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Grey,
    Black,
}

impl TeamColour {
    pub const ALL: [Self; 11] = {
        use TeamColour::*;
        [Garden, Highlight, Neutral, Red, Orange, Yellow, Green, Blue, Purple, Grey, Black]
    };

    /// Those that players can have, in the order in which they are handed out: the least alike first.
    pub const AS_DEALT: [Self; 8] = {
        use TeamColour::*;
        [Red, Blue, Yellow, Green, Purple, Orange, Black, Grey]
    };

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    pub const fn number(self) -> u8 {
        self as u8
    }

    /// Letter case is ignored.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
    }

    /// In lower case, as files and traces have it.
    pub const fn name(self) -> &'static str {
        ["garden", "highlight", "neutral", "red", "orange", "yellow", "green", "blue", "purple", "grey", "black"]
            [self as usize]
    }

    pub const fn title(self) -> &'static str {
        ["Garden", "Highlight", "Neutral", "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Grey", "Black"]
            [self as usize]
    }
}
