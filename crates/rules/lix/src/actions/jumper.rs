//! Jumping: flight with her feet under her, so that she can catch ledges and walls.

use lemmus_engine::Observer;

use super::fallback;
use crate::activity::{Activity, Flight, Speed};
use crate::turn::Turn;

const RUNNING_LOOP_START: i8 = 12;

pub fn begin(turn: &mut Turn<impl Observer>) {
    if turn.column(0).any_solid(turn, -15..=-4) {
        return fallback::stun(turn);
    }
    let (speed, pose) = if turn.lix.abilities.runs { (Speed { x: 8, y: -12 }, 13) } else { (Speed { x: 6, y: -8 }, 0) };
    turn.switch(Activity::Jumper(Flight { speed, fallen: 0 }), pose);
}

pub fn advance_pose(turn: &mut Turn<impl Observer>) {
    turn.lix.pose = match turn.lix.pose {
        10 | 15 if turn.lix.abilities.runs => RUNNING_LOOP_START,
        10 => 9,
        pose => pose + 1,
    };
}
