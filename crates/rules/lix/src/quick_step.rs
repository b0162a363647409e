//! A short cut for the commonest turn by far: a walker's or runner's step, away from edges and gadgets, to which nothing happens.
//!
//! It is no rule of its own. It does what `actions` and `surroundings` would, or nothing; a game that is observed
//! never takes it, and the property tests hold the two against each other.

use lemmus_engine::{Direction, PlaneReader, Point};

use crate::actions::walker::{DEEPEST_STEP, LEDGE, next_pose, next_running_pose};
use crate::activity::Activity;
use crate::column::FLOOR;
use crate::gadgets::GadgetIndex;
use crate::lix::Lix;
use crate::turn::STEP;
use crate::world::World;

/// The rows that decide a step: those of a ledge, and below them those to which she can step down.
const ROWS: i32 = LEDGE + DEEPEST_STEP + 1;
const NO_STEP: i8 = i8::MIN;

/// How far down she steps, for each pattern of those rows. Rough ground defeats branch prediction, so one look-up is
/// much quicker than telling up from down.
static STEP_DOWN: [i8; 1 << ROWS] = {
    let mut table = [NO_STEP; 1 << ROWS];
    let mut column = 0u32;
    while (column as usize) < table.len() {
        let rise = (column << (32 - LEDGE)).leading_ones() as i32;
        let drop = (column >> LEDGE).trailing_zeros() as i32;
        match rise {
            0 if drop <= DEEPEST_STEP => table[column as usize] = drop as i8,
            1..LEDGE => table[column as usize] = -rise as i8,
            _ => {}
        }
        column += 1;
    }
    table
};

/// What a walker sees of the world, in few enough words to stay in registers from one lix to the next.
#[derive(Clone, Copy)]
pub struct QuickStep<'a> {
    solid: PlaneReader<'a>,
    gadgets: GadgetIndex<'a>,
}

impl<'a> QuickStep<'a> {
    #[inline(always)]
    pub fn new(world: &'a World) -> Self {
        Self { solid: world.terrain.solid().reader(), gadgets: world.gadgets.index() }
    }

    /// Takes the turns of the lixes at these places, up to the first who needs the rules themselves, and gives her place.
    /// The loop has no call in it, which would push its values out of the registers.
    #[inline(always)]
    pub fn take_all(self, places: &mut impl Iterator<Item = usize>, lixes: &mut [Lix]) -> Option<usize> {
        loop {
            let place = places.next()?;
            if self.take(&mut lixes[place]).is_none() {
                return Some(place);
            }
        }
    }

    /// Takes her whole turn, or leaves her as she was and gives `None`.
    #[inline(always)]
    fn take(self, lix: &mut Lix) -> Option<()> {
        if lix.pose < 0 || !lix.touched.is_empty() || lix.blocked.is_pinned() {
            return None;
        }
        let stride = |from| self.stride(from, lix.facing);
        (lix.position, lix.pose) = match lix.activity {
            Activity::Walker => (stride(lix.position)?, next_pose(lix.pose)),
            Activity::Runner => (stride(stride(lix.position)?)?, next_running_pose(lix.pose)),
            _ => return None,
        };
        Some(())
    }

    #[inline(always)]
    fn stride(self, from: Point, facing: Direction) -> Option<Point> {
        let ahead = from.offset(STEP * facing.sign(), 0);
        if ahead.x & 1 != 0 || !self.gadgets.is_clear_all_round(ahead) {
            return None;
        }
        let column = self.solid.column_pair(ahead.x, ahead.y + FLOOR - LEDGE)?;
        let down = STEP_DOWN[column as usize % STEP_DOWN.len()];
        (down != NO_STEP).then(|| ahead.offset(0, down.into()))
    }
}
