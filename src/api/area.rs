use lemmus_engine::{Zone, ZoneKind};

use crate::{Direction, Skill};

/// The part of a gadget that acts on a lemming whose [`x`](crate::Lemming::x) and [`y`](crate::Lemming::y) are in it.
/// On a map that wraps it may run past an edge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// What it does.
    pub gadget: Gadget,
    /// Its left column.
    pub x: i32,
    /// Its top row.
    pub y: i32,
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
}

/// What an [`Area`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gadget {
    /// The pixel at which lemmings appear, facing this way.
    Hatch(Direction),
    /// Saves.
    Exit,
    /// An exit that opens once every button has been pressed.
    LockedExit,
    /// See [`Gadget::LockedExit`].
    Button,
    /// Drowns all but swimmers.
    Water,
    /// Burns.
    Fire,
    /// Kills one at a time.
    Trap,
    /// Throws a lemming through the air.
    Flinger,
    /// Steel that is an area, as in DOS, and not a kind of terrain.
    Steel,
    /// The terrain here can be tunnelled only in this direction.
    OneWay(Direction),
    /// Turns lemmings to face this way, as each side of a blocker does.
    Push(Direction),
    /// Adds to the stock of a skill.
    Pickup(Skill),
    /// Sends a lemming to its receiver.
    Teleporter,
    /// See [`Gadget::Teleporter`].
    Receiver,
    /// Sends a lemming to the other of its pair.
    Portal,
    /// Slows a fall.
    Updraft,
    /// Sends the next lemming this way, and the one after it the other.
    Splitter(Direction),
    /// Any fall that ends here kills.
    SplatPad,
    /// No fall that ends here kills.
    AntiSplatPad,
    /// Makes a lemming take no orders.
    Neutralizer,
    /// Makes it take them again.
    Deneutralizer,
    /// Gives the ability that this skill does.
    AbilityAdder(Skill),
    /// Takes all abilities away.
    AbilityRemover,
}

impl Area {
    /// Whether a pixel is in it.
    pub fn contains(&self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub(super) fn of(Zone { kind, area }: Zone) -> Option<Self> {
        let gadget = match kind {
            ZoneKind::BlockerCentre => return None,
            ZoneKind::Hatch(way) => Gadget::Hatch(Direction::of(way)),
            ZoneKind::Exit => Gadget::Exit,
            ZoneKind::LockedExit => Gadget::LockedExit,
            ZoneKind::Button => Gadget::Button,
            ZoneKind::Water => Gadget::Water,
            ZoneKind::Fire => Gadget::Fire,
            ZoneKind::Trap => Gadget::Trap,
            ZoneKind::Flinger => Gadget::Flinger,
            ZoneKind::Steel => Gadget::Steel,
            ZoneKind::OneWay(way) => Gadget::OneWay(Direction::of(way)),
            ZoneKind::Push(way) => Gadget::Push(Direction::of(way)),
            ZoneKind::Pickup(skill) => Gadget::Pickup(Skill::of(skill)),
            ZoneKind::Teleporter => Gadget::Teleporter,
            ZoneKind::Receiver => Gadget::Receiver,
            ZoneKind::Portal => Gadget::Portal,
            ZoneKind::Updraft => Gadget::Updraft,
            ZoneKind::Splitter(way) => Gadget::Splitter(Direction::of(way)),
            ZoneKind::SplatPad => Gadget::SplatPad,
            ZoneKind::AntiSplatPad => Gadget::AntiSplatPad,
            ZoneKind::Neutralizer => Gadget::Neutralizer,
            ZoneKind::Deneutralizer => Gadget::Deneutralizer,
            ZoneKind::AbilityAdder(skill) => Gadget::AbilityAdder(Skill::of(skill)),
            ZoneKind::AbilityRemover => Gadget::AbilityRemover,
        };
        Some(Self { gadget, x: area.x, y: area.y, width: area.width, height: area.height })
    }
}
