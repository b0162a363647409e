//! A laserer stands still, and burns whatever its beam first meets on a line at 45 degrees.

use lemmus_engine::{Mask, Observer, Point};

use crate::action::Action;
use crate::effort::Operation;
use crate::tool::Tool;
use crate::turn::{LASER_PATIENCE, Turn, because};

const RANGE: u8 = 112;
/// The radius of the hole, and how far off the map the tip may go.
const RADIUS: i32 = 4;
/// The pixels round the tip that stop the beam: for each column ahead of it, a bit for each row from 2 above.
const FEELERS: [(i32, u64); 4] = [(-1, 0b00011), (0, 0b00011), (1, 0b01111), (2, 0b10110)];

pub fn update(turn: &mut Turn<impl Observer>) {
    if !turn.is_grounded() {
        because!(turn, "lost its floor, so fell");
        return turn.change_to(Action::Faller);
    }
    let (places, has_hit) = trace_beam(turn);
    turn.lemming.laser = Some((places, has_hit));
    turn.world.work.spend(Operation::Hop, places.into());

    if has_hit && burn(turn, places) {
        because!(turn, "burned ground at {}", turn.lemming.laser_tip(places));
        turn.lemming.count = LASER_PATIENCE;
        return;
    }
    turn.lemming.count -= 1;
    because!(turn, "found nothing that it can burn, and will try {} more times", turn.lemming.count);
    if turn.lemming.count == 0 {
        turn.change_to(Action::Walker);
    }
}

/// How many places the tip goes, and whether it hits anything.
fn trace_beam(turn: &Turn<impl Observer>) -> (u8, bool) {
    let (solid, sign) = (turn.world.terrain.solid(), turn.lemming.direction.sign());
    for places in 0..RANGE {
        let tip = turn.lemming.laser_tip(places);
        if !(-RADIUS..solid.width() + RADIUS).contains(&tip.x) || tip.y < -RADIUS {
            return (places, false);
        } else if FEELERS.iter().any(|&(ahead, rows)| solid.column(tip.x + ahead * sign, tip.y - 2) & rows != 0) {
            return (places, true);
        }
    }
    (RANGE, false)
}

/// Says whether anything that stopped the beam could be cut.
fn burn(turn: &mut Turn<impl Observer>, places: u8) -> bool {
    let tip = turn.lemming.laser_tip(places);
    let (tip_ahead, tip_below) = ((tip.x - turn.lemming.x).abs(), tip.y - turn.lemming.y);
    let mut is_of_use = false;
    for (ahead, rows) in FEELERS {
        for row in (0..5).filter(|row| rows >> row & 1 != 0) {
            is_of_use |= turn.can_cut(Tool::Rising, tip_ahead + ahead, tip_below - 2 + row);
        }
    }
    turn.cut_at(Tool::Rising, &hole(turn, tip), tip);
    is_of_use
}

/// A diamond, without what lies behind the laserer. It never reaches down to its feet.
fn hole(turn: &Turn<impl Observer>, tip: Point) -> Mask {
    let mut mask = Mask::empty(-RADIUS, -RADIUS);
    for dx in (-RADIUS..=RADIUS).filter(|dx| (tip.x + dx - turn.lemming.x) * turn.lemming.direction.sign() >= 0) {
        let half = RADIUS.min(RADIUS + 1 - dx.abs());
        for dy in -half..=half {
            mask.add(dx, dy);
        }
    }
    mask
}
