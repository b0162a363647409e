//! Tunnelling down at a slant.

use lemmus_engine::{Event, Mask, Observer, TwoWay};

use super::{fallback, faller};
use crate::activity::{Activity, Miner};
use crate::column::FLOOR;
use crate::edits::{Edit, facing_right};
use crate::turn::Turn;

/// Steel stops her at `#`, but not along the rim of `+`.
const SWING: [&str; 26] = [
    "...+++++..........",
    ".+++++++++........",
    "++######++++......",
    "++##########++....",
    "++############+...",
    "++##############..",
    "++###############.",
    "++###############.",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "++################",
    "#################.",
    "#################.",
    "..##############..",
    "....###########...",
    "......########....",
    "........####......",
];
const SWING_TOP: i32 = -20;

static CUT: TwoWay = facing_right(Mask::drawn(0, SWING_TOP, &SWING));
static STOPPED_BY_STEEL: TwoWay = facing_right({
    let mut mask = Mask::empty(0, SWING_TOP);
    let (width, mut pixel) = (SWING[0].len(), 0);
    while pixel < width * SWING.len() {
        if SWING[pixel / width].as_bytes()[pixel % width] == b'#' {
            mask.add((pixel % width) as i32, SWING_TOP + (pixel / width) as i32);
        }
        pixel += 1;
    }
    mask
});

pub fn begin(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::Miner(Miner::default()), 0);
}

pub fn act(mut miner: Miner, turn: &mut Turn<impl Observer>) {
    let start = turn.lix.position;
    let keeps_footing = match turn.advance_in_loop(23, 0) {
        1 => {
            survey(&mut miner, turn);
            hold(&mut miner, turn, 3)
        }
        2 => {
            swing(turn);
            miner.sunk = 0;
            // Lix does this even if steel has just made her a walker.
            hold(&mut miner, turn, 4)
        }
        3..=6 => hold(&mut miner, turn, 4),
        pose @ 7..=11 => move_on(&mut miner, turn, pose),
        _ => hold(&mut miner, turn, 3),
    };
    if !keeps_footing {
        turn.explain(format_args!("lost her floor, so fell"));
        faller::begin(turn, turn.map().offset(start, turn.lix.position).y);
    } else if let Activity::Miner(kept) = &mut turn.lix.activity {
        *kept = miner;
    }
}

fn survey(miner: &mut Miner, turn: &mut Turn<impl Observer>) {
    for (step, had_floor) in (0..).zip(&mut miner.had_floor) {
        *had_floor = turn.is_solid(2 * step + 2, FLOOR + 1 + step.max(miner.sunk.into()));
    }
}

/// Sinks to the floor if that is within the limit.
fn settle(miner: &mut Miner, turn: &mut Turn<impl Observer>, limit: u8) {
    let drop = turn.drop(i32::from(limit) + 1) as u8;
    miner.sunk += drop.min(limit);
    if drop <= limit {
        turn.move_down(drop.into());
    }
}

fn hold(miner: &mut Miner, turn: &mut Turn<impl Observer>, limit: u8) -> bool {
    settle(miner, turn, limit);
    turn.is_grounded() && miner.sunk <= limit
}

/// Takes four steps in five frames.
fn move_on(miner: &mut Miner, turn: &mut Turn<impl Observer>, pose: i8) -> bool {
    if pose != 9 {
        turn.step();
        turn.move_down((miner.sunk == 0).into());
        miner.sunk = miner.sunk.saturating_sub(1);
    }
    let had_floor = miner.had_floor[[0, 1, 1, 2, 3][pose as usize - 7]];
    if had_floor {
        settle(miner, turn, 3);
    }
    miner.sunk <= 3 && (turn.is_grounded() || had_floor || matches!(pose, 7 | 10) && turn.is_solid(0, FLOOR + 1))
}

fn swing(turn: &mut Turn<impl Observer>) {
    turn.queue(Edit::Remove(CUT.facing(turn.lix.facing)));
    if turn.strikes_steel(STOPPED_BY_STEEL.facing(turn.lix.facing)) {
        turn.explain(format_args!("swung and struck steel, so turned"));
        turn.events.push(Event::HitSteel(turn.lix.id));
        turn.turn_round();
        fallback::walk(turn);
    } else {
        turn.explain(format_args!("swung"));
    }
}
