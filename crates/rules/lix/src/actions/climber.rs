//! Climbing, in the column of air next to a wall.

use lemmus_engine::Observer;

use super::{ascender, fallback, faller};
use crate::activity::Activity;
use crate::turn::{STEP, Turn};

const HANDS: i32 = -16;

pub fn begin(turn: &mut Turn<impl Observer>) {
    let pose = if matches!(turn.lix.activity, Activity::Jumper(_)) { 0 } else { 3 };
    turn.switch(Activity::Climber, pose);
    let (here, wall) = (turn.column(0), turn.column(STEP));
    for height in 8..=17 {
        if here.is_solid(turn, -height) {
            turn.explain(format_args!("has no room to climb, so turned"));
            turn.turn_round();
            return if turn.is_grounded() { fallback::walk(turn) } else { faller::begin(turn, 0) };
        }
        if height >= 10 && !wall.is_solid(turn, -height) {
            return top_out(turn);
        }
    }
}

pub fn act(turn: &mut Turn<impl Observer>) {
    let pull = match turn.advance_in_loop(19, 4) {
        9 | 11 | 17 | 19 => 2,
        10 | 18 => 4,
        _ => 0,
    };
    for _ in 0..pull {
        if turn.is_solid(0, HANDS) {
            turn.explain(format_args!("met a ceiling, so turned and fell"));
            turn.turn_round();
            return faller::begin(turn, 0);
        }
        if !turn.is_solid(STEP, HANDS) {
            return top_out(turn);
        }
        turn.move_up(1);
    }
    if turn.is_solid(STEP, HANDS) {
        turn.explain(format_args!("has more wall at her hands, so climbs on"));
    } else {
        top_out(turn);
    }
}

fn top_out(turn: &mut Turn<impl Observer>) {
    turn.explain(format_args!("can reach the top of the wall, so began to pull herself up"));
    turn.step();
    ascender::begin(turn);
}
