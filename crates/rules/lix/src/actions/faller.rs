//! Falling straight down.

use lemmus_engine::Observer;

use super::{fallback, floater, leaver};
use crate::activity::{Activity, Faller, Speed};
use crate::turn::Turn;

pub const SAFE_FALL: u16 = 126;
const FALL_BEFORE_FLOATING: u16 = 60;
const TOP_SPEED: u8 = 8;

pub fn begin(turn: &mut Turn<impl Observer>, fallen: i32) {
    turn.switch(Activity::Faller(Faller::after(fallen as u16)), 0);
}

/// Splats her if she has fallen too far and cannot float, and says whether it did.
pub fn splats(turn: &mut Turn<impl Observer>, fallen: u16) -> bool {
    let is_fatal = fallen > SAFE_FALL && !turn.lix.abilities.floats;
    if is_fatal {
        turn.explain(format_args!("hit the floor after falling {fallen}, more than {SAFE_FALL}, so splatted"));
        leaver::splat(turn);
    } else {
        turn.explain(format_args!("landed safely after falling {fallen}"));
    }
    is_fatal
}

pub fn act(mut faller: Faller, turn: &mut Turn<impl Observer>) {
    let speed = i32::from(faller.speed);
    let drop = turn.drop(speed + 1);
    turn.move_down(drop.min(speed));
    // On a map that wraps she can fall for ever.
    faller.fallen = faller.fallen.saturating_add(drop.min(speed) as u16);
    faller.speed = TOP_SPEED.min(faller.speed + 1);
    turn.lix.activity = Activity::Faller(faller);
    if drop <= speed {
        return land(faller, turn);
    }
    turn.advance_in_loop(5, 4);
    if turn.lix.abilities.floats && faller.fallen >= FALL_BEFORE_FLOATING {
        turn.explain(format_args!("has fallen {}, so opened her parachute", faller.fallen));
        floater::begin(turn, Speed { x: 0, y: faller.speed.into() }, false);
    } else {
        turn.explain(format_args!("found no floor within {speed}, so fell on"));
    }
}

fn land(faller: Faller, turn: &mut Turn<impl Observer>) {
    if splats(turn, faller.fallen) {
        return;
    }
    match turn.lix.pose {
        pose if pose < 2 || faller.fallen == 0 => fallback::walk(turn),
        2 => turn.switch(Activity::Lander, 1),
        _ => turn.switch(Activity::Lander, 0),
    }
}
