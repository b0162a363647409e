//! One lemming's state.

use std::hash::{Hash, Hasher};

use lemmus_engine::{Abilities, Departure, Direction, Fate, Frame, LemmingId, Point, TeamId};

use crate::trigger_map::{Cell, Field};
use crate::{Action, Quirk, Quirks};

pub const FUSE_FRAMES: u8 = 79;
/// How long an explosion stays in play after its crater, under [`Quirk::Lingering`].
pub const LINGERING_FRAMES: Frame = 51;
pub const BRICKS: u8 = 12;
const FLOATER_PICTURES: [u8; 16] = [1, 2, 3, 5, 5, 5, 5, 5, 5, 6, 7, 7, 6, 5, 4, 4];

#[derive(Clone, Debug)]
pub struct Lemming {
    pub id: LemmingId,
    /// With `y`, the floor pixel under its feet.
    pub x: i32,
    pub y: i32,
    pub direction: Direction,
    pub action: Action,
    /// 0 on entering an action, and 1 in its first update there.
    pub age: u32,
    pub climbs: bool,
    pub floats: bool,
    /// Frames until it goes off; 0 when unlit.
    pub fuse: u8,
    pub fallen: u16,
    pub bricks: u8,
    /// What its last trigger test found at its feet and in front of its face. Assignments go by these, however stale.
    pub under: Cell,
    pub ahead: Cell,
    /// What its blocker's field covers, for as long as it holds one.
    pub field: Option<Field>,
    /// A splatter faces neither way, and still does if it goes on to drown.
    pub is_flat: bool,
    /// The shrug fault leaves a walker wearing the shrugger's sprite.
    pub looks_like_shrugger: bool,
    /// Set between the two passes of a workers-first frame.
    pub has_had_turn: bool,
    pub departure: Option<Departure>,
}

impl Lemming {
    pub fn walker(id: LemmingId, at: Point, direction: Direction) -> Self {
        Self {
            id,
            x: at.x,
            y: at.y,
            direction,
            action: Action::Walker,
            age: 0,
            climbs: false,
            floats: false,
            fuse: 0,
            fallen: 0,
            bricks: 0,
            under: Cell::NOTHING,
            ahead: Cell::NOTHING,
            field: None,
            is_flat: false,
            looks_like_shrugger: false,
            has_had_turn: false,
            departure: None,
        }
    }

    #[inline]
    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The point so far in front of its feet and so far below them.
    #[inline]
    pub fn offset(&self, ahead: i32, down: i32) -> Point {
        Point::new(self.x + ahead * self.direction.sign(), self.y + down)
    }

    #[inline]
    pub fn is_in_play(&self) -> bool {
        self.departure.is_none()
    }

    /// Whether it has exploded, and still counts as out.
    pub fn lingers(&self, now: Frame, quirks: Quirks) -> bool {
        quirks.has(Quirk::Lingering)
            && self.departure.is_some_and(|end| end.fate == Fate::Exploded && now < end.frame + LINGERING_FRAMES)
    }

    #[inline]
    pub fn step_forward(&mut self) {
        self.x += self.direction.sign();
    }

    #[inline]
    pub fn turn(&mut self) {
        self.direction = self.direction.opposite();
        self.looks_like_shrugger = false;
    }

    /// Where it is in the cycle of a repeating action.
    pub fn phase(&self) -> u32 {
        self.age % u32::from(self.action.pictures())
    }

    /// How far it is with its action, in so far as that bears on the future: a walker's age just picks its picture.
    #[inline]
    pub fn progress(&self) -> u32 {
        match self.action {
            Action::Walker | Action::Ascender | Action::Blocker => 0,
            Action::Faller => self.fallen.into(),
            Action::Builder => self.phase() | u32::from(self.bricks) << 8,
            Action::Climber | Action::Basher | Action::Miner => self.phase(),
            _ => self.age,
        }
    }

    /// For actions that play their pictures once through.
    pub fn has_shown_all_pictures(&self) -> bool {
        self.age >= self.action.pictures().into()
    }

    /// Counts a floater's frames from 0 to 15, and then repeats the second half.
    pub fn floating_moment(&self) -> usize {
        let elapsed = self.age as usize - 1;
        if elapsed < 8 { elapsed } else { 8 + elapsed % 8 }
    }

    #[inline]
    pub fn is_too_high(&self) -> bool {
        self.y < self.action.ceiling()
    }

    fn picture(&self) -> u8 {
        match self.action {
            _ if self.looks_like_shrugger => Action::Shrugger.pictures() - 1,
            Action::Floater if self.age > 0 => FLOATER_PICTURES[self.floating_moment()],
            Action::Digger => (self.age.saturating_sub(1) % 16) as u8,
            _ => self.phase() as u8,
        }
    }

    #[inline]
    pub fn view(&self) -> lemmus_engine::Lemming {
        let mut action = self.action.view();
        if self.looks_like_shrugger {
            action.number = Action::Shrugger as u8;
        }
        lemmus_engine::Lemming {
            id: self.id,
            team: TeamId::FIRST,
            position: self.position(),
            direction: self.direction,
            action,
            picture: self.picture(),
            abilities: Abilities { climbs: self.climbs, floats: self.floats, ..Abilities::default() },
            fuse: (self.fuse > 0).then_some(self.fuse),
            bricks: (self.action == Action::Builder).then_some(self.bricks.into()),
            fallen: (self.action == Action::Faller).then_some(self.fallen),
            extras: lemmus_engine::Extras::default(),
            departure: self.departure,
        }
    }
}

/// Covers only what the future depends on.
impl Hash for Lemming {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let flags = [self.direction == Direction::Left, self.climbs, self.floats, self.is_flat];
        let flags = flags.into_iter().fold(0, |bits, flag| bits << 1 | u8::from(flag));
        hasher.write_u64((self.x as u64) << 32 ^ self.y as u64);
        hasher.write_u64(u64::from(self.progress()) << 32 | u64::from(self.id.0));
        hasher.write(&[self.action as u8, flags, self.fuse, self.under.byte(), self.ahead.byte()]);
    }
}
