//! Tunnelling straight ahead.

use lemmus_engine::{Event, Mask, Observer, TwoWay};

use super::{fallback, faller};
use crate::activity::{Activity, Basher};
use crate::edits::{Edit, facing_right};
use crate::turn::Turn;

const ROUND_ROWS: [&str; 18] = [
    "############....",
    "##############..",
    "###############.",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    "###############.",
    "##############..",
    "############....",
];

struct Swing {
    cut: TwoWay,
    /// All of the cut but its top two rows, so that she can pass just under steel.
    stopped_by_steel: TwoWay,
}

static ROUND: Swing = Swing {
    cut: facing_right(Mask::drawn(0, -16, &ROUND_ROWS)),
    stopped_by_steel: facing_right(Mask::drawn(0, -14, ROUND_ROWS.split_at(2).1)),
};

/// For her last swing, so that it leaves no rim.
static SQUARE: Swing = Swing {
    cut: facing_right(Mask::rectangle(0, -16, 16, 18)),
    stopped_by_steel: facing_right(Mask::rectangle(0, -14, 16, 16)),
};

/// Each pixel that she sinks adds 2 to her sag, and each frame takes 1 off. At this much she gives up.
const SAG_LIMIT: i32 = 9;

pub fn begin(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::Basher(Basher { sag: 0, struck_steel: false }), 2);
}

pub fn act(mut basher: Basher, turn: &mut Turn<impl Observer>) {
    match turn.advance_in_loop(15, 0) {
        7 => basher.struck_steel = swing(turn),
        10 if basher.struck_steel => {
            turn.explain(format_args!("struck steel in her last swing, so turned"));
            turn.turn_round();
            return fallback::walk(turn);
        }
        10 if is_way_clear(turn) => {
            turn.explain(format_args!("has too little ahead to bash, so stopped"));
            return fallback::walk(turn);
        }
        11..=15 => turn.step(),
        _ => {}
    }
    follow_floor(basher, turn);
}

fn follow_floor(basher: Basher, turn: &mut Turn<impl Observer>) {
    let drop = turn.drop(SAG_LIMIT / 2 + 1);
    let sag = i32::from(basher.sag) + 2 * drop;
    if sag < SAG_LIMIT {
        turn.move_down(drop);
        turn.lix.activity = Activity::Basher(Basher { sag: (sag - 1).max(0) as u8, ..basher });
        return;
    }
    turn.explain(format_args!("found the floor falling away too steeply, so stopped"));
    turn.move_down(drop.min(2));
    if drop <= 2 { fallback::walk(turn) } else { faller::begin(turn, 2) }
}

/// Says whether it strikes steel.
fn swing(turn: &mut Turn<impl Observer>) -> bool {
    let is_last = is_way_clear(turn) && !turn.column(16).any_solid(turn, -16..=1);
    let swing = if is_last { &SQUARE } else { &ROUND };
    turn.queue(Edit::Remove(swing.cut.facing(turn.lix.facing)));
    let strikes_steel = turn.strikes_steel(swing.stopped_by_steel.facing(turn.lix.facing));
    if strikes_steel {
        turn.events.push(Event::HitSteel(turn.lix.id));
    }
    turn.explain(format_args!("swung{}", if strikes_steel { ", and struck steel" } else { "" }));
    strikes_steel
}

/// Whether there is next to nothing beyond her swing, and nothing at all at the height of her head.
fn is_way_clear(turn: &mut Turn<impl Observer>) -> bool {
    let columns = [16, 18, 20, 22].map(|ahead| turn.column(ahead));
    columns.iter().map(|column| column.count_solid(turn, -14..=-3)).sum::<u32>() < 15
        && !columns.iter().any(|column| column.is_solid(turn, -12))
}
