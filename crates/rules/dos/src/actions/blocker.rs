//! A blocker only stands. Its field, in the trigger map, does the work.

use lemmus_engine::Observer;

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

#[inline]
pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if turn.has_floor() {
        because!(turn, "still had its floor, so stood fast");
    } else {
        because!(turn, "lost its floor, so stopped blocking");
        turn.change_to(Action::Walker);
        turn.give_field_back();
    }
    Triggers::Skip
}
