//! A splatter has fallen too far.

use lemmus_engine::{Fate, Observer};

use super::triggers::Triggers;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if turn.lemming.has_shown_all_pictures() {
        because!(turn, "was lost to its fall");
        turn.leave(Fate::Splatted);
    }
    Triggers::Skip
}
