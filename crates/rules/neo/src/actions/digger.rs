//! A digger sinks by a row and clears the row above its feet, every eight acts.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::masks;
use crate::tool::Tool;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    if std::mem::take(&mut turn.lemming.is_fresh) {
        turn.cut(Tool::Digger, &masks::DIGGER_ROW);
        turn.lemming.pose = 0;
    }
    if !matches!(turn.lemming.pose, 0 | 8) {
        return;
    }
    turn.lemming.y += 1;
    // The outermost pixels are cut, but do not hold it up.
    let has_work = (-3..=3).any(|ahead| turn.can_cut(Tool::Digger, ahead, -1));
    turn.cut(Tool::Digger, &masks::DIGGER_ROW);
    if let Some(obstacle) = turn.obstacle(Tool::Digger, 0, 0) {
        turn.strike(obstacle);
        turn.change_to(Action::Walker);
    } else if has_work {
        because!(turn, "dug a row");
    } else {
        because!(turn, "found nothing more to dig, so fell");
        turn.change_to(Action::Faller);
    }
}
