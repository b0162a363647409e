//! A floater's umbrella opens with a jerk, and then lets it down two pixels a frame.

use lemmus_engine::Observer;

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

/// For each of its first frames; the second half then repeats.
const STEPS: [i32; 16] = [3, 3, 3, 3, -1, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2];

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    let step = STEPS[turn.lemming.floating_moment()];
    if step <= 0 {
        because!(turn, "was checked by its umbrella");
        turn.lemming.y += step;
    } else if turn.sink(step) < step {
        because!(turn, "found the floor, so landed");
        turn.change_to(Action::Walker);
        return Triggers::Test;
    } else {
        because!(turn, "found no floor, so floated down {step}");
    }
    if turn.falls_off_bottom() { Triggers::Skip } else { Triggers::Test }
}
