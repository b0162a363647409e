//! All that the rules need to know of a level.

use enumset::{EnumSet, EnumSetType};
use lemmus_engine::{Direction, Point, Rect, Skill, Stock, Talisman, Terrain};
use serde::{Deserialize, Serialize};

/// The most lemmings that a level may have, clones apart.
pub const MOST_LEMMINGS: u16 = 10_000;

/// In the order of the panel.
pub const SKILLS: [Skill; 21] = [
    Skill::Walker,
    Skill::Jumper,
    Skill::Shimmier,
    Skill::Slider,
    Skill::Climber,
    Skill::Swimmer,
    Skill::Floater,
    Skill::Glider,
    Skill::Disarmer,
    Skill::Bomber,
    Skill::Stoner,
    Skill::Blocker,
    Skill::Platformer,
    Skill::Builder,
    Skill::Stacker,
    Skill::Laserer,
    Skill::Basher,
    Skill::Fencer,
    Skill::Miner,
    Skill::Digger,
    Skill::Cloner,
];

/// What a placed lemming can start with.
pub const STARTING_SKILLS: [Skill; 8] = {
    use Skill::*;
    [Slider, Climber, Swimmer, Floater, Glider, Disarmer, Shimmier, Blocker]
};
/// Those that are an [`Ability`], which a hatch can give too.
pub const ABILITY_SKILLS: &[Skill] = STARTING_SKILLS.split_at(6).0;

/// Coordinates must lie within a few million pixels of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// With its steel and one-way marks.
    pub terrain: Terrain,
    /// As the file has it: placed ones and zombies included, and not yet lowered.
    pub lemmings: u16,
    /// As the file has it, not yet lowered.
    pub required: u32,
    /// Frames between releases at the start, and the most that the player can set: 4 to 102.
    pub interval: u8,
    pub is_interval_locked: bool,
    /// The time limit, if there is one.
    pub seconds: Option<u32>,
    /// The panel, in its order.
    pub skills: Vec<(Skill, Stock)>,
    /// In file order, scenery included.
    pub gadgets: Vec<Gadget>,
    pub placed: Vec<PlacedLemming>,
    /// In the order in which they are listed, without the conditions that the level enforces anyway.
    pub talismans: Vec<Talisman>,
}

impl Setup {
    /// A level with nothing but its terrain.
    pub fn new(terrain: Terrain) -> Self {
        Self {
            terrain,
            lemmings: 0,
            required: 1,
            interval: 53,
            is_interval_locked: false,
            seconds: None,
            skills: Vec::new(),
            gadgets: Vec::new(),
            placed: Vec::new(),
            talismans: Vec::new(),
        }
    }
}

/// A skill that a lemming keeps.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
#[enumset(repr = "u8")]
pub enum Ability {
    Slide,
    Climb,
    Swim,
    Float,
    Glide,
    Disarm,
}

impl Ability {
    pub const fn of(skill: Skill) -> Option<Self> {
        match skill {
            Skill::Slider => Some(Self::Slide),
            Skill::Climber => Some(Self::Climb),
            Skill::Swimmer => Some(Self::Swim),
            Skill::Floater => Some(Self::Float),
            Skill::Glider => Some(Self::Glide),
            Skill::Disarmer => Some(Self::Disarm),
            _ => None,
        }
    }
}

/// What a lemming starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traits {
    pub direction: Direction,
    pub abilities: EnumSet<Ability>,
    pub is_zombie: bool,
    pub is_neutral: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedLemming {
    pub position: Point,
    pub traits: Traits,
    pub is_shimmier: bool,
    pub is_blocker: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gadget {
    pub kind: GadgetKind,
    /// Its trigger area on the map. Resizing can leave a size of 0 or less. That of a hatch or receiver is its point.
    pub area: Rect,
    /// How many pictures its main animation has.
    pub pictures: u16,
    /// The picture at which a teleporter sends or a receiver lets out, or 0 for the last.
    pub key_picture: u16,
    /// The main animation's initial frame.
    pub first_picture: u16,
}

impl Gadget {
    pub const fn new(kind: GadgetKind, area: Rect, pictures: u16) -> Self {
        Self { kind, area, pictures, key_picture: 0, first_picture: 0 }
    }
}

/// A `limit` is how many lemmings it lets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GadgetKind {
    Hatch {
        gives: Traits,
        limit: Option<u32>,
    },
    Exit {
        is_locked: bool,
        limit: Option<u32>,
    },
    Button,
    Pickup {
        skill: Skill,
        count: u32,
    },
    Trap {
        is_one_shot: bool,
    },
    /// It plays its animation when a lemming passes.
    Decoration {
        is_one_shot: bool,
    },
    Water,
    Fire,
    /// A flipped one turns its passengers.
    Teleporter {
        pairing: i64,
        is_flipped: bool,
    },
    /// `mirrored_point` is where its point would be if it were flipped the other way.
    Receiver {
        pairing: i64,
        is_flipped: bool,
        mirrored_point: Point,
    },
    Portal {
        pairing: i64,
    },
    /// The way that it points at the start.
    Splitter(Direction),
    Updraft,
    ForceField(Direction),
    SplatPad,
    AntiSplatPad,
    Neutralizer,
    Deneutralizer,
    /// It gives nothing unless the skill is an [`Ability`].
    SkillAdder(Skill),
    SkillRemover,
    /// One-way arrows are scenery too, as their marks are in the terrain.
    Scenery {
        is_animated: bool,
    },
}
