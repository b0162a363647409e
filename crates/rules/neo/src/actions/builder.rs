//! A builder lays a brick and steps onto it, twelve times. It never looks for floor.

use lemmus_engine::{Event, Observer};

use crate::action::Action;
use crate::masks;
use crate::turn::{Turn, because};

const WARNING_BRICKS: u8 = 3;

pub fn update(turn: &mut Turn<impl Observer>) {
    match turn.lemming.pose {
        9 => {
            because!(turn, "laid a brick");
            turn.build(&masks::BUILDER_BRICK, 0);
        }
        10 => warn_of_last_bricks(turn),
        0 => step_up(turn),
        _ => {}
    }
}

pub fn warn_of_last_bricks(turn: &mut Turn<impl Observer>) {
    if turn.lemming.count <= WARNING_BRICKS {
        turn.events.push(Event::BricksRunningOut(turn.lemming.id));
    }
}

fn step_up(turn: &mut Turn<impl Observer>) {
    let is_stalled = std::mem::take(&mut turn.lemming.is_stalled);
    turn.lemming.count -= 1;
    let has_more = turn.lemming.count > 0;
    if turn.is_solid(1, -2) {
        return stop(turn, "had no room for its first step");
    }
    if turn.is_solid(1, -3) || turn.is_solid(2, -2) || has_more && turn.is_solid(2, -10) {
        turn.lemming.move_by(1, -1);
        return stop(turn, "had no room for its second step");
    }
    if !is_stalled {
        turn.lemming.move_by(2, -1);
    }
    if turn.is_any_solid(0, -3..=-2) || turn.is_solid(1, -3) {
        stop(turn, "had no room for its legs");
    } else if has_more && turn.is_solid(1, -9) {
        stop(turn, "had no room for its head");
    } else {
        go_on_or_shrug(turn);
    }
}

pub fn stop(turn: &mut Turn<impl Observer>, why: &str) {
    because!(turn, "{why}, so turned");
    turn.give_up();
}

pub fn go_on_or_shrug(turn: &mut Turn<impl Observer>) {
    if turn.lemming.count == 0 {
        because!(turn, "had no bricks left, so shrugged");
        turn.change_to(Action::Shrugger);
    } else {
        because!(turn, "went on, with {} of its bricks left", turn.lemming.count);
    }
}
