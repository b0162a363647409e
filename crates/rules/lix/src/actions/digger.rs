//! Tunnelling straight down.

use lemmus_engine::{Event, Observer};

use super::{fallback, faller};
use crate::activity::{Activity, Digger};
use crate::column::FLOOR;
use crate::edits::Edit;
use crate::turn::Turn;

const DIGGING: i8 = 16;
const ROWS_PER_STROKE: i32 = 4;

pub fn begin(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::Digger(Digger { has_dug: false }), 0);
}

pub fn act(digger: Digger, turn: &mut Turn<impl Observer>) {
    if turn.advance_in_loop(19, 4) == DIGGING {
        dig(digger, turn);
    } else {
        falls(turn);
    }
}

fn dig(digger: Digger, turn: &mut Turn<impl Observer>) {
    turn.lix.activity = Activity::Digger(Digger { has_dug: true });
    // Her first stroke also clears the ground round her ankles. So, in Lix, does one that ends on steel.
    let mut clears_above = !digger.has_dug;
    let mut rows = 0;
    while rows < ROWS_PER_STROKE {
        if [-4, -2, 0, 2, 4].into_iter().any(|dx| turn.is_steel(dx, FLOOR)) {
            turn.explain(format_args!("struck steel, so stopped"));
            turn.events.push(Event::HitSteel(turn.lix.id));
            fallback::walk(turn);
            clears_above = true;
            break;
        }
        turn.move_down(1);
        rows += 1;
        if falls(turn) {
            break;
        }
    }
    if rows > 0 {
        turn.explain(format_args!("dug {rows} down"));
        turn.queue(Edit::Dig { rows: if clears_above { rows + ROWS_PER_STROKE } else { rows } });
    }
}

fn falls(turn: &mut Turn<impl Observer>) -> bool {
    let is_supported = [-2, 0, 2].into_iter().any(|ahead| turn.is_solid(ahead, FLOOR));
    if !is_supported {
        turn.explain(format_args!("has nothing left to stand on, so fell"));
        faller::begin(turn, 0);
    }
    !is_supported
}
