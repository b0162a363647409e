//! An exiter is saved only at the end of its animation, and only if time is not up by then.

use lemmus_engine::{Fate, Observer};

use crate::action::Action;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    if turn.world.is_time_up() {
        because!(turn, "was not home before time was up");
        let has_escaped_nuke = turn.lemming.fuse == 0 && turn.world.nuke.is_some_and(|it| turn.lemming.id.0 < it.next);
        turn.change_to(if has_escaped_nuke { Action::Ohnoer } else { Action::Sleeper });
    } else if turn.lemming.pose == 0 {
        because!(turn, "got home");
        turn.leave(Fate::Saved);
    }
}
