//! A lemming as anything outside its rules sees it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Direction, Frame, Point, Skill, TeamId};

/// Counts from 0 in order of release, through all teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LemmingId(pub u16);

impl LemmingId {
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
    LeftTheMap,
}
