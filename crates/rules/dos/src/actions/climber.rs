//! A climber is inside the wall's first column. It looks for the top for four frames, then rises for four.

use lemmus_engine::{Observer, Point};

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    match turn.lemming.phase() as i32 {
        phase @ 0..=3 => look_for_top(turn, phase),
        _ => rise(turn),
    }
    Triggers::Test
}

fn look_for_top(turn: &mut Turn<impl Observer>, phase: i32) {
    // A wall that touches the top of the level seems to go on for ever.
    let hands = Point::new(turn.lemming.x, (turn.lemming.y - 7 - phase).max(0));
    if turn.is_solid(hands) {
        because!(turn, "felt for the top and found more wall");
        return;
    }
    because!(turn, "found the top of the wall, so began to hoist itself");
    turn.lemming.y += 2 - phase;
    turn.change_to(Action::Hoister);
    turn.keep_below_ceiling();
}

fn rise(turn: &mut Turn<impl Observer>) {
    turn.lemming.y -= 1;
    if turn.lemming.is_too_high() {
        because!(turn, "reached the top of the level, so let go");
    } else if turn.is_solid(turn.lemming.offset(-1, -8)) {
        because!(turn, "hit its head on an overhang, so let go");
    } else {
        because!(turn, "had room above its head, so rose 1");
        return;
    }
    turn.lemming.turn();
    turn.lemming.x = turn.lemming.offset(2, 0).x;
    turn.change_to(Action::Faller);
}
