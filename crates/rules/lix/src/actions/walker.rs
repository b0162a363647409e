//! Walkers and runners. Unlike a lemming, a lix looks before she steps, and so never enters a wall.

use lemmus_engine::{Frame, Observer, Rect};

use super::{ascender, climber, faller};
use crate::activity::Activity;
use crate::column::{Column, FLOOR};
use crate::turn::{STEP, Turn};

/// The least height that stops her.
pub const WALL: i32 = 13;
/// The least height that she has to pull herself up.
pub const LEDGE: i32 = 6;
pub const DEEPEST_STEP: i32 = 6;
/// How far down she looks for a floor. One that is a little too deep shortens her fall.
const DEEPEST_LOOK: i32 = 9;
const LOOP_START: i8 = 3;
const LOOP_END: i8 = 10;

pub fn walk(turn: &mut Turn<impl Observer>) {
    let pose = next_pose(turn.lix.pose);
    turn.lix.pose = pose;
    stride(turn, pose);
}

#[inline(always)]
pub fn next_pose(pose: i8) -> i8 {
    if pose == LOOP_END { LOOP_START } else { pose + 1 }
}

pub fn pose_after(pose: i8, frames: Frame) -> i8 {
    let in_loop = i64::from(pose - LOOP_START) + i64::from(frames);
    LOOP_START + (in_loop % i64::from(LOOP_END + 1 - LOOP_START)) as i8
}

/// The positions from which a walker who cannot climb may look into an area.
pub fn within_sight_of(area: Rect) -> Rect {
    let (left, top) = (area.x - STEP - 1, area.y - (FLOOR + DEEPEST_LOOK - 1));
    Rect::new(left, top, area.width + 2 * STEP + 1, area.height + WALL + DEEPEST_LOOK - 1)
}

pub fn run(turn: &mut Turn<impl Observer>) {
    let pose = turn.advance_in_loop(6, 1);
    let facing = turn.lix.facing;
    stride(turn, pose);
    if matches!(turn.lix.activity, Activity::Runner) && turn.lix.facing == facing {
        stride(turn, pose);
    }
}

#[inline(always)]
fn stride(turn: &mut Turn<impl Observer>, pose: i8) {
    // Only the walker skill leads to pose 0, and it makes her pause.
    if pose != 0 {
        let ahead = turn.column(STEP);
        let rise = rise(turn, ahead);
        if rise < WALL {
            turn.step();
            if !turn.lix.blocked.is_pinned() {
                return follow_floor(turn, ahead, rise);
            }
        } else if turn.lix.abilities.climbs && !turn.column(0).any_solid(turn, -12..=-1) {
            turn.explain(format_args!("met a wall at least {WALL} high, so began to climb"));
            return climber::begin(turn);
        } else {
            turn.explain(format_args!("met a wall at least {WALL} high, so turned"));
            turn.turn_round();
        }
    }
    stand(turn);
}

#[inline(never)]
fn stand(turn: &mut Turn<impl Observer>) {
    let here = turn.column(0);
    let rise = rise(turn, here);
    follow_floor(turn, here, rise);
}

#[inline(always)]
fn rise(turn: &mut Turn<impl Observer>, column: Column) -> i32 {
    if column.is_solid(turn, FLOOR - 1) { 1 + column.solid_upwards(turn, FLOOR - 2, WALL - 1) } else { 0 }
}

#[inline(always)]
fn follow_floor(turn: &mut Turn<impl Observer>, here: Column, rise: i32) {
    match rise {
        0 => match here.drop(turn, DEEPEST_LOOK) {
            0 => turn.explain(format_args!("found level floor")),
            drop @ ..=DEEPEST_STEP => {
                turn.explain(format_args!("found the floor {drop} lower, so stepped down"));
                turn.move_down(drop);
            }
            drop => {
                turn.explain(format_args!("found no floor within {DEEPEST_STEP}, so fell"));
                let fallen = if drop < DEEPEST_LOOK { drop - 4 } else { 2 };
                turn.move_down(fallen);
                faller::begin(turn, fallen);
            }
        },
        ..LEDGE => {
            turn.explain(format_args!("found the floor {rise} higher, so stepped up"));
            turn.move_up(rise);
        }
        LEDGE..WALL => {
            turn.explain(format_args!("met a ledge {rise} high, so began to pull herself up"));
            ascender::begin(turn);
        }
        _ => turn.explain(format_args!("is stuck inside the terrain")),
    }
}
