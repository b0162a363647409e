//! A climber's position is inside the wall. It looks up in the first half of its poses, and rises in the second.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::setup::Ability;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    match i32::from(turn.lemming.pose) {
        pose @ ..=3 => look_up(turn, pose),
        pose => rise(turn, pose),
    }
}

fn look_up(turn: &mut Turn<impl Observer>, pose: i32) {
    let is_fresh = turn.lemming.is_fresh;
    let bumps = turn.is_solid(-1, -6 - pose) || !is_fresh && turn.is_solid(-1, -5 - pose);
    if bumps && (pose > 0 || turn.is_solid(-1, -7)) {
        if !is_fresh {
            turn.lemming.y += 3 - pose;
        }
        if turn.lemming.can(Ability::Slide) {
            turn.lemming.y -= 1;
        }
        let_go(turn);
        if turn.lemming.action == Action::Faller {
            turn.lemming.fallen += 1;
        }
    } else if !turn.is_solid(0, -7 - pose) {
        because!(turn, "found the top of the wall, so began to pull itself up");
        if !(is_fresh && pose == 1) {
            turn.lemming.y += 2 - pose;
            turn.lemming.is_fresh = false;
        }
        turn.change_to(Action::Hoister);
    }
}

fn rise(turn: &mut Turn<impl Observer>, pose: i32) {
    turn.lemming.is_fresh = false;
    if turn.is_solid(-1, -8) && (pose < 7 || turn.is_solid(0, -8)) {
        let_go(turn);
    } else {
        because!(turn, "had room above, so climbed a pixel");
        turn.lemming.y -= 1;
    }
}

fn let_go(turn: &mut Turn<impl Observer>) {
    if turn.lemming.can(Ability::Slide) {
        because!(turn, "met an overhang, so began to slide down");
        turn.change_to(Action::Slider);
    } else {
        because!(turn, "met an overhang, so fell off");
        turn.lemming.move_by(-1, 0);
        turn.turn_and_change_to(Action::Faller);
    }
}
