//! An exiter counts as saved only once it is all the way in.

use lemmus_engine::{Fate, Observer};

use super::{Triggers, is_finished};
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if is_finished(turn) {
        because!(turn, "got home");
        turn.leave(Fate::Saved);
    }
    Triggers::Skip
}
