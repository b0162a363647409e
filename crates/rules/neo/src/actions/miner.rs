//! A miner cuts in two strokes, and then takes two steps of two across and one down.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::masks;
use crate::tool::{Obstacle, Tool};
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    match turn.lemming.pose {
        pose @ (1 | 2) => {
            because!(turn, "cut part {pose} of its stroke");
            turn.cut(Tool::Miner, &masks::MINER[usize::from(pose) - 1]);
        }
        3 | 15 => advance(turn),
        _ => {}
    }
}

fn advance(turn: &mut Turn<impl Observer>) {
    if turn.can_slide_off(0, 0) {
        turn.let_itself_down();
    } else if turn.can_slide_off(1, 1) {
        turn.lemming.move_by(1, 1);
        turn.let_itself_down();
    } else if let Some(obstacle) = obstacle_at_feet(turn) {
        balk(turn, 0, obstacle);
    } else if !turn.is_any_solid(1, 0..=2) {
        fall(turn, 1);
        turn.lemming.fallen += 1;
    } else if let Some(obstacle) = turn.obstacle(Tool::Miner, 2, -1) {
        balk(turn, 1, obstacle);
    } else if !turn.is_solid(2, 1) {
        fall(turn, 2);
    } else if let Some(obstacle) = turn.obstacle(Tool::Miner, 3, -1).or_else(|| turn.obstacle(Tool::Miner, 2, 1)) {
        balk(turn, 2, obstacle);
    } else {
        because!(turn, "stepped down its slope");
        turn.lemming.move_by(2, 1);
    }
}

fn obstacle_at_feet(turn: &mut Turn<impl Observer>) -> Option<Obstacle> {
    let in_floor = turn.obstacle(Tool::Miner, 1, 0).and_then(|_| turn.obstacle(Tool::Miner, 2, 0));
    if in_floor.is_none() && turn.lemming.pose == 3 { turn.obstacle(Tool::Miner, 1, -1) } else { in_floor }
}

fn fall(turn: &mut Turn<impl Observer>, ahead: i32) {
    because!(turn, "broke through, so fell");
    turn.lemming.move_by(ahead, 2);
    turn.change_to(Action::Faller);
}

fn balk(turn: &mut Turn<impl Observer>, ahead: i32, obstacle: Obstacle) {
    turn.strike(obstacle);
    turn.lemming.move_by(ahead, 1);
    turn.lemming.y -= i32::from(turn.is_solid(0, -1));
    turn.give_up();
}
