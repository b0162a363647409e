//! A glider goes forward as it sinks. Updrafts lift it, and it turns at walls.

use lemmus_engine::Observer;

use super::floater;
use crate::action::Action;
use crate::shove;
use crate::trigger_map::Trigger;
use crate::turn::{Turn, because};

/// The highest step that it lands on rather than turning.
const STEP: i32 = 4;
/// The least wall below its feet that it cannot slip under.
const SHUTTING_DEPTH: i32 = 4;

pub fn update(turn: &mut Turn<impl Observer>) {
    let pose = turn.lemming.pose;
    let mut sink = floater::sink(pose, 1);
    if turn.is_in(Trigger::Updraft) {
        sink -= 1;
        if pose >= 9 && pose % 2 == 1 && !turn.is_solid(1, sink - 1) && !has_roof(turn, -1) {
            sink -= 1;
        }
    }
    turn.lemming.move_by(1, sink.min(0));

    let ground = turn.ground(0);
    if ground < -STEP {
        meet_wall(turn);
    } else if ground < 0 {
        because!(turn, "glided into a step {} high, so landed on it", -ground);
        turn.lemming.y += ground;
        turn.announce(Action::Walker);
    } else if sink > 0 {
        floater::come_down(turn, sink);
    } else {
        because!(turn, "glided on without sinking");
        if turn.is_in(Trigger::Updraft) {
            duck_under_roof(turn);
        }
    }
}

fn has_roof(turn: &mut Turn<impl Observer>, below: i32) -> bool {
    !turn.is_any_air(-1..=1, below - 12)
}

fn duck_under_roof(turn: &mut Turn<impl Observer>) {
    for _ in 0..3 {
        if !has_roof(turn, 0) {
            return;
        }
        because!(turn, "was pressed down by the roof");
        turn.lemming.y += 1;
        if turn.is_grounded() {
            return turn.announce(Action::Walker);
        }
    }
}

/// How far down it must go to pass under the wall in a column, if it can.
fn way_under(turn: &mut Turn<impl Observer>, ahead: i32) -> Option<i32> {
    let depth = (0..SHUTTING_DEPTH).find(|&below| !turn.is_solid(ahead, below))?;
    (!turn.is_any_solid(ahead - 1, 0..=depth - 1)).then_some(depth)
}

fn meet_wall(turn: &mut Turn<impl Observer>) {
    if let Some(depth) = way_under(turn, 0) {
        because!(turn, "slipped under a wall, {depth} lower");
        turn.lemming.y += depth;
        return;
    }
    because!(turn, "glided into a wall, so turned");
    turn.lemming.move_by(-1, 0);
    turn.lemming.turn();
    if !is_in_shaft(turn) {
        return;
    }
    because!(turn, "has no room to glide either way");
    if turn.is_in(Trigger::Updraft) {
        turn.lemming.y -= i32::from(!turn.is_solid(0, -2));
    } else if turn.is_grounded() {
        turn.announce(Action::Walker);
    } else {
        turn.lemming.y += 1;
    }
}

fn is_in_shaft(turn: &mut Turn<impl Observer>) -> bool {
    let back = turn.lemming.direction.opposite();
    turn.ground(1) < -STEP && way_under(turn, 1).is_none()
        || (1..=3).all(|below| turn.is_solid(1, below) || shove::has_push(turn, turn.lemming.offset(1, below), back))
}
