//! Pulling herself onto a ledge, from inside the wall below it.

use lemmus_engine::Observer;

use super::{fallback, faller};
use crate::activity::Activity;
use crate::column::FLOOR;
use crate::turn::Turn;

const LAST_POSE: i8 = 5;
const HIGHEST_LEDGE: i32 = 25;

pub fn begin(turn: &mut Turn<impl Observer>) {
    let Some(height) = ledge_height(turn) else {
        turn.explain(format_args!("found no ledge to hold, so fell"));
        return faller::begin(turn, 0);
    };
    // Each later pose lifts her by 2. She takes the rest at once.
    let pose = (6 - height / 2).clamp(0, LAST_POSE.into());
    turn.switch(Activity::Ascender, pose as i8);
    turn.move_up(height - 2 * (i32::from(LAST_POSE) - pose));
}

/// How far above her floor the first surface is.
fn ledge_height(turn: &mut Turn<impl Observer>) -> Option<i32> {
    let here = turn.column(0);
    let air = here.air_upwards(turn, FLOOR, HIGHEST_LEDGE + 1);
    if air > HIGHEST_LEDGE {
        return None;
    }
    let height = air + here.solid_upwards(turn, FLOOR - air - 1, HIGHEST_LEDGE + 1 - air);
    (height <= HIGHEST_LEDGE).then_some(height)
}

pub fn act(turn: &mut Turn<impl Observer>) {
    if turn.lix.pose != LAST_POSE {
        turn.move_up(2);
    }
    turn.advance_until(LAST_POSE, fallback::walk);
}
