//! Tunnelling straight down.

use lemmus_engine::{Event, Mask, Observer, Point, Terrain};

use super::{Activity, faller, walker};
use crate::edits::Edit;
use crate::ground;
use crate::senses::FLOOR;
use crate::turn::Turn;

const DIGGING: i8 = 16;
const ROWS_PER_STROKE: i32 = 4;
/// How many pixels the shaft has to each side of the middle of her foot.
const HALF_WIDTH: i32 = 9;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Digger {
    has_dug: bool,
}

pub fn begin(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::Digger(Digger { has_dug: false }), 0);
}

impl Digger {
    pub fn act(self, turn: &mut Turn<impl Observer>) {
        if turn.advance_in_loop(19, 4) == DIGGING {
            self.dig(turn);
        } else {
            falls(turn);
        }
    }

    fn dig(self, turn: &mut Turn<impl Observer>) {
        turn.lix.activity = Activity::Digger(Self { has_dug: true });
        // Her first stroke also clears the ground round her ankles. So, in Lix, does one that ends on steel.
        let mut clears_above = !self.has_dug;
        let mut rows = 0;
        while rows < ROWS_PER_STROKE {
            if [-4, -2, 0, 2, 4].into_iter().any(|dx| turn.is_steel(dx, FLOOR)) {
                turn.explain(format_args!("struck steel, so stopped"));
                turn.events.push(Event::HitSteel(turn.lix.id));
                walker::begin(turn);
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
}

fn falls(turn: &mut Turn<impl Observer>) -> bool {
    let is_supported = [-2, 0, 2].into_iter().any(|ahead| turn.is_solid(ahead, FLOOR));
    if !is_supported {
        turn.explain(format_args!("has nothing left to stand on, so fell"));
        faller::begin(turn, 0);
    }
    !is_supported
}

/// The rows just above a digger's floor. Each spreads from her foot to both sides until it meets steel.
pub fn shaft(terrain: &Terrain, foot: Point, rows: i32) -> Mask {
    let top = FLOOR - rows;
    let mut shaft = Mask::empty(1 - HALF_WIDTH, top);
    for (start, outwards) in [(0, -1), (1, 1)] {
        let mut steel = 0;
        for dx in (0..HALF_WIDTH).map(|distance| start + distance * outwards) {
            steel |= ground::steel_column(terrain, foot.offset(dx, top));
            (0..rows).filter(|row| steel >> row & 1 == 0).for_each(|row| shaft.add(dx, top + row));
        }
    }
    shaft
}
