//! An exiter counts as saved only once it is all the way in.

use lemmus_engine::{Fate, Observer};

use super::triggers::Triggers;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if turn.lemming.has_shown_all_pictures() {
        because!(turn, "got home");
        turn.leave(Fate::Saved);
    }
    Triggers::Skip
}
