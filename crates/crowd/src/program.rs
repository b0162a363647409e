//! The rules of Mike Dailly's program.

use crate::Map;
use crate::crowd::Batch;
use crate::lemming::step;

/// A rise of this many pixels is a wall.
const WALL: i16 = 5;
/// A drop of this many pixels takes a tick of its own.
const SHEER_DROP: i16 = 4;

/// A lemming tests the column that it is already in and then steps, so it enters a wall by a pixel before it turns.
///
/// The loop is arithmetic with no branch, which the compiler turns into vector instructions.
pub(crate) fn tick(batch: &mut Batch, map: &Map) {
    for (lane, footing) in map.footings(&batch.x, &batch.y).into_iter().enumerate() {
        let rise = footing.rise();
        let drop = footing.gap() * i16::from(rise == 0);
        let at_wall = rise >= WALL;

        batch.facing_left[lane] ^= at_wall;
        batch.y[lane] = batch.y[lane].saturating_add(drop - rise * i16::from(!at_wall));
        batch.x[lane] = batch.x[lane].saturating_add(step(batch.facing_left[lane]) * i16::from(drop < SHEER_DROP));
        batch.counter[lane] = batch.counter[lane].wrapping_add(1) % 8;
    }
}
