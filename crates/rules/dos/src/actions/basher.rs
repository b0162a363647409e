//! A basher's cycle is two strokes, each of four cuts and five steps.

use lemmus_engine::{Change, Observer};

use super::triggers::Triggers;
use crate::trigger_map::Cell;
use crate::turn::{Turn, because};
use crate::{Action, masks};

const STROKE: u32 = 16;

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    let phase = turn.lemming.phase();
    match phase % STROKE {
        cut @ 2..=5 => {
            because!(turn, "swung");
            let mask = masks::BASH[cut as usize - 2].facing(turn.lemming.direction);
            turn.edit(mask, turn.lemming.position(), Change::Removed);
            // Only the first stroke of the two looks for more to bash.
            if phase == 5 && !(8..=11).any(|ahead| turn.is_solid(turn.lemming.offset(ahead, -6))) {
                because!(turn, "found nothing more to bash 8 to 11 pixels ahead, so stopped");
                turn.change_to(Action::Walker);
            }
            Triggers::Skip
        }
        11..=15 => {
            step(turn);
            Triggers::Test
        }
        _ => Triggers::Skip,
    }
}

fn step(turn: &mut Turn<impl Observer>) {
    turn.lemming.step_forward();
    if !turn.world.is_within_sides(turn.lemming.x) {
        because!(turn, "reached the side of the level, so turned");
        return turn.turn_and_walk();
    }
    if turn.sink(3) == 3 {
        because!(turn, "stepped onto no floor, so began to fall");
        return turn.change_to(Action::Faller);
    }
    let ahead = turn.cell(turn.lemming.offset(8, -8));
    if ahead == Cell::STEEL || ahead.opposes(turn.lemming.direction) {
        because!(turn, "found {} ahead, so turned", if ahead == Cell::STEEL { "steel" } else { "arrows against it" });
        turn.strike(ahead);
        turn.turn_and_walk();
    } else {
        because!(turn, "stepped into its tunnel");
    }
}
