//! What a format says of its tiles.

use std::ops::RangeInclusive;
use std::sync::Arc;

use lemmus_engine::{Arrow, Direction, Point, Rect};
use lemmus_render::Picture;

use super::{Facing, PlacedTile, Stack, Values};

/// A tile that can be placed. Listing it reads no picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileEntry {
    /// As it is when first placed, at 0, 0.
    pub tile: PlacedTile,
    pub label: String,
    pub role: TileRole,
    pub stack: Stack,
}

/// What a tile does, in terms that all games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileRole {
    Earth,
    Steel,
    /// Makes steel of whatever terrain lies in it.
    SteelArea,
    Lemming,
    Hatch,
    Exit,
    LockedExit,
    Button,
    Trap,
    OneShotTrap,
    Water,
    Fire,
    /// The way in which terrain can be tunnelled.
    Arrows(Arrow),
    /// The way in which it sends lemmings.
    ForceField(Direction),
    Teleporter,
    Receiver,
    Portal,
    Pickup,
    Flinger,
    Splitter,
    Updraft,
    SplatPad,
    AntiSplatPad,
    Neutralizer,
    Deneutralizer,
    SkillAdder,
    SkillRemover,
    /// It has no bearing on play.
    Scenery,
    Other,
}

impl TileRole {
    /// In lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Earth => "terrain",
            Self::Steel => "steel",
            Self::SteelArea => "steel area",
            Self::Lemming => "lemming",
            Self::Hatch => "hatch",
            Self::Exit => "exit",
            Self::LockedExit => "locked exit",
            Self::Button => "button",
            Self::Trap => "trap",
            Self::OneShotTrap => "single-use trap",
            Self::Water => "water",
            Self::Fire => "fire",
            Self::Arrows(_) => "one-way arrows",
            Self::ForceField(_) => "force field",
            Self::Teleporter => "teleporter",
            Self::Receiver => "receiver",
            Self::Portal => "portal",
            Self::Pickup => "pickup",
            Self::Flinger => "flinger",
            Self::Splitter => "splitter",
            Self::Updraft => "updraft",
            Self::SplatPad => "splat pad",
            Self::AntiSplatPad => "anti-splat pad",
            Self::Neutralizer => "neutralizer",
            Self::Deneutralizer => "deneutralizer",
            Self::SkillAdder => "skill adder",
            Self::SkillRemover => "skill remover",
            Self::Scenery => "scenery",
            Self::Other => "object",
        }
    }
}

/// How a placed tile shows, and what can be done to it. None of it depends on where the tile is.
#[derive(Clone, Debug)]
pub struct TileLook {
    /// As it is after turning and stretching.
    pub picture: Arc<Picture>,
    /// From the tile's position to the picture's top left corner.
    pub offset: Point,
    pub laying: Laying,
    pub role: TileRole,
    /// Where it acts, measured from the tile's position. A hatch's is the pixel at which lemmings appear.
    pub trigger: Option<Rect>,
    /// The position is first rounded down to a multiple of this.
    pub trigger_grid: i32,
    /// What its game fixes, and another format may have as settings.
    pub traits: Values,
    pub freedom: TileFreedom,
}

impl TileLook {
    /// A picture that lies at the tile's position, over what is there.
    pub fn new(picture: impl Into<Arc<Picture>>, role: TileRole) -> Self {
        let (offset, freedom) = (Point::default(), TileFreedom::default());
        Self {
            picture: picture.into(),
            offset,
            laying: Laying::Over,
            role,
            trigger: None,
            trigger_grid: 1,
            traits: Values::default(),
            freedom,
        }
    }

    /// Where it acts when the tile is at a position.
    pub fn trigger_at(&self, at: Point) -> Option<Rect> {
        let [x, y] = [at.x, at.y].map(|place| place - place.rem_euclid(self.trigger_grid));
        self.trigger.map(|area| area.offset(x, y))
    }

    /// What its picture covers when the tile is at a position.
    pub fn bounds(&self, at: Point) -> Rect {
        self.picture.bounds().offset(at.x + self.offset.x, at.y + self.offset.y)
    }
}

/// How a picture meets the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Laying {
    Over,
    /// It shows only where there is no terrain: for terrain, none so far.
    Behind,
    Erase,
    OnTerrain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileFreedom {
    pub turns: bool,
    pub mirrors: bool,
    /// Whether it can be upside down.
    pub flips: bool,
    /// The widths and the heights that it can be stretched to, as it is now turned.
    pub sizes: [Option<RangeInclusive<i32>>; 2],
    /// Its position and its size are multiples of this.
    pub step: Point,
}

impl TileFreedom {
    pub fn allows(&self, facing: Facing) -> bool {
        (self.turns || !facing.turned) && (self.mirrors || !facing.mirrored) && (self.flips || !facing.upside_down)
    }
}

impl Default for TileFreedom {
    fn default() -> Self {
        Self { turns: false, mirrors: false, flips: false, sizes: [None, None], step: Point::new(1, 1) }
    }
}
