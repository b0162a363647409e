//! A faller drops three pixels a frame, and counts them.

use lemmus_engine::{Fate, Observer};

use super::triggers::Triggers;
use crate::Action;
use crate::turn::{Turn, because};

const SPEED: i32 = 3;
const UMBRELLA_OPENS_AFTER: u16 = 16;
const MOST_SURVIVED: u16 = 60;

#[inline]
pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    let fallen = turn.lemming.fallen;
    if turn.lemming.floats && fallen > UMBRELLA_OPENS_AFTER {
        because!(turn, "had counted {fallen} pixels of fall, so opened its umbrella");
        turn.change_to(Action::Floater);
        return Triggers::Test;
    }

    let depth = turn.sink(SPEED);
    // It is lost at the first pixel off the bottom, and a replay can still check where that was.
    turn.lemming.y = turn.lemming.y.min(turn.world.bottom() + 1);
    if turn.falls_off_bottom() {
        return Triggers::Skip;
    }
    if depth == SPEED {
        because!(turn, "found no floor, so fell {SPEED}");
        turn.lemming.fallen = fallen.saturating_add(SPEED as u16);
    } else if fallen > MOST_SURVIVED {
        because!(turn, "landed with a count of {fallen}, over the limit of {MOST_SURVIVED}, so splatted");
        turn.change_to(Action::Splatter);
        turn.announce(Fate::Splatted);
    } else {
        because!(turn, "landed with a count of {fallen}, within the limit of {MOST_SURVIVED}");
        turn.change_to(Action::Walker);
    }
    Triggers::Test
}
