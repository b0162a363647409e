//! Everything that decides how a level looks, as plain data.

mod dos;
mod lemmings;
mod lix;
mod object;
mod own;

use lemmus_engine::Skill;
use lemmus_library::{Error, Level, Result, Source};

pub use self::lemmings::{Aftermath, Animation, Fuse, LemmingArt, Nudge, Sprite};
pub use self::object::{Layer, Motion, ObjectArt};
use crate::{Colour, Picture};

#[derive(Clone, Debug, Default)]
pub struct Art {
    pub backdrop: Backdrop,
    /// The size of the map. A pixel shows wherever the terrain is solid and is not a brick.
    pub terrain: Picture,
    pub bricks: BrickColours,
    /// Those of one layer are drawn in this order.
    pub objects: Vec<ObjectArt>,
    pub lemmings: LemmingArt,
    pub icons: Vec<(Skill, Picture)>,
}

impl Art {
    /// Reads whatever pictures a level needs. This is the only place where drawing asks what kind of level it has.
    pub fn of(level: &Level) -> Result<Self> {
        let landscape = Self::without_lemmings(level)?;
        match &level.source {
            Source::Dos(source) => dos::with_cast(landscape, source),
            Source::Lix(source) => {
                lix::with_cast(landscape, &source.tiles).map_err(|cause| Error::new(&source.files, cause))
            }
            Source::Own(_) => Ok(own::with_cast(landscape)),
        }
    }

    /// The terrain and objects alone, which is quicker and all that a thumbnail needs.
    pub fn without_lemmings(level: &Level) -> Result<Self> {
        match &level.source {
            Source::Dos(source) => dos::landscape(source),
            Source::Lix(source) => {
                lix::landscape(&source.layout, &source.tiles).map_err(|cause| Error::new(&source.files, cause))
            }
            Source::Own(source) => Ok(own::landscape(&source.level)),
        }
    }

    /// The art of a level in our own format, which needs no files.
    pub fn of_own(level: &lemmus_formats::own::Level) -> Self {
        own::with_cast(own::landscape(level))
    }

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
