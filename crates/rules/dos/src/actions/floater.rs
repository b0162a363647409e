//! A floater's umbrella opens with a jerk, and then lets it down two pixels a frame.

use lemmus_engine::Observer;

use super::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

/// For each of its first frames; the second half then repeats.
const STEPS: [i32; 16] = [3, 3, 3, 3, -1, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2];
const PICTURES: [u8; 16] = [1, 2, 3, 5, 5, 5, 5, 5, 5, 6, 7, 7, 6, 5, 4, 4];

fn moment(age: u32) -> usize {
    let elapsed = age as usize - 1;
    if elapsed < 8 { elapsed } else { 8 + elapsed % 8 }
}

pub fn picture(age: u32) -> u8 {
    if age == 0 { 0 } else { PICTURES[moment(age)] }
}

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    let step = STEPS[moment(turn.lemming.age)];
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
