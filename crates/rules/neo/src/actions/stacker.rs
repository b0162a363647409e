//! A stacker stands still and piles eight bricks just ahead of it.

use lemmus_engine::Observer;

use super::builder::{go_on_or_shrug, stop, warn_of_last_bricks};
use crate::masks;
use crate::turn::{STACKER_BRICKS, Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    match turn.lemming.pose {
        7 => {
            because!(turn, "laid a brick");
            turn.lemming.has_laid = has_room(turn);
            turn.build(&masks::STACKER_BRICK, row(turn));
            warn_of_last_bricks(turn);
        }
        0 => {
            turn.lemming.count -= 1;
            // The first brick may be wasted on a bump in the floor.
            if turn.lemming.has_laid || turn.lemming.count == STACKER_BRICKS - 1 && has_room(turn) {
                go_on_or_shrug(turn);
            } else {
                stop(turn, "had no room for that brick");
            }
        }
        _ => {}
    }
}

fn row(turn: &Turn<impl Observer>) -> i32 {
    i32::from(turn.lemming.count) - 9 + i32::from(turn.lemming.has_low_stack)
}

fn has_room(turn: &mut Turn<impl Observer>) -> bool {
    turn.is_any_air(1..=3, row(turn))
}
