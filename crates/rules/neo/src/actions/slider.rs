//! A dehoister lets itself over an edge, and goes on as a slider. Both face the wall, and are in its outer column.

use lemmus_engine::{Fate, Observer};

use crate::action::Action;
use crate::setup::Ability;
use crate::turn::{Turn, because};

/// How far above its feet a slider holds on.
const REACH: i32 = 7;

pub fn dehoist(turn: &mut Turn<impl Observer>) {
    match i32::from(turn.lemming.pose) {
        0 if turn.is_facing_out() => leave_map(turn),
        0 if turn.is_solid(0, -REACH) => turn.change_to(Action::Slider),
        0 => {
            because!(turn, "found no wall to slide down, so let go");
            turn.change_to(Action::Faller);
        }
        1 => {}
        pose => slip_twice(turn, [2 * pose - 3, 2 * pose - 2].map(|reach| reach.min(REACH))),
    }
}

pub fn slide(turn: &mut Turn<impl Observer>) {
    if turn.is_facing_out() {
        leave_map(turn);
    }
    slip_twice(turn, [REACH; 2]);
}

fn leave_map(turn: &mut Turn<impl Observer>) {
    because!(turn, "is on a wall at the edge of the level");
    turn.die(Fate::LeftTheMap);
}

fn slip_twice(turn: &mut Turn<impl Observer>, reaches: [i32; 2]) {
    let action = turn.lemming.action;
    for reach in reaches {
        slip(turn, reach);
        if turn.lemming.action != action {
            return;
        }
    }
    because!(turn, "slid down by 2");
}

fn slip(turn: &mut Turn<impl Observer>, reach: i32) {
    turn.lemming.y += 1;
    let has_foothold = has_wall(turn, 0);
    if has_foothold && !has_wall(turn, -1) {
        because!(turn, "found a floor within the wall, so walked on");
        turn.change_to(Action::Walker);
    } else if !has_wall(turn, -reach) {
        because!(turn, "came to the end of the wall, so fell");
        turn.change_to(Action::Faller);
    } else if has_foothold && turn.is_water(-1, 0) {
        because!(turn, "slid into water");
        turn.lemming.move_by(-1, 0);
        turn.turn_and_change_to(if turn.lemming.can(Ability::Swim) { Action::Swimmer } else { Action::Drowner });
    } else if has_foothold && turn.is_solid(-1, 0) {
        because!(turn, "reached the foot of the wall, so walked away");
        turn.lemming.move_by(-1, 0);
        turn.give_up();
    }
}

/// The edge that a dehoister grips holds even if its top pixel has been cut away.
fn has_wall(turn: &mut Turn<impl Observer>, below: i32) -> bool {
    turn.is_solid(0, below) || turn.lemming.grip == Some(turn.lemming.y + below) && turn.is_solid(0, below + 1)
}
