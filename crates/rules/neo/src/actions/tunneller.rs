//! The basher and the fencer. Each cuts in four strokes, decides whether to go on, and advances a pixel in an act.

use std::ops::RangeInclusive;

use lemmus_engine::{Observer, TwoWay, Unobserved};

use crate::action::Action;
use crate::effort::Operation;
use crate::masks;
use crate::tool::{Obstacle, Tool};
use crate::turn::{DROP, Turn, because};

const LOOK_AHEAD: i32 = 14;
/// The poses of the second half of a stroke. A fencer does not move in the last.
const ADVANCING: RangeInclusive<u8> = 11..=15;

pub fn update(turn: &mut Turn<impl Observer>) {
    match turn.lemming.pose {
        pose @ 2..=5 => {
            let (tool, masks) = kit(turn);
            because!(turn, "cut part {} of its stroke", pose - 1);
            turn.cut(tool, &masks[usize::from(pose) - 2]);
            if pose == 5 && !goes_on(turn) {
                because!(turn, "found nothing more to cut within {LOOK_AHEAD} pixels, so walked on");
                turn.change_to(Action::Walker);
            }
        }
        pose if ADVANCING.contains(&pose) => advance(turn),
        _ => {}
    }
}

fn is_fencer(turn: &Turn<impl Observer>) -> bool {
    turn.lemming.action == Action::Fencer
}

fn kit(turn: &Turn<impl Observer>) -> (Tool, &'static [TwoWay; 4]) {
    if is_fencer(turn) { (Tool::Rising, &masks::FENCER) } else { (Tool::Basher, &masks::BASHER) }
}

/// It also goes on if it is about to be turned, so that a tunnel to steel ends the same way wherever it began.
fn goes_on(turn: &mut Turn<impl Observer>) -> bool {
    let (tool, _) = kit(turn);
    let has_work = (1..=LOOK_AHEAD).any(|ahead| turn.can_cut(tool, ahead, -6) || turn.can_cut(tool, ahead, -5));
    if has_work && (!is_fencer(turn) || turn.lemming.is_fresh) {
        return true;
    }
    let trial = try_two_strokes(turn);
    trial.turns || has_work && trial.rises
}

#[derive(Default)]
struct TwoStrokes {
    turns: bool,
    rises: bool,
}

/// Lets a copy go on, and then undoes what it cut.
fn try_two_strokes(turn: &mut Turn<impl Observer>) -> TwoStrokes {
    let (lemming, terrain, (tool, masks)) = (turn.lemming, turn.world.terrain.clone(), kit(turn));
    turn.world.work.spend(Operation::Trial, 1);
    let copy = &mut Turn { lemming, world: turn.world, events: &mut Vec::new(), observer: &mut Unobserved };
    let mut trial = TwoStrokes::default();
    for (index, pose) in ADVANCING.chain(ADVANCING).enumerate() {
        if index == ADVANCING.len() {
            for mask in masks {
                copy.cut(tool, mask);
            }
        }
        copy.lemming.pose = pose;
        advance(copy);
        trial.rises |= copy.lemming.y < lemming.y;
        if copy.lemming.action != lemming.action {
            trial.turns = copy.lemming.direction != lemming.direction && copy.lemming.action != Action::Dehoister;
            break;
        }
    }
    turn.world.terrain = terrain;
    trial
}

fn advance(turn: &mut Turn<impl Observer>) {
    let (is_fencer, pose) = (is_fencer(turn), turn.lemming.pose);
    if is_fencer && pose == *ADVANCING.end() {
        turn.lemming.is_fresh = false;
        return;
    } else if turn.can_slide_off(0, 0) {
        return turn.let_itself_down();
    }
    turn.lemming.move_by(1, 0);
    let mut ground = turn.ground(0);
    let mounts_own_slope = is_fencer && matches!(pose, 11 | 13) && ground == -1;
    if mounts_own_slope {
        turn.lemming.y -= 1;
        ground = 0;
    }

    if ground > if is_fencer { 0 } else { 2 } {
        because!(turn, "found the floor at least {ground} lower, so stopped");
        turn.lemming.y += ground;
        turn.change_to(if ground == DROP { Action::Faller } else { Action::Walker });
    } else if let Err(obstacle) = follow_ground(turn, ground) {
        turn.strike(obstacle);
        turn.lemming.move_by(-1, mounts_own_slope.into());
        turn.give_up();
    }
}

fn follow_ground(turn: &mut Turn<impl Observer>, ground: i32) -> Result<(), Obstacle> {
    check_wall(turn, 0, if ground < -2 { 0 } else { ground })?;
    if ground >= 0 || ground >= -2 && !is_steep(turn, ground) {
        because!(turn, "moved on in its tunnel");
        turn.lemming.y += ground;
        return Ok(());
    }
    if ground >= -2 {
        check_wall(turn, 1, 2)?;
    }
    because!(turn, "met uncut ground, so waited for its next stroke");
    turn.lemming.move_by(-1, 0);
    Ok(())
}

fn check_wall(turn: &mut Turn<impl Observer>, ahead: i32, below: i32) -> Result<(), Obstacle> {
    let (tool, _) = kit(turn);
    let mut heights = 3..=if is_fencer(turn) { 3 } else { 5 };
    heights.find_map(|height| turn.obstacle(tool, ahead, below - height)).map_or(Ok(()), Err)
}

/// Tells the foot of a wall from a bump, or from the steps of a staircase.
fn is_steep(turn: &mut Turn<impl Observer>, ground: i32) -> bool {
    if turn.is_solid(1, -2) {
        (ground == -2 || turn.is_solid(1, -1)) && (turn.is_solid(1, -3) || turn.is_solid(2, -2) && turn.is_solid(2, -3))
    } else {
        turn.is_solid(1, -1) && (-3..=-1).all(|below| turn.is_solid(2, below))
    }
}
