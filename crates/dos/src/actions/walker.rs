//! A walker steps first and looks afterwards, and only at the column that it is now in.

use lemmus_engine::Observer;

use super::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

/// The lowest wall that turns a walker.
const WALL: i32 = 7;
/// The lowest step that takes more than a frame.
const HIGH_STEP: i32 = 3;
/// The shallowest drop that starts a fall.
const DROP: i32 = 4;

#[inline(always)]
pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    turn.lemming.step_forward();
    if !turn.world.is_within_sides(turn.lemming.x) {
        because!(turn, "reached the side of the level, so turned");
        turn.lemming.turn();
        return Triggers::Test;
    }

    let feet = turn.feet();
    let column = turn.world.terrain.solid().column(feet.x, feet.y - WALL);
    let rise = (column << (64 - WALL)).leading_ones() as i32;
    let drop = (column >> WALL | 1 << DROP).trailing_zeros() as i32;
    if drop == 0 {
        turn.report_probes((-WALL.min(rise + 1)..=0).rev());
        go_up(turn, rise);
        return Triggers::Test;
    }

    turn.report_probes(0..DROP.min(drop + 1));
    turn.lemming.y += drop;
    if drop < DROP {
        because!(turn, "found the floor {drop} lower, so stepped down");
    } else {
        because!(turn, "found no floor within {} pixels, so began to fall", DROP - 1);
        turn.change_to(Action::Faller);
    }
    if turn.falls_off_bottom() { Triggers::Skip } else { Triggers::Test }
}

#[inline(always)]
fn go_up(turn: &mut Turn<impl Observer>, rise: i32) {
    if rise < HIGH_STEP {
        match rise {
            0 => because!(turn, "found level floor, so walked on"),
            _ => because!(turn, "found the floor {rise} higher, so stepped up"),
        }
        turn.lemming.y -= rise;
        turn.keep_below_ceiling();
    } else if rise < WALL {
        because!(turn, "stepped into a ledge {rise} high, so began to scramble up");
        turn.lemming.y -= 2;
        turn.change_to(Action::Ascender);
        turn.keep_below_ceiling();
    } else if turn.lemming.climbs {
        because!(turn, "stepped into a wall {} high, so began to climb", whole_wall(turn));
        turn.change_to(Action::Climber);
    } else {
        because!(turn, "stepped into a wall {} high, so turned", whole_wall(turn));
        turn.lemming.turn();
    }
}

/// For the explanation only: the walker itself stops looking at [`WALL`].
fn whole_wall(turn: &Turn<impl Observer>) -> usize {
    let feet = turn.feet();
    (0..feet.y).rev().take_while(|&y| turn.world.terrain.solid().get(feet.x, y)).count()
}
