//! Swinging a bat that sends others flying.

use lemmus_engine::{Event, Observer};

use super::{fallback, faller};
use crate::activity::{Activity, Speed};
use crate::roster::Others;
use crate::turn::Turn;

pub fn act(turn: &mut Turn<impl Observer>, others: Others) {
    if !turn.is_grounded() {
        turn.explain(format_args!("lost her floor, so fell"));
        return faller::begin(turn, 0);
    }
    if turn.lix.is_swinging_bat() {
        swing(turn, others);
    }
    let has_swung = turn.lix.is_swinging_bat();
    turn.advance_until(9, fallback::walk);
    // Her swing is in a pass of its own.
    turn.world.is_roster_stale |= has_swung || turn.lix.is_swinging_bat();
}

fn swing(turn: &mut Turn<impl Observer>, others: Others) {
    let (map, batter) = (turn.map(), *turn.lix);
    let mut hit = false;
    others.each(|other| {
        let offset = map.offset(batter.position, other.position);
        let reach = if matches!(other.activity, Activity::Blocker) { -12..=26 } else { -6..=18 };
        // Only batters later in the order can be spared: the earlier ones have swung and are in their next pose.
        let is_spared = batter.pending_fling.is_some() && other.is_swinging_bat() && other.team == batter.team;
        let is_near = reach.contains(&(offset.x * batter.facing.sign())) && (-16..=8).contains(&offset.y);
        if is_near && !is_spared && other.is_alive() {
            hit = true;
            other.hit(Speed { x: 10 * batter.facing.sign() as i16, y: -12 }, batter.team);
            turn.explain(format_args!("hit lix {}", other.id));
        }
    });
    turn.events.push(Event::Batted { hit });
}
