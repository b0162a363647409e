//! What a player can do to a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Direction, LemmingId, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Command {
    /// With `facing`, the assignment holds only if the lemming faces that way.
    Assign {
        lemming: LemmingId,
        skill: Skill,
        facing: Option<Direction>,
    },
    Nuke,
    SetRate(u8),
    /// Holds a button that moves the rate by one a frame, or with `None` lets go of it.
    HoldRate(Option<RateButton>),
}

impl Command {
    pub const fn assign(lemming: LemmingId, skill: Skill) -> Self {
        Self::Assign { lemming, skill, facing: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RateButton {
    Slower,
    Faster,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Refusal {
    NotReleased,
    NoneLeft,
    /// Its present action rules the skill out.
    Busy,
    AlreadyHas,
    FacesOtherWay,
    OtherTeam,
    Steel,
    OneWayWall,
    NearBlocker,
    TooHigh,
    Nuked,
    /// These rules take only one assignment in a frame.
    SecondInFrame,
    /// It is a zombie or a neutral.
    TakesNoOrders,
    InTransit,
    NoRoomToBuild,
    NoCeiling,
    RateNotAllowed,
    /// These rules have no such command.
    Unsupported,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotReleased => "it has not come out yet",
            Self::NoneLeft => "there are none left",
            Self::Busy => "it cannot take that skill now",
            Self::AlreadyHas => "it has that skill already",
            Self::FacesOtherWay => "it faces the other way",
            Self::OtherTeam => "it belongs to another team",
            Self::Steel => "steel is in the way",
            Self::OneWayWall => "the arrows point against it",
            Self::NearBlocker => "another blocker is too near",
            Self::TooHigh => "it is too near the top",
            Self::Nuked => "the nuke has been set off",
            Self::SecondInFrame => "a skill has been given in this frame already",
            Self::TakesNoOrders => "it takes no orders",
            Self::InTransit => "it is in a teleporter or a portal",
            Self::NoRoomToBuild => "there is no room for a platform",
            Self::NoCeiling => "it has no ceiling within reach",
            Self::RateNotAllowed => "the level does not allow that rate",
            Self::Unsupported => "these rules have no such command",
        })
    }
}
