//! The skills of all rule sets. What each does is up to the rules.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::Point;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, const_into_str)]
pub enum Skill {
    Walker,
    Jumper,
    Shimmier,
    Slider,
    Runner,
    Climber,
    Swimmer,
    Floater,
    Glider,
    Disarmer,
    Batter,
    Bomber,
    Imploder,
    Exploder,
    Stoner,
    Blocker,
    Cuber,
    Builder,
    Platformer,
    Stacker,
    Laserer,
    Basher,
    Fencer,
    Miner,
    Digger,
    Cloner,
}

impl Skill {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// Letter case is ignored.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// What a skill does under some rules, for code that must not know skills by name. A point is a reach: roughly how far
/// one use, or one stroke of a tunnel, takes a lemming that faces right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillEffect {
    /// From now on the lemming climbs walls.
    ClimbsWalls,
    /// From now on no fall kills it.
    SurvivesFalls,
    /// From now on it crosses water.
    Swims,
    /// From now on it puts traps out of action.
    Disarms,
    /// Any other gift that it keeps, and that leaves what it is doing alone.
    OtherAbility,
    /// It stops work or blocking, or else turns round.
    Turns,
    Leaps(Point),
    /// It lays a way that others can walk, and pauses at the end.
    Bridges(Point),
    /// It cuts a way for as long as there is ground to cut.
    Tunnels(Point),
    /// It stands, and turns others.
    Blocks,
    /// It dies, and leaves a crater so many frames from now.
    Explodes {
        fuse: u32,
    },
    /// It dies, and leaves a step of terrain.
    BecomesTerrain,
    /// It raises a wall of this height just ahead.
    Walls(i32),
    /// It goes hand over hand along a ceiling.
    Hangs,
    /// It throws those just ahead of it forwards.
    Flings,
    /// A copy of it goes the other way.
    Clones,
    Other,
}

impl SkillEffect {
    pub fn reach(self) -> Option<Point> {
        match self {
            Self::Leaps(reach) | Self::Bridges(reach) | Self::Tunnels(reach) => Some(reach),
            _ => None,
        }
    }
}
