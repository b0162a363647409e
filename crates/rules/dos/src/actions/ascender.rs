//! An ascender scrambles up a step, two pixels a frame.

use lemmus_engine::Observer;

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    let mut risen = 0;
    while risen < 2 && turn.is_solid(turn.lemming.offset(0, -1)) {
        turn.lemming.y -= 1;
        risen += 1;
    }
    if risen < 2 {
        because!(turn, "reached the top of the ledge");
        turn.change_to(Action::Walker);
    } else {
        because!(turn, "was still inside the ledge, so rose 2");
    }
    turn.keep_below_ceiling();
    Triggers::Test
}
