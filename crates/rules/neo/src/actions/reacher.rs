//! A reacher jumps straight up for a ceiling to shimmy along.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::turn::{Turn, because};

/// For each pose.
const LIFT: [i32; 8] = [0, 3, 2, 2, 1, 1, 1, 0];

pub fn update(turn: &mut Turn<impl Observer>) {
    let pose = usize::from(turn.lemming.pose);
    if turn.is_any_solid(0, -8..=-5) || pose == 1 && turn.is_solid(0, -9) {
        because!(turn, "had no room to jump for the ceiling");
        turn.change_to(Action::Faller);
    } else if let Some(gap) = (0..=LIFT[pose]).find(|gap| turn.is_solid(0, -10 - gap)) {
        because!(turn, "caught hold of the ceiling");
        turn.lemming.y -= gap + 1;
        turn.change_to(Action::Shimmier);
    } else if pose == LIFT.len() - 1 {
        because!(turn, "found no ceiling within reach, so fell");
        turn.change_to(Action::Faller);
    } else {
        because!(turn, "reached for the ceiling");
        turn.lemming.y -= LIFT[pose];
    }
}
