//! A shimmier hangs from a ceiling 9 above its feet, and moves in every other act.

use lemmus_engine::{Fate, Observer};

use crate::action::Action;
use crate::setup::Ability;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    if turn.lemming.pose % 2 == 1 {
        return;
    }
    if let Some(height) = (0..=5).find(|height| turn.is_solid(1, -height) && !turn.is_solid(1, -height - 1)) {
        get_onto_ledge(turn, height);
    } else if turn.is_any_solid(1, -7..=-6) {
        because!(turn, "met a wall");
        if turn.lemming.can(Ability::Slide) {
            turn.lemming.move_by(1, 0);
            turn.change_to(Action::Slider);
        } else {
            turn.change_to(Action::Faller);
        }
    } else if !turn.is_solid(1, -9) && (turn.is_solid(1, -8) || !turn.is_solid(1, -10)) {
        because!(turn, "came to the end of the ceiling, so fell");
        turn.change_to(Action::Faller);
    } else {
        swing_on(turn);
    }
}

fn get_onto_ledge(turn: &mut Turn<impl Observer>, height: i32) {
    because!(turn, "met a ledge {height} above its feet, so got onto it");
    if height <= 2 {
        turn.lemming.move_by(1, -height);
        turn.change_to(Action::Walker);
    } else {
        turn.lemming.move_by(1, 4 - height);
        turn.change_to(Action::Hoister);
        turn.lemming.is_fresh = false;
        turn.lemming.set_pose(2);
    }
}

fn swing_on(turn: &mut Turn<impl Observer>) {
    because!(turn, "swung on along the ceiling");
    turn.lemming.move_by(1, 0);
    if turn.is_solid(0, -8) {
        turn.lemming.y += 1;
        if turn.is_grounded() {
            because!(turn, "was brought down to the floor");
            return turn.change_to(Action::Walker);
        }
    }
    turn.lemming.y -= i32::from(!turn.is_solid(0, -9));
    if turn.lemming.y >= turn.world.map().height + 8 {
        because!(turn, "passed the bottom of the level");
        turn.die(Fate::LeftTheMap);
    }
}
