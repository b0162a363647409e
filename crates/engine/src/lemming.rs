//! A lemming as anything outside its rules sees it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Direction, Frame, Point, Skill, TeamId};

/// Counts from 0 in order of release. Where there are teams, each has a block of numbers to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LemmingId(pub u16);

impl LemmingId {
    /// The most lemmings in a team. The last number of each block is nobody's.
    pub const MOST_IN_TEAM: u16 = Self::BLOCK - 1;
    const BLOCK: u16 = 1 << 12;

    /// By its number within its team.
    pub fn of(team: TeamId, number: u16) -> Self {
        Self(u16::from(team.0).wrapping_mul(Self::BLOCK) + number.min(Self::MOST_IN_TEAM))
    }

    /// Only in a game that has a [`crate::Lineup`].
    pub const fn team(self) -> TeamId {
        TeamId((self.0 / Self::BLOCK) as u8)
    }

    /// Within its team. Only in a game that has a [`crate::Lineup`].
    pub const fn number(self) -> u16 {
        self.0 % Self::BLOCK
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for LemmingId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lemming {
    pub id: LemmingId,
    pub team: TeamId,
    /// The effective coordinate. [`crate::Profile::floor_below`] says where the floor is from here.
    pub position: Point,
    pub direction: Direction,
    pub action: Action,
    /// Which of the action's pictures shows.
    pub picture: u8,
    pub abilities: Abilities,
    /// Frames until it goes off, if a fuse is burning.
    pub fuse: Option<u8>,
    /// Bricks left, queued ones included, while it builds.
    pub bricks: Option<u16>,
    /// Pixels counted towards a fatal fall, while it is in the air.
    pub fallen: Option<u16>,
    pub extras: Extras,
    /// Set once it has left play. The other fields then keep their last values.
    pub departure: Option<Departure>,
}

impl Lemming {
    pub fn is_in_play(&self) -> bool {
        self.departure.is_none()
    }
}

/// One of a rule set's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    /// Its number within its rule set, which picks its sprite.
    pub number: u8,
    /// What players call a lemming that does this: "builder".
    pub name: &'static str,
    pub trace_name: &'static str,
    pub kind: ActionKind,
}

/// What actions of different rule sets have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActionKind {
    Walking,
    /// Falling, floating or flying.
    Airborne,
    /// Going up a step or a wall.
    Climbing,
    /// Carrying out this skill. Blocking is work too.
    Working(Skill),
    /// Standing for a moment before it walks on, as a shrugger does.
    Pausing,
    Dying,
    Exiting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Abilities {
    pub climbs: bool,
    pub floats: bool,
    pub runs: bool,
    pub slides: bool,
    pub swims: bool,
    pub glides: bool,
    pub disarms: bool,
}

impl Abilities {
    /// What it can do, in words: "climbs".
    pub fn verbs(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (self.runs, "runs"),
            (self.slides, "slides"),
            (self.climbs, "climbs"),
            (self.swims, "swims"),
            (self.floats, "floats"),
            (self.glides, "glides"),
            (self.disarms, "disarms"),
        ];
        all.into_iter().filter(|&(has, _)| has).map(|(_, verb)| verb)
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// What only some rule sets have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub nature: Nature,
    pub transit: Option<Transit>,
    pub beam: Option<Beam>,
    /// Starts as its picture does and goes up in each act, for sprites that have any number of pictures.
    pub age: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Nature {
    #[default]
    Normal,
    /// It takes no orders, but can be saved.
    Neutral,
    /// It takes no orders, cannot be saved, and makes a zombie of any that it touches.
    Zombie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transit {
    /// It is out of sight.
    Teleporter,
    /// Its stage, from 1 to 6. At 4 it is at the other end.
    Portal(u8),
}

/// A laser's beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub tip: Point,
    pub has_hit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Departure {
    pub frame: Frame,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    Saved,
    Splatted,
    Drowned,
    Burned,
    Trapped,
    Exploded,
    Imploded,
    Cubed,
    Petrified,
    LeftTheMap,
}
