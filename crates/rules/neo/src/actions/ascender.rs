//! An ascender scrambles up a ledge, two pixels in an act.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::turn::{Turn, because};

const MOST_HEIGHT: u8 = 5;

pub fn update(turn: &mut Turn<impl Observer>) {
    let mut risen = 0;
    while risen < 2 && turn.lemming.count < MOST_HEIGHT && turn.is_solid(0, -1) {
        turn.lemming.y -= 1;
        turn.lemming.count += 1;
        risen += 1;
    }
    let (height, is_at_top) = (turn.lemming.count, !turn.is_solid(0, -1));
    if is_at_top && risen < 2 {
        because!(turn, "reached the top of the ledge");
        turn.announce(Action::Walker);
    } else if !is_at_top && (height == MOST_HEIGHT || height == MOST_HEIGHT - 1 && turn.is_solid(0, -2)) {
        because!(turn, "found the ledge too high after all, so dropped back");
        turn.lemming.move_by(-1, 0);
        for _ in 0..height {
            if turn.is_grounded() {
                turn.lemming.y += 1;
            }
        }
        turn.turn_and_change_to(Action::Faller);
    } else {
        because!(turn, "scrambled up by {risen}");
    }
}
