//! Lying dazed after a rough landing.

use lemmus_engine::Observer;

use super::{fallback, tumbler};
use crate::activity::{Activity, Speed, Stunner};
use crate::turn::Turn;

const LYING: i8 = 8;
const FRAMES_LYING: u8 = 17;
const LAST_POSE: i8 = 17;
const DEEPEST_SLUMP: i32 = 4;

pub fn act(mut stunner: Stunner, turn: &mut Turn<impl Observer>) {
    let pose = turn.lix.pose;
    stunner.frames_lain += u8::from(pose == LYING);
    turn.lix.activity = Activity::Stunner(stunner);
    if pose != LAST_POSE && (pose != LYING || stunner.frames_lain == FRAMES_LYING) {
        turn.lix.pose += 1;
    }

    match turn.drop(DEEPEST_SLUMP + 1) {
        drop @ ..=DEEPEST_SLUMP => turn.move_down(drop),
        _ => {
            turn.explain(format_args!("lost her floor, so tumbled"));
            turn.move_down(1);
            tumbler::begin(turn, Speed { x: 0, y: 2 });
        }
    }
    // Lix does this even if she has just begun to tumble.
    if pose == LAST_POSE {
        turn.explain(format_args!("has come round, so got up"));
        fallback::walk(turn);
    }
}
