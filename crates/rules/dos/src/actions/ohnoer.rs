//! An ohnoer is about to explode. It can still fall, and an exit, trap, fire or water takes it first.

use lemmus_engine::Observer;

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if turn.lemming.has_shown_all_pictures() {
        because!(turn, "finished saying \"oh no\"");
        turn.change_to(Action::Explosion);
        return Triggers::Skip;
    }
    let depth = turn.sink(3);
    if depth > 0 {
        because!(turn, "had no floor, so sank {depth}");
    } else {
        because!(turn, "found solid ground at its feet, so stayed to say \"oh no\"");
    }
    if turn.falls_off_bottom() { Triggers::Skip } else { Triggers::Test }
}
