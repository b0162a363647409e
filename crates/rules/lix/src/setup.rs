//! All that the rules need to know of a level.

use std::sync::Arc;

use lemmus_engine::{Direction, Frame, Handicap, LemmingId, Lineup, Rect, Skill, Stock, TeamId, Terrain};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub terrain: Terrain,
    /// For each team, as the skills are.
    pub lixes: u16,
    pub required: u16,
    /// Frames from one release to the next.
    pub spawn_interval: u32,
    /// A skill that is not listed is not on offer.
    pub skills: Vec<(Skill, Stock)>,
    pub bomb: Bomb,
    /// Order matters: hatches and goals are dealt to the teams in it, a team's hatches take turns in it, and the first
    /// of several overlapping traps fires.
    pub gadgets: Vec<Gadget>,
    /// How long a battle goes on once a team has called time. With 0 it is a race.
    pub overtime: Frame,
    /// Who plays, unless it is single play.
    pub lineup: Option<Arc<Lineup>>,
}

impl Setup {
    pub(crate) fn teams(&self) -> impl Iterator<Item = TeamId> + use<> {
        (0..self.seats().len() as u8).map(TeamId)
    }

    pub(crate) fn seats(&self) -> &[u8] {
        self.lineup.as_ref().map_or(&[0], |lineup| lineup.seats())
    }

    pub(crate) fn handicap_of(&self, team: TeamId) -> Handicap {
        self.lineup.as_ref().map(|lineup| lineup.handicap_of(team)).unwrap_or_default()
    }

    pub(crate) fn lixes_of(&self, team: TeamId) -> u16 {
        let most = if self.lineup.is_some() { LemmingId::MOST_IN_TEAM } else { u16::MAX };
        self.handicap_of(team).lemmings.of(self.lixes.into()).min(most.into()) as u16
    }
}

/// A level's panel has room for one of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Bomb {
    Imploder,
    #[default]
    Exploder,
}

impl Bomb {
    pub const fn skill(self) -> Skill {
        match self {
            Self::Imploder => Skill::Imploder,
            Self::Exploder => Skill::Exploder,
        }
    }

    pub const fn of(skill: Skill) -> Option<Self> {
        match skill {
            Skill::Imploder => Some(Self::Imploder),
            Skill::Exploder => Some(Self::Exploder),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gadget {
    pub effect: Effect,
    /// The trigger area. Of a hatch's, only the top left corner counts.
    pub area: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Hatch(Direction),
    Goal,
    Water,
    Fire,
    /// Takes one lix, and is then busy for this many frames.
    Trap {
        busy: u32,
    },
    /// Flings everybody.
    Steam(Fling),
    /// Flings one lix, and is then busy for this many frames.
    Catapult {
        fling: Fling,
        busy: u32,
    },
}

/// A speed in pixels a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fling {
    pub x: i32,
    pub y: i32,
    /// Whether positive `x` is to the right, and not the way that the lix faces.
    pub fixed_direction: bool,
}
