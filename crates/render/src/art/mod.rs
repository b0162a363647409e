//! Everything that decides how a level looks, as plain data.

mod counter;
mod lemmings;
mod object;
mod recolouring;
mod script;

use lemmus_engine::Skill;

pub use self::counter::Counter;
pub use self::lemmings::{Aftermath, Animation, Fuse, LemmingArt, Nudge, Sequence, Sprite};
pub use self::object::{Layer, Motion, ObjectArt};
pub use self::recolouring::{Recolouring, Wearer};
pub use self::script::{Condition, Drift, Pace, Script, Step};
use crate::{Colour, Picture};

#[derive(Clone, Debug, Default)]
pub struct Art {
    pub backdrop: Backdrop,
    /// The size of the map. A pixel shows wherever the terrain is solid and is not a brick.
    pub terrain: Picture,
    /// Whether what is behind the terrain shows through any of it. That is slower to draw.
    pub is_terrain_translucent: bool,
    pub bricks: BrickColours,
    /// By [`lemmus_engine::Terrain::shade`]. A brick with a shade that is not here takes [`Art::bricks`].
    pub brick_shades: Vec<Colour>,
    /// Those of one layer are drawn in this order.
    pub objects: Vec<ObjectArt>,
    pub counters: Vec<Counter>,
    pub lemmings: LemmingArt,
    pub icons: Vec<(Skill, Picture)>,
}

impl Art {
    /// The picture for a skill's button.
    pub fn icon(&self, skill: Skill) -> Option<&Picture> {
        self.icons.iter().find(|(own, _)| *own == skill).map(|(_, icon)| icon)
    }
}

#[derive(Clone, Debug)]
pub enum Backdrop {
    Plain(Colour),
    /// The size of the map, and opaque.
    Painted(Picture),
}

impl Default for Backdrop {
    fn default() -> Self {
        Self::Plain(crate::colour::BLACK)
    }
}

/// The colours of whatever lemmings add to the terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BrickColours {
    pub top: Colour,
    pub middle: Colour,
    pub underside: Colour,
}

impl BrickColours {
    pub const fn flat(colour: Colour) -> Self {
        Self { top: colour, middle: colour, underside: colour }
    }
}
