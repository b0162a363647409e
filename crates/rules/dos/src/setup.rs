//! All that the rules need to know of a level.

use lemmus_engine::{Direction, Plane, Point, Rect, Skill};
use serde::{Deserialize, Serialize};

use crate::{Quirk, Quirks};

/// The size of a DOS level. The rules take any other, and keep their limits at the same distance from its edges.
pub const WIDTH: i32 = 1584;
pub const HEIGHT: i32 = 160;

/// How many objects have triggers under [`Quirk::SixteenObjects`] and [`Quirk::FileSlots`].
pub const WORKING_OBJECTS: usize = 16;
/// Where an object is whose stored x is 0, which the DOS programs take for an empty slot.
const EMPTY_SLOT_X: i32 = -16;

/// In the order of the panel and of a level file.
pub const SKILLS: [Skill; 8] = [
    Skill::Climber,
    Skill::Floater,
    Skill::Bomber,
    Skill::Blocker,
    Skill::Builder,
    Skill::Basher,
    Skill::Miner,
    Skill::Digger,
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub terrain: Plane,
    /// The same with what lies out of sight at its sides, if anything does. Its column 0 is [`crate::LEFT_MARGIN`]
    /// further left.
    pub wide_terrain: Option<Plane>,
    /// How many come out of the hatches, besides those already in place.
    pub lemmings: u16,
    pub required: u16,
    /// Whether saved and required are compared as whole percentages, as in DOS, and not as numbers of lemmings.
    pub scores_in_percent: bool,
    pub release_rate: u8,
    /// The time limit, if there is one.
    pub seconds: Option<u32>,
    /// How many of each of [`SKILLS`].
    pub skills: [u16; 8],
    /// Each covers every cell of the trigger map that it touches.
    pub steel: Vec<Rect>,
    pub objects: Vec<Object>,
    /// Numbered before any that the hatches release.
    pub placed: Vec<PlacedLemming>,
    /// A "superlemming" level, which shows its frames sooner.
    pub is_fast: bool,
}

impl Setup {
    /// A level with nothing but its terrain.
    pub fn new(terrain: Plane) -> Self {
        Self {
            terrain,
            wide_terrain: None,
            lemmings: 0,
            required: 1,
            scores_in_percent: true,
            release_rate: 50,
            seconds: None,
            skills: [0; 8],
            steel: Vec::new(),
            objects: Vec::new(),
            placed: Vec::new(),
            is_fast: false,
        }
    }

    /// Each object, and whether it has its trigger under these quirks.
    pub fn objects_under(&self, quirks: Quirks) -> impl Iterator<Item = (&Object, bool)> {
        let mut others_before = 0;
        self.objects.iter().map(move |object| {
            let number = if quirks.has(Quirk::ObjectSlots) { object.slot } else { others_before };
            others_before += usize::from(!object.is_hatch);
            let is_counted = if quirks.has(Quirk::FileSlots) {
                object.slot < WORKING_OBJECTS && object.position.x != EMPTY_SLOT_X
            } else {
                number < WORKING_OBJECTS || !quirks.has(Quirk::SixteenObjects)
            };
            (object, is_counted && (!object.is_hatch || quirks.has(Quirk::HatchTrigger)))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Object {
    /// Its place in the level file, counting empty slots.
    pub slot: usize,
    /// The top left corner of its picture.
    pub position: Point,
    pub is_hatch: bool,
    pub effect: Effect,
    /// Where on the map the effect holds: in every cell of the trigger map that this touches.
    pub trigger: Rect,
    /// How many pictures it has, which is how many frames a trap stays busy.
    pub pictures: u8,
}

/// What an object's trigger area does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// Wipes out any steel or earlier trigger under it.
    Nothing,
    LeftArrows,
    RightArrows,
    Steel,
    BlockerCentre,
    // Those from here on act on any lemming whose feet are in them.
    Exit,
    PushLeft,
    PushRight,
    Trap,
    Water,
    Fire,
}

impl Effect {
    /// By its number in a graphics set.
    pub fn from_number(number: u8) -> Self {
        match number {
            1 => Self::Exit,
            2 => Self::PushLeft,
            3 => Self::PushRight,
            4 => Self::Trap,
            5 => Self::Water,
            6 => Self::Fire,
            7 => Self::LeftArrows,
            8 => Self::RightArrows,
            9 => Self::Steel,
            10 => Self::BlockerCentre,
            _ => Self::Nothing,
        }
    }
}

/// A walker that is there from the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedLemming {
    pub position: Point,
    pub direction: Direction,
    /// Given in this order at frame 0, free of charge.
    pub skills: Vec<Skill>,
}
