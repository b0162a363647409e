//! A blocker only needs its floor. Its field does the work.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    if turn.is_grounded() {
        because!(turn, "still has its floor, so stood");
    } else {
        because!(turn, "lost its floor, so fell");
        turn.change_to(Action::Faller);
    }
}
