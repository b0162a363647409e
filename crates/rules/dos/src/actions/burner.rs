//! A burner has met fire.

use lemmus_engine::{Fate, Observer};

use super::{Triggers, is_finished};
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if is_finished(turn) {
        because!(turn, "burned away");
        turn.leave(Fate::Burned);
    }
    Triggers::Skip
}
