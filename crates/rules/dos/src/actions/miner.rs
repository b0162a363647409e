//! A miner's cycle is one swing, which takes it four pixels on and two down.

use lemmus_engine::{Change, Observer};

use super::triggers::Triggers;
use crate::trigger_map::Cell;
use crate::turn::{Turn, because};
use crate::{Action, Quirk, masks};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    match turn.lemming.phase() {
        cut @ (1 | 2) => {
            because!(turn, "swung its pick");
            let mask = masks::MINE[cut as usize - 1].facing(turn.lemming.direction);
            turn.edit(mask, turn.lemming.position(), Change::Removed);
            Triggers::Skip
        }
        3 => step(turn, 1),
        15 => step(turn, 0),
        0 => {
            because!(turn, "moved down 1 for its next swing");
            turn.lemming.y += 1;
            if turn.falls_off_bottom() { Triggers::Skip } else { Triggers::Test }
        }
        _ => Triggers::Skip,
    }
}

fn step(turn: &mut Turn<impl Observer>, down: i32) -> Triggers {
    for _ in 0..2 {
        turn.lemming.step_forward();
        if !turn.world.is_within_sides(turn.lemming.x) {
            because!(turn, "reached the side of the level, so turned");
            turn.turn_and_walk();
            return Triggers::Test;
        }
    }
    turn.lemming.y += down;
    if down > 0 && turn.falls_off_bottom() {
        return Triggers::Skip;
    }

    if !turn.has_floor() {
        because!(turn, "stepped onto no floor, so began to fall");
        turn.change_to(Action::Faller);
    } else if let Some(obstacle) = obstacle_underfoot(turn) {
        because!(turn, "stepped onto {obstacle}, so turned");
        turn.strike(turn.world.triggers.get(turn.lemming.position()));
        turn.turn_and_walk();
    } else {
        because!(turn, "stepped down its tunnel");
    }
    Triggers::Test
}

fn obstacle_underfoot(turn: &mut Turn<impl Observer>) -> Option<&'static str> {
    match turn.cell(turn.lemming.position()) {
        Cell::STEEL => Some("steel"),
        cell if cell.opposes(turn.lemming.direction) => Some("arrows against it"),
        Cell::RIGHT_ARROWS if turn.world.quirks.has(Quirk::MinerArrowFault) => {
            Some("right arrows, which by a fault stop every miner")
        }
        _ => None,
    }
}
