//! Building a staircase. She never checks that she has a floor.

use lemmus_engine::{Mask, Observer, TwoWay};

use super::fallback;
use crate::activity::{Activity, Builder};
use crate::bricks::Bricks;
use crate::edits::{Edit, facing_right};
use crate::turn::Turn;

static BRICK: TwoWay = facing_right(Mask::rectangle(0, 2, 12, 2));

pub fn begin(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::Builder(Builder { bricks: Bricks::FULL, was_buried: false }), 6);
}

pub fn act(mut builder: Builder, turn: &mut Turn<impl Observer>) {
    if turn.lix.blocked.turned {
        turn.explain(format_args!("laid a free brick in her new direction"));
        lay_brick(turn);
    }
    match turn.advance_in_loop(15, 0) {
        8 => {
            builder.was_buried = turn.column(0).all_solid(turn, -9..=3);
            turn.move_up(2);
            lay_brick(turn);
            turn.use_brick(&mut builder.bricks);
        }
        12 if is_obstructed(turn) => {
            turn.explain(format_args!("met terrain ahead, so turned and stopped building"));
            turn.turn_round();
            turn.move_down(if builder.was_buried { 2 } else { 0 });
            return fallback::walk(turn);
        }
        13 | 14 => turn.step(),
        0 if !builder.bricks.restock() => {
            turn.explain(format_args!("has no bricks left, so shrugged"));
            return turn.switch(Activity::Shrugger, 0);
        }
        _ => {}
    }
    turn.lix.activity = Activity::Builder(builder);
}

fn lay_brick(turn: &mut Turn<impl Observer>) {
    turn.queue(Edit::Add(BRICK.facing(turn.lix.facing)));
}

fn is_obstructed(turn: &mut Turn<impl Observer>) -> bool {
    let hits_her_head = turn.is_solid(4, -16);
    hits_her_head
        || [2, 4].into_iter().any(|ahead| turn.is_solid(ahead, 1) && turn.is_solid(ahead, -2))
        || [0, 2, 4].into_iter().all(|ahead| turn.is_solid(ahead, 1))
}
