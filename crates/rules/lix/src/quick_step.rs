//! A short cut for the commonest turn by far: a walker's step, away from edges and gadgets, to which nothing happens.
//!
//! It is no rule of its own. It does what `actions` and `surroundings` would, or nothing; a game that is observed
//! never takes it, and the property tests hold the two against each other.

use lemmus_engine::{PlaneReader, Point};

use crate::actions::walker::{DEEPEST_STEP, LEDGE, next_pose};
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

    /// Takes her whole turn, or leaves her as she was and gives `None`.
    #[inline(always)]
    pub fn take(self, lix: &mut Lix) -> Option<()> {
        if !matches!(lix.activity, Activity::Walker)
            || lix.pose < 0
            || !lix.touched.is_empty()
            || lix.blocked.is_pinned()
        {
            return None;
        }
        let Point { x, y } = lix.position.offset(STEP * lix.facing.sign(), 0);
        if x & 1 != 0 || !self.gadgets.is_clear_all_round(Point::new(x, y)) {
            return None;
        }
        let column = self.solid.column_pair(x, y + FLOOR - LEDGE)?;
        let down = Some(STEP_DOWN[column as usize % STEP_DOWN.len()]).filter(|&down| down != NO_STEP)?;
        (lix.position, lix.pose) = (Point::new(x, y + i32::from(down)), next_pose(lix.pose));
        Some(())
    }
}
