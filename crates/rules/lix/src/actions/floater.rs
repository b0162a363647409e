//! Coming down by parachute.

use lemmus_engine::Observer;

use crate::activity::{Activity, Floater, Speed};
use crate::turn::{STEP, Turn};

pub fn begin(turn: &mut Turn<impl Observer>, speed: Speed, was_flying: bool) {
    turn.switch(Activity::Floater(Floater { speed, was_flying }), 0);
}

pub fn act(mut floater: Floater, turn: &mut Turn<impl Observer>) {
    match turn.advance_in_loop(17, 9) {
        1..=3 if floater.was_flying => floater.speed.apply_gravity(),
        1 | 2 => floater.speed.y = 6,
        3 | 6 => floater.speed.y = 2,
        4 => floater.speed = Speed::default(),
        7 => floater.speed.y = 4,
        _ => {}
    }
    if drift(&mut floater, turn) {
        turn.explain(format_args!("touched the floor, so landed"));
        turn.switch(Activity::Lander, 0);
    } else {
        turn.explain(format_args!("floated {} down", floater.speed.y));
        turn.lix.activity = Activity::Floater(floater);
    }
}

/// Moves along a straight line, and says whether she met the floor before its end.
fn drift(floater: &mut Floater, turn: &mut Turn<impl Observer>) -> bool {
    let (mut across, mut down) = (0, 0);
    while across < floater.speed.x || down < floater.speed.y {
        if turn.is_grounded() {
            return true;
        }
        if floater.speed.x > 0 && turn.is_solid(STEP, 0) {
            turn.explain(format_args!("met a wall, so stopped drifting"));
            (floater.speed.x, across) = (0, 0);
            if down == floater.speed.y {
                break;
            }
        }
        let Speed { x, y } = floater.speed;
        let lags_across = if (across, down) == (0, 0) { x >= y } else { x * down >= y * across };
        if across < x && (down >= y || lags_across) {
            turn.step();
            across += STEP as i16;
        } else {
            turn.move_down(1);
            down += 1;
        }
    }
    false
}
