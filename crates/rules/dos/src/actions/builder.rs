//! A builder lays a brick and steps onto it, twelve times. It never looks for floor.

use lemmus_engine::{Change, Event, Observer};

use super::triggers::Triggers;
use crate::turn::{Turn, because};
use crate::{Action, masks};

const WARNING_BRICKS: u8 = 3;

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    match (turn.lemming.phase(), turn.lemming.bricks) {
        // The DOS program lays its fourth brick twice, which shows if the first was cut away in between.
        (9, _) | (10, 9) => {
            because!(turn, "laid a brick");
            turn.edit(masks::BRICK.facing(turn.lemming.direction), turn.lemming.position(), Change::Added);
            return Triggers::Skip;
        }
        (10, ..=WARNING_BRICKS) => turn.events.push(Event::BricksRunningOut(turn.lemming.id)),
        (0, _) => {
            step_up(turn);
            if turn.lemming.action != Action::Builder {
                turn.keep_below_ceiling();
            }
        }
        _ => {}
    }
    Triggers::Test
}

fn step_up(turn: &mut Turn<impl Observer>) {
    turn.lemming.step_forward();
    turn.lemming.y -= 1;
    if is_at_side(turn) || turn.is_solid(turn.lemming.offset(0, -1)) {
        return stop(turn, "had no room for its first step");
    }
    turn.lemming.step_forward();
    if turn.is_solid(turn.lemming.offset(0, -1)) {
        return stop(turn, "had no room for its second step");
    }
    turn.lemming.bricks -= 1;
    if turn.lemming.bricks == 0 {
        because!(turn, "had no bricks left, so shrugged");
        turn.change_to(Action::Shrugger);
    } else if is_at_side(turn) || turn.is_solid(turn.lemming.offset(2, -9)) {
        stop(turn, "had no room for its head");
    } else if turn.lemming.is_too_high() {
        because!(turn, "came too near the top of the level, so walked on");
        turn.change_to(Action::Walker);
    } else {
        because!(turn, "stepped onto its brick, with {} left", turn.lemming.bricks);
    }
}

/// Unlike anyone else, a builder may not stand in column 0.
fn is_at_side(turn: &Turn<impl Observer>) -> bool {
    turn.lemming.x == 0 || !turn.world.is_within_sides(turn.lemming.x)
}

fn stop(turn: &mut Turn<impl Observer>, why: &str) {
    because!(turn, "{why}, so turned");
    turn.turn_and_walk();
}
