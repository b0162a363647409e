//! A splatter has fallen too far.

use lemmus_engine::{Fate, Observer};

use super::{Triggers, is_finished};
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if is_finished(turn) {
        because!(turn, "was lost to its fall");
        turn.leave(Fate::Splatted);
    }
    Triggers::Skip
}
