//! A platformer lays its bricks in the row of its own floor, and goes three pixels for each.

use lemmus_engine::Observer;

use super::builder::{go_on_or_shrug, stop, warn_of_last_bricks};
use crate::masks;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    let pose = turn.lemming.pose;
    match pose {
        9 => {
            because!(turn, "laid a brick");
            turn.lemming.has_laid = can_lay(turn);
            turn.build(&masks::PLATFORMER_BRICK, 0);
        }
        10 => warn_of_last_bricks(turn),
        15 if !turn.lemming.has_laid => stop(turn, "had no room for that brick"),
        15 if is_barred(turn, 2) => stop_after(turn, 1),
        15 => turn.lemming.move_by(i32::from(!turn.lemming.is_stalled), 0),
        0 => step_on(turn),
        _ => {}
    }
}

pub fn can_lay(turn: &mut Turn<impl Observer>) -> bool {
    turn.is_any_air(0..=5, 0) && !turn.is_solid(1, -1) && !turn.is_solid(2, -1)
}

fn is_barred(turn: &mut Turn<impl Observer>, ahead: i32) -> bool {
    turn.is_any_solid(ahead, -2..=-1)
}

fn stop_after(turn: &mut Turn<impl Observer>, pixels: i32) {
    turn.lemming.move_by(pixels, 0);
    stop(turn, "met ground above its platform");
}

fn step_on(turn: &mut Turn<impl Observer>) {
    let is_stalled = std::mem::take(&mut turn.lemming.is_stalled);
    if turn.lemming.count > 1
        && let Some(barred) = (2..=3).find(|&ahead| is_barred(turn, ahead))
    {
        return stop_after(turn, barred - 1);
    }
    if !is_stalled {
        turn.lemming.move_by(2, 0);
    }
    turn.lemming.count -= 1;
    if turn.lemming.count == 0 && turn.is_solid(0, -1) {
        turn.lemming.move_by(-1, 0);
    }
    go_on_or_shrug(turn);
}
