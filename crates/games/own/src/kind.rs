//! The kinds of object that a level can have.

use lemmus_engine::{Arrow, Direction};
use lemmus_library::document::TileRole;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::physics::Physics;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ObjectKind {
    Hatch,
    Exit,
    Crusher,
    Snapper,
    Water,
    Fire,
    Spring,
    Steam,
    /// Can be tunnelled only leftwards.
    ArrowsLeft,
    ArrowsRight,
    ArrowsUp,
    ArrowsDown,
    Button,
    Pickup,
    Teleporter,
    Receiver,
    Portal,
    Splitter,
    Updraft,
    SplatPad,
    AntiSplatPad,
    Neutralizer,
    Deneutralizer,
    SkillAdder,
    SkillRemover,
    Bell,
    PushLeft,
    PushRight,
    Steel,
    BlockerCentre,
    /// Wipes out steel and the triggers of earlier objects.
    Nothing,
}

use ObjectKind::*;

impl ObjectKind {
    /// Its word in a file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it fills a box. The others are placed by a point: for a hatch, where lemmings appear, and for the rest
    /// the floor pixel under their middle.
    pub const fn is_box(self) -> bool {
        matches!(self, Water | Fire | Steam | Updraft | SplatPad | AntiSplatPad | PushLeft | PushRight)
            || matches!(self, Steel | BlockerCentre | Nothing)
            || self.arrow().is_some()
    }

    pub const fn is_in(self, physics: Physics) -> bool {
        match self {
            Hatch | Exit | Crusher | Snapper | Water | Fire | Steel => true,
            ArrowsLeft | ArrowsRight | PushLeft | PushRight => !matches!(physics, Physics::Lix),
            BlockerCentre | Nothing => matches!(physics, Physics::Dos),
            Spring | Steam => matches!(physics, Physics::Lix),
            _ => matches!(physics, Physics::Neo),
        }
    }

    /// Whether it can face left as well as right.
    pub fn has_facing(self, physics: Physics) -> bool {
        self == Splitter || self == Hatch && physics != Physics::Dos
    }

    /// The other kind that it becomes in a mirror, if any.
    pub const fn mirror_image(self) -> Option<Self> {
        match self {
            ArrowsLeft => Some(ArrowsRight),
            ArrowsRight => Some(ArrowsLeft),
            PushLeft => Some(PushRight),
            PushRight => Some(PushLeft),
            _ => None,
        }
    }

    pub const fn arrow(self) -> Option<Arrow> {
        if let TileRole::Arrows(arrow) = self.role() { Some(arrow) } else { None }
    }

    /// For how long it is usually busy with one lemming, if a level can say otherwise.
    pub const fn busy_frames(self) -> Option<u8> {
        match self {
            Crusher => Some(16),
            Snapper => Some(12),
            Spring => Some(8),
            _ => None,
        }
    }

    pub const fn role(self) -> TileRole {
        match self {
            Hatch => TileRole::Hatch,
            Exit => TileRole::Exit,
            Crusher | Snapper => TileRole::Trap,
            Water => TileRole::Water,
            Fire => TileRole::Fire,
            ArrowsLeft => TileRole::Arrows(Arrow::Left),
            ArrowsRight => TileRole::Arrows(Arrow::Right),
            ArrowsUp => TileRole::Arrows(Arrow::Up),
            ArrowsDown => TileRole::Arrows(Arrow::Down),
            Button => TileRole::Button,
            Pickup => TileRole::Pickup,
            Teleporter => TileRole::Teleporter,
            Receiver => TileRole::Receiver,
            Portal => TileRole::Portal,
            Splitter => TileRole::Splitter,
            Updraft => TileRole::Updraft,
            SplatPad => TileRole::SplatPad,
            AntiSplatPad => TileRole::AntiSplatPad,
            Neutralizer => TileRole::Neutralizer,
            Deneutralizer => TileRole::Deneutralizer,
            SkillAdder => TileRole::SkillAdder,
            SkillRemover => TileRole::SkillRemover,
            Bell => TileRole::Scenery,
            PushLeft => TileRole::ForceField(Direction::Left),
            PushRight => TileRole::ForceField(Direction::Right),
            Steel => TileRole::SteelArea,
            Spring | Steam => TileRole::Flinger,
            BlockerCentre | Nothing => TileRole::Other,
        }
    }
}
