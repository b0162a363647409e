//! A shrugger has run out of bricks, and waits a moment for more.

use lemmus_engine::Observer;

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if !turn.lemming.has_shown_all_pictures() {
        return Triggers::Skip;
    }
    because!(turn, "finished shrugging");
    turn.change_to(Action::Walker);
    Triggers::Test
}
