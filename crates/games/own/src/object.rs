//! A level's objects and its lemmings in place, as they act.

use lemmus_engine::{Direction, Point, Rect, Skill, Stock};
use lemmus_library::document::{Document, PlacedTile, Stack, Value, Values, keys};

use crate::kind::ObjectKind;
use crate::physics::Physics;
use crate::settings::{BUSY, TRIGGER};

/// The name of the tile for a lemming in place.
pub const LEMMING: &str = "lemming";

/// A tile that is known to be an object of the level's physics.
#[derive(Clone, Copy, Debug)]
pub struct Object<'a> {
    pub kind: ObjectKind,
    /// One that is no [box](ObjectKind::is_box) has no size.
    pub area: Rect,
    pub direction: Direction,
    pub values: &'a Values,
    pub physics: Physics,
}

/// In the order in which the rules number them.
pub fn objects(level: &Document) -> impl Iterator<Item = Object<'_>> {
    level[Stack::Gadgets].iter().filter_map(|tile| Object::of(tile, Physics::of(&level.rules)))
}

/// The skills that have a button: those in stock, and those in pickups.
pub fn panel(level: &Document) -> impl Iterator<Item = (Skill, Stock)> {
    let is_picked_up = |skill| objects(level).any(|it| it.kind == ObjectKind::Pickup && it.skill() == Some(skill));
    level.skills.iter().copied().filter(move |&(skill, stock)| !stock.is_empty() || is_picked_up(skill))
}

pub fn direction_of(tile: &PlacedTile) -> Direction {
    if tile.facing.mirrored { Direction::Left } else { Direction::Right }
}

impl<'a> Object<'a> {
    pub fn of(tile: &'a PlacedTile, physics: Physics) -> Option<Self> {
        let kind = tile.name.parse().ok().filter(|kind: &ObjectKind| kind.is_in(physics))?;
        let [width, height] = if kind.is_box() { tile.size.map(|side| side.max(1)) } else { [0; 2] };
        let area = Rect::new(tile.at.x, tile.at.y, width, height);
        Some(Self { kind, area, direction: direction_of(tile), values: &tile.values, physics })
    }

    pub fn at(&self) -> Point {
        self.area.corner()
    }

    pub fn number(&self, key: &str) -> Option<i32> {
        self.values.number(key).map(|number| number as i32)
    }

    /// That of a pickup or an adder.
    pub fn skill(&self) -> Option<Skill> {
        Skill::from_name(self.values.text(keys::SKILL))
    }

    /// For how many frames it is busy with a lemming, if it is a trap or a spring.
    pub fn busy_frames(&self) -> Option<u8> {
        self.kind.busy_frames().map(|usual| self.number(BUSY).map_or(usual, |frames| frames as u8))
    }

    /// Where on the level it acts. The DOS rules widen this to every cell of their grid that it touches.
    pub fn trigger_area(&self) -> Rect {
        let own = if let Value::Area(area) = self.values.get(TRIGGER) { *area } else { self.usual_trigger() };
        own.offset(self.area.x, self.area.y)
    }

    /// Levels' fingerprints depend on these.
    fn usual_trigger(&self) -> Rect {
        use ObjectKind::*;
        let Rect { width, height, .. } = self.area;
        let ripples = 4 * self.physics.scale();
        match (self.kind, self.physics) {
            (Hatch | Receiver, _) => Rect::new(0, 0, 1, 1),
            (Exit, Physics::Dos) => Rect::new(0, -4, 4, 8),
            (Exit, Physics::Lix) => Rect::new(-4, -12, 10, 14),
            (Crusher | Snapper, Physics::Dos) => Rect::new(0, -4, 1, 8),
            (Crusher | Snapper | Spring, Physics::Lix) => Rect::new(-4, -8, 10, 10),
            (Exit | Crusher | Snapper | Teleporter | Button, _) => Rect::new(-2, -4, 5, 6),
            // A portal lets lemmings out in the middle of its lowest row.
            (Pickup | Portal, _) => Rect::new(-4, -15, 9, 16),
            (Splitter | Neutralizer | Deneutralizer | SkillAdder | SkillRemover | Bell, _) => Rect::new(-1, -15, 3, 17),
            // Lemmings sink below the ripples before they drown.
            (Water, _) if height > ripples => Rect::new(0, ripples, width, height - ripples),
            // These stand on a floor, and a lemming's coordinate is in that floor.
            (Fire | SplatPad | AntiSplatPad, Physics::Dos | Physics::Neo) | (PushLeft | PushRight, Physics::Neo) => {
                Rect::new(0, 0, width, height + 1)
            }
            _ => Rect::new(0, 0, width, height),
        }
    }
}
