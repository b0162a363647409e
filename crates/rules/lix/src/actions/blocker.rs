//! Standing still and turning others away.

use lemmus_engine::{Direction, Observer, Point, Rect, Topology, Zone, ZoneKind};

use super::{fallback, faller};
use crate::activity::Activity;
use crate::lix::Lix;
use crate::roster::Others;
use crate::turn::Turn;

/// Where, from her foot, another's foot is within her reach. Her own column is spared.
pub const REACH: Rect = Rect::new(-13, -15, 27, 23);
const LAST_BLOCKING_POSE: i8 = 19;
const FIRST_LEAVING_POSE: i8 = 21;
const LAST_LEAVING_POSE: i8 = 24;

pub fn act(turn: &mut Turn<impl Observer>, others: Others) {
    if !turn.is_grounded() {
        turn.explain(format_args!("lost her floor, so fell"));
        return faller::begin(turn, 0);
    }
    if turn.lix.pose == LAST_LEAVING_POSE {
        return fallback::walk(turn);
    }
    turn.advance_in_loop(LAST_BLOCKING_POSE, 4);

    let (map, position) = (turn.map(), turn.lix.position);
    turn.world.known_steps.note_blocker(position);
    others.each(|other| {
        if turn_away(other, position, map) {
            turn.explain(format_args!("turned lix {}", other.id));
        }
    });
}

/// What a blocker does to another lix. Says whether it turned her.
#[inline(always)]
pub fn turn_away(other: &mut Lix, blocker: Point, map: Topology) -> bool {
    if !heeds_blockers(other) {
        return false;
    }
    let offset = map.offset(blocker, other.position);
    if !REACH.contains(offset) || offset.x == 0 || !other.is_alive() {
        return false;
    }
    let side = if offset.x < 0 { Direction::Left } else { Direction::Right };
    other.blocked.on_her_left |= side == Direction::Right;
    other.blocked.on_her_right |= side == Direction::Left;
    let turns = other.facing != side && !other.blocked.turned;
    if turns {
        (other.facing, other.blocked.turned) = (side, true);
    }
    turns
}

fn heeds_blockers(lix: &Lix) -> bool {
    !matches!(lix.activity, Activity::Blocker | Activity::Climber | Activity::Ascender | Activity::Batter)
}

/// The walker skill: she lowers her arms, or turns if she is doing so already.
pub fn dismiss(turn: &mut Turn<impl Observer>) {
    if turn.lix.pose <= LAST_BLOCKING_POSE {
        turn.lix.pose = FIRST_LEAVING_POSE;
    } else {
        turn.turn_round();
    }
}

pub fn zones(blocker: &Lix) -> [Zone; 2] {
    let Point { x, y } = blocker.position;
    [(Direction::Left, REACH.x), (Direction::Right, 1)].map(|(side, left)| Zone {
        kind: ZoneKind::Push(side),
        area: Rect { x: left, width: REACH.width / 2, ..REACH }.offset(x, y),
    })
}
