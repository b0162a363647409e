//! Turning into a block of terrain.

use lemmus_engine::{Direction, Fate, Mask, Observer};

use crate::activity::Activity;
use crate::column::FLOOR;
use crate::edits::Edit;
use crate::turn::Turn;

const fn block(height: i32) -> Mask {
    Mask::rectangle(-8, FLOOR - height, 16, height)
}

/// One for each of her last poses.
static BLOCKS: [Mask; 4] = [block(2), block(4), block(6), block(16)];
const FIRST_GROWING_POSE: i8 = 2;

pub fn begin(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::Cuber, 0);
    turn.seal(Fate::Cubed);
    if turn.lix.facing == Direction::Left {
        turn.turn_round();
        turn.step();
    }
}

pub fn act(turn: &mut Turn<impl Observer>) {
    if let Ok(stage) = usize::try_from(turn.lix.pose - FIRST_GROWING_POSE) {
        turn.explain(format_args!("grew her cube"));
        turn.queue(Edit::Add(&BLOCKS[stage]));
    }
    turn.advance_until(5, |turn| turn.leave(Fate::Cubed));
}
