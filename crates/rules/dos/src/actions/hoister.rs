//! A hoister pulls itself over the top of a wall, without looking.

use lemmus_engine::Observer;

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if turn.lemming.age <= 4 {
        because!(turn, "pulled itself up 2");
        turn.lemming.y -= 2;
    } else if turn.lemming.has_shown_all_pictures() {
        because!(turn, "stood up on top of the wall");
        turn.change_to(Action::Walker);
    } else {
        return Triggers::Skip;
    }
    turn.keep_below_ceiling();
    Triggers::Test
}
