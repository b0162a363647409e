//! A floater is jerked up as its umbrella opens, and then sinks slowly.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::trigger_map::Trigger;
use crate::turn::{Turn, because};

/// How far a floater or a glider sinks in each pose, if it sinks by `steady` once its umbrella is open.
pub fn sink(pose: u8, steady: i32) -> i32 {
    match pose {
        ..=4 => 3,
        5 => -1,
        6 => 0,
        7 | 8 => 1,
        _ => steady,
    }
}

pub fn update(turn: &mut Turn<impl Observer>) {
    let sink = sink(turn.lemming.pose, 2) - i32::from(turn.is_in(Trigger::Updraft));
    come_down(turn, sink);
}

pub fn come_down(turn: &mut Turn<impl Observer>, sink: i32) {
    let ground = turn.ground(0).max(0);
    if sink > ground {
        because!(turn, "came down on the floor");
        turn.announce(Action::Walker);
    } else {
        because!(turn, "{} by {}", if sink < 0 { "rose" } else { "sank" }, sink.abs());
    }
    turn.lemming.y += sink.min(ground);
}
