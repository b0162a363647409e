//! A swimmer keeps to the surface, dives under shallow walls, and climbs out at a bank.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::setup::Ability;
use crate::turn::{Turn, WALL, because};

const DEEPEST_DIVE: i32 = 4;

pub fn update(turn: &mut Turn<impl Observer>) {
    turn.lemming.move_by(1, 0);
    let (is_in_water, ground) = (turn.is_water(0, 0), turn.ground(0));
    if !is_in_water && ground > 0 {
        because!(turn, "came to the end of the water");
        turn.lemming.y += 1;
        turn.change_to(if ground == 1 { Action::Walker } else { Action::Faller });
    } else if ground >= -1 && turn.has_open_water_above() {
        because!(turn, "had water above, so rose");
        turn.lemming.y -= 1;
    } else if ground == -WALL {
        meet_wall(turn);
    } else if ground <= -3 {
        because!(turn, "reached a bank {} high, so began to scramble up", -ground);
        turn.change_to(Action::Ascender);
        turn.lemming.y -= 2;
    } else if ground < 0 || !is_in_water {
        because!(turn, "reached the shore");
        turn.change_to(Action::Walker);
        turn.lemming.y += ground;
    } else {
        because!(turn, "swam on");
    }
}

fn meet_wall(turn: &mut Turn<impl Observer>) {
    if let Some(depth) = (1..=DEEPEST_DIVE).find(|&below| !turn.is_solid(0, below)) {
        dive(turn, depth);
    } else if turn.lemming.can(Ability::Climb) && !turn.is_water(0, -1) {
        because!(turn, "swam into a wall, so began to climb");
        turn.change_to(Action::Climber);
    } else {
        because!(turn, "swam into a wall too deep to dive under, so turned");
        turn.lemming.turn();
        turn.lemming.move_by(1, 0);
    }
}

fn dive(turn: &mut Turn<impl Observer>, depth: i32) {
    because!(turn, "dived {depth} under a wall");
    let dry_pixels = (2..=depth).rev().take_while(|&below| !turn.is_water(0, below)).count();
    turn.lemming.y += depth;
    if !turn.is_water(0, 0) {
        because!(turn, "found no water there, so fell");
        turn.change_to(Action::Faller);
        turn.lemming.set_fallen(dry_pixels as i16);
    }
}
