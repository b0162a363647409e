//! A walker steps first and looks afterwards, and only at the column that it is now in.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::setup::Ability;
use crate::turn::{DROP, Turn, WALL, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    let is_held = std::mem::take(&mut turn.lemming.is_held);
    if turn.can_slide_off(0, 0) {
        return turn.let_itself_down();
    }
    turn.lemming.move_by(1, 0);
    match turn.ground(0) {
        ground if ground == -WALL => meet_wall(turn, is_held),
        ground @ ..-2 => {
            because!(turn, "stepped into a ledge {} high, so began to scramble up", -ground);
            turn.change_to(Action::Ascender);
            turn.lemming.y -= 2;
        }
        0 => because!(turn, "found level floor, so walked on"),
        ground @ ..0 => {
            because!(turn, "found the floor {} higher, so stepped up", -ground);
            turn.lemming.y += ground;
        }
        ground => go_down(turn, ground),
    }
}

fn meet_wall(turn: &mut Turn<impl Observer>, is_held: bool) {
    if turn.lemming.can(Ability::Climb) {
        because!(turn, "stepped into a wall at least {WALL} high, so began to climb");
        return turn.change_to(Action::Climber);
    }
    because!(turn, "stepped into a wall at least {WALL} high, so turned");
    turn.lemming.turn();
    turn.lemming.move_by(i32::from(!is_held), 0);
    if let ground @ 1.. = turn.ground(0) {
        go_down(turn, ground);
    }
}

fn go_down(turn: &mut Turn<impl Observer>, ground: i32) {
    turn.lemming.y += ground;
    if ground == DROP {
        because!(turn, "found no floor within {} pixels, so began to fall", DROP - 1);
        turn.change_to(Action::Faller);
    } else {
        because!(turn, "found the floor {ground} lower, so stepped down");
    }
}
