//! The rules of Mike Dailly's program.

use crate::SolidMap;
use crate::batch::{BATCH, Batch};
use crate::lemming::step;

/// A rise of this many pixels is a wall.
const WALL: i8 = 5;
/// A drop of this many pixels takes a tick of its own.
const SHEER_DROP: i8 = 4;

/// A lemming tests the column that it is already in and then steps, so it enters a wall by a pixel before it turns.
///
/// The loop is arithmetic with no branch, which the compiler turns into vector instructions.
pub(crate) fn tick(batch: &mut Batch, map: &SolidMap) {
    let (mut across, mut down) = ([0; BATCH], [0; BATCH]);
    for (lane, footing) in map.footings(&batch.x, &batch.y).into_iter().enumerate() {
        let rise = footing.rise();
        let drop = footing.gap() * i8::from(rise == 0);
        let at_wall = rise >= WALL;

        batch.facing_left[lane] ^= at_wall;
        down[lane] = drop - rise * i8::from(!at_wall);
        across[lane] = step(batch.facing_left[lane]) * i8::from(drop < SHEER_DROP);
        batch.counter[lane] = batch.counter[lane].wrapping_add(1) % 8;
    }
    batch.shift(&across, &down);
}
