//! All of a lemming that its next turns depend on, packed so that it is quick to compare.

use lemmus_engine::{Direction, Point, Rect};

use crate::Action;
use crate::lemming::Lemming;
use crate::trigger_map::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State(u64);

impl State {
    /// No lemming has it.
    pub const NONE: Self = Self(u64::MAX);

    /// Only a lemming on the terrain has one, and only if it has no work to do and nothing rare about it.
    #[inline(always)]
    pub fn of(lemming: &Lemming, terrain: Rect) -> Option<Self> {
        use Action::{Ascender, Blocker, Climber, Exiter, Faller, Floater, Hoister, Walker};
        if !matches!(lemming.action, Walker | Ascender | Faller | Floater | Climber | Hoister | Blocker | Exiter)
            || lemming.fuse > 0
            || lemming.is_flat
            || lemming.looks_like_shrugger
            || !terrain.contains(lemming.position())
        {
            return None;
        }
        let (x, y) = (u16::try_from(lemming.x).ok()?, u16::try_from(lemming.y).ok()?);
        let flags = u8::from(lemming.direction == Direction::Left)
            | u8::from(lemming.climbs) << 1
            | u8::from(lemming.floats) << 2;
        let rest = [
            flags | (lemming.action as u8) << 3,
            lemming.progress().try_into().ok()?,
            lemming.under.byte(),
            lemming.ahead.byte(),
        ];
        Some(Self(u64::from(x) | u64::from(y) << 16 | u64::from(u32::from_le_bytes(rest)) << 32))
    }

    /// The lemming must be the one that it was taken from, some turns earlier. Its age is left as it is.
    #[inline(always)]
    pub fn put_into(self, lemming: &mut Lemming) {
        let [.., flags, progress, under, ahead] = self.0.to_le_bytes();
        Point { x: lemming.x, y: lemming.y } = self.feet();
        lemming.direction = if flags & 1 == 1 { Direction::Left } else { Direction::Right };
        lemming.action = Action::ALL[usize::from(flags >> 3)];
        lemming.fallen = progress.into();
        (lemming.under, lemming.ahead) = (Cell::from_byte(under), Cell::from_byte(ahead));
    }

    #[inline(always)]
    pub fn feet(self) -> Point {
        Point::new((self.0 as u16).into(), ((self.0 >> 16) as u16).into())
    }

    /// The highest bits are the best mixed.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}
