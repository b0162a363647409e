//! Building a level bridge. She never checks that she has a floor.

use lemmus_engine::{Mask, Observer, TwoWay};

use super::fallback;
use crate::activity::{Activity, Platformer};
use crate::bricks::Bricks;
use crate::edits::{Edit, facing_right};
use crate::lix::Lix;
use crate::turn::Turn;

/// The first brick lies on the floor, and she climbs onto it. The others go on from its end.
static FIRST_BRICK: TwoWay = facing_right(Mask::rectangle(0, 0, 8, 2));
static LATER_BRICK: TwoWay = facing_right(Mask::rectangle(4, 2, 6, 2));

const LAYING_FIRST_BRICK: i8 = 2;
const LOOP_START: i8 = 10;
const LOOP_END: i8 = 25;
/// The pose in which a shrugging platformer gets off her knees.
const STANDING_UP: i8 = 9;

pub fn begin(turn: &mut Turn<impl Observer>) {
    let is_still_kneeling = matches!(turn.lix.activity, Activity::PlatformShrugger) && turn.lix.pose < STANDING_UP;
    turn.switch(Activity::Platformer(Platformer { bricks: Bricks::FULL }), if is_still_kneeling { 16 } else { 0 });
}

pub fn is_kneeling(platformer: &Lix) -> bool {
    platformer.pose > 5
}

pub fn stand_up(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::PlatformShrugger, STANDING_UP);
}

pub fn act(mut platformer: Platformer, turn: &mut Turn<impl Observer>) {
    if turn.lix.blocked.turned {
        turn.explain(format_args!("laid a free brick in her new direction"));
        lay_brick(turn);
    }
    let has_looped = turn.lix.pose == LOOP_END;
    match turn.advance_in_loop(LOOP_END, LOOP_START) {
        LAYING_FIRST_BRICK | 18 => {
            lay_brick(turn);
            turn.use_brick(&mut platformer.bricks);
            turn.lix.activity = Activity::Platformer(platformer);
        }
        5 if [6, 8, 10].into_iter().all(|ahead| is_obstacle(turn, ahead, -1)) => {
            turn.explain(format_args!("has no room for a second brick, so stopped"));
            fallback::walk(turn);
        }
        7 => {
            if turn.is_solid(0, -1) {
                give_up(turn);
            } else {
                turn.move_up(2);
            }
            // Lix does this even if she has just given up.
            shuffle(turn);
        }
        8 | 22..=24 => shuffle(turn),
        LOOP_START if has_looped => start_next_brick(platformer, turn),
        _ => {}
    }
}

fn start_next_brick(mut platformer: Platformer, turn: &mut Turn<impl Observer>) {
    if !platformer.bricks.restock() {
        turn.explain(format_args!("has no bricks left, so shrugged"));
        return turn.switch(Activity::PlatformShrugger, 0);
    }
    turn.lix.activity = Activity::Platformer(platformer);
    if [2, 4, 6].into_iter().all(|ahead| is_obstacle(turn, ahead, 1)) {
        give_up(turn);
    }
}

fn lay_brick(turn: &mut Turn<impl Observer>) {
    let brick = if turn.lix.pose == LAYING_FIRST_BRICK { &FIRST_BRICK } else { &LATER_BRICK };
    turn.queue(Edit::Add(brick.facing(turn.lix.facing)));
}

fn shuffle(turn: &mut Turn<impl Observer>) {
    if is_obstacle(turn, 2, 1) { give_up(turn) } else { turn.step() }
}

fn give_up(turn: &mut Turn<impl Observer>) {
    turn.explain(format_args!("met terrain in her way, so stood up"));
    stand_up(turn);
}

/// A lone solid pixel is no obstacle. It must have more behind it or above it.
fn is_obstacle(turn: &mut Turn<impl Observer>, ahead: i32, row: i32) -> bool {
    turn.is_solid(ahead, row)
        && ([2, 4].into_iter().all(|more| turn.is_solid(ahead + more, row))
            || [-2, 0, 2].into_iter().any(|more| turn.is_solid(ahead + more, row - 2)))
}
