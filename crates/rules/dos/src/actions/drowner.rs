//! A drowner drifts on as it sinks.

use lemmus_engine::{Fate, Observer};

use super::triggers::Triggers;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if turn.lemming.has_shown_all_pictures() {
        because!(turn, "went under");
        turn.leave(Fate::Drowned);
    } else if !turn.lemming.is_flat && !turn.is_solid(turn.lemming.offset(8, 0)) {
        because!(turn, "had no bank 8 pixels ahead, so drifted on");
        turn.lemming.step_forward();
    }
    Triggers::Skip
}
