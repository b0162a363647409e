//! A hoister pulls itself onto the top of a wall, whatever is in the way.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    match turn.lemming.pose {
        0 => turn.change_to(Action::Walker),
        pose @ 1..=4 => {
            because!(turn, "pulled itself up");
            turn.lemming.y -= if pose == 1 && turn.lemming.is_fresh { 1 } else { 2 };
        }
        _ => {}
    }
}
