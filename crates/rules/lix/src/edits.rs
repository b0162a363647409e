//! Changes to the terrain. They wait for the end of a pass, so all who act in it see the same ground.

use lemmus_engine::{Change, LemmingId, Mask, Observer, Point, Rect, Terrain, TwoWay};

use crate::column::FLOOR;
use crate::ground;

/// How many pixels a digger's shaft has to each side of the middle of her foot.
const HALF_WIDTH: i32 = 9;

#[derive(Clone, Copy)]
pub enum Edit {
    Add(&'static Mask),
    Remove(&'static Mask),
    /// A digger's shaft, which takes its shape from the steel round it.
    Dig {
        rows: i32,
    },
}

/// Her foot is two pixels wide, so the mirror stands between offsets 0 and 1.
pub const fn facing_right(right: Mask) -> TwoWay {
    TwoWay::mirroring(right, 1)
}

/// Empty between frames, but with its room kept so that a frame need not allocate.
pub struct Edits(Vec<(LemmingId, Point, Edit)>);

impl Edits {
    pub fn with_room_for(lixes: u16) -> Self {
        /// A builder whom a blocker turns may lay two bricks at once.
        const EDITS_PER_LIX: usize = 2;
        Self(Vec::with_capacity(EDITS_PER_LIX * usize::from(lixes)))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, by: LemmingId, at: Point, edit: Edit) {
        self.0.push((by, at, edit));
    }

    /// Each holds all that one edit can change.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|&(_, at, edit)| match edit {
            Edit::Add(mask) | Edit::Remove(mask) => mask.area_for(at),
            Edit::Dig { rows } => Rect::new(at.x + 1 - HALF_WIDTH, at.y + FLOOR - rows, 2 * HALF_WIDTH, rows),
        })
    }

    /// In a battle, bricks take their team's number as their shade.
    #[inline(never)]
    pub fn apply(&mut self, terrain: &mut Terrain, is_battle: bool, observer: &mut impl Observer) {
        for (by, at, edit) in self.0.drain(..) {
            let (mask, change) = match edit {
                Edit::Add(mask) => (mask, Change::Added),
                Edit::Remove(mask) => (mask, Change::Removed),
                Edit::Dig { rows } => (&shaft(terrain, at, rows), Change::Removed),
            };
            if is_battle && change == Change::Added {
                terrain.shade_air(mask, at, by.team().0);
            }
            terrain.edit(mask, at, change, by, observer);
        }
    }
}

impl Clone for Edits {
    fn clone(&self) -> Self {
        let mut edits = Vec::with_capacity(self.0.capacity());
        edits.extend_from_slice(&self.0);
        Self(edits)
    }
}

/// The rows just above a digger's floor. Each spreads from her foot to both sides until it meets steel.
fn shaft(terrain: &Terrain, foot: Point, rows: i32) -> Mask {
    let top = FLOOR - rows;
    let mut shaft = Mask::empty(1 - HALF_WIDTH, top);
    for (start, outwards) in [(0, -1), (1, 1)] {
        let mut steel = 0;
        for dx in (0..HALF_WIDTH).map(|distance| start + distance * outwards) {
            steel |= ground::steel_column(terrain, foot.offset(dx, top));
            shaft.add_column(dx, !steel & ((1 << rows) - 1));
        }
    }
    shaft
}
