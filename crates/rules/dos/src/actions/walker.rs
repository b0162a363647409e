//! A walker steps first and looks afterwards, and only at the column that it is now in.

use std::ops::Range;

use lemmus_engine::{Observer, Point};

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

/// The lowest wall that turns a walker.
pub const WALL: i32 = 7;
/// The lowest step that takes more than a frame.
const LEDGE: i32 = 3;
/// The shallowest drop that starts a fall.
const DROP: i32 = 4;
/// How far below the feet a surface can be for it to be simply stepped on.
pub const STEPS: Range<i32> = 1 - LEDGE..DROP;

/// How far below the feet the surface is, for each pattern of the pixels that a walker can see. Rough ground defeats
/// branch prediction, so one look-up is much quicker than telling up from down.
static SURFACE: [i8; 1 << (WALL + DROP)] = {
    let mut table = [0; 1 << (WALL + DROP)];
    let mut column = 0u32;
    while (column as usize) < table.len() {
        let drop = (column >> WALL | 1 << DROP).trailing_zeros() as i8;
        let rise = (column << (32 - WALL)).leading_ones() as i8;
        table[column as usize] = if drop > 0 { drop } else { -rise };
        column += 1;
    }
    table
};

/// How far below the feet the surface is, in a column that starts [`WALL`] above them.
#[inline(always)]
pub fn surface_in(column: u64) -> i32 {
    SURFACE[column as usize % SURFACE.len()].into()
}

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    turn.lemming.step_forward();
    if !turn.world.is_within_sides(turn.lemming.x) {
        because!(turn, "reached the side of the level, so turned");
        turn.lemming.turn();
        return Triggers::Test;
    }

    let feet = turn.feet();
    let surface = surface_in(turn.world.ground.column(feet.x, feet.y - WALL));
    if surface > 0 {
        turn.report_probes(0..DROP.min(surface + 1));
    } else {
        turn.report_probes(((surface - 1).max(-WALL)..=0).rev());
    }

    if STEPS.contains(&surface) { follow_ground(turn, surface) } else { leave_ground(turn, surface) }
}

fn follow_ground(turn: &mut Turn<impl Observer>, surface: i32) -> Triggers {
    match surface {
        0 => because!(turn, "found level floor, so walked on"),
        1.. => because!(turn, "found the floor {surface} lower, so stepped down"),
        _ => because!(turn, "found the floor {} higher, so stepped up", -surface),
    }
    turn.lemming.y += surface;
    // A step down is not checked against the ceiling.
    if surface <= 0 {
        turn.keep_below_ceiling();
    }
    Triggers::Test
}

fn leave_ground(turn: &mut Turn<impl Observer>, surface: i32) -> Triggers {
    if surface == DROP {
        because!(turn, "found no floor within {} pixels, so began to fall", DROP - 1);
        turn.lemming.y += DROP;
        turn.change_to(Action::Faller);
        return if turn.falls_off_bottom() { Triggers::Skip } else { Triggers::Test };
    }
    if surface > -WALL {
        because!(turn, "stepped into a ledge {} high, so began to scramble up", -surface);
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
    Triggers::Test
}

/// For the explanation only: the walker itself stops looking at [`WALL`].
fn whole_wall(turn: &Turn<impl Observer>) -> usize {
    let feet = turn.feet();
    (0..feet.y).rev().take_while(|&y| turn.world.ground.is_solid(Point::new(feet.x, y))).count()
}
