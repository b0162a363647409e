//! The fuller rules of Mike Dailly's article. The speeds, and when an umbrella opens, are ours.

use std::hint::select_unpredictable as select;

use crate::batch::{BATCH, Batch};
use crate::lemming::step;
use crate::{Action, SolidMap};

/// The lowest rise that is a wall.
const WALL: i8 = 6;
/// The smallest drop that makes a faller.
const CLIFF: i8 = 5;
const FALL_SPEED: i8 = 3;
const FLOAT_SPEED: i8 = 1;
const UMBRELLA_OPENS: u8 = 16;
const LONGEST_SAFE_FALL: u8 = 54;

/// Every action's outcome is worked out for every lemming and then selected, so that the loop vectorises.
pub(crate) fn tick(batch: &mut Batch, map: &SolidMap) {
    let (mut across, mut down) = ([0; BATCH], [0; BATCH]);
    for (lane, footing) in map.footings(&batch.x, &batch.y).into_iter().enumerate() {
        let (rise, gap) = (footing.rise(), footing.gap());
        let action = batch.action[lane];
        let (walking, climbing) = (action == Action::Walking, action == Action::Climbing);
        let (falling, floating) = (action == Action::Falling, action == Action::Floating);

        let at_wall = walking & (rise == WALL);
        let at_cliff = walking & (rise == 0) & (gap == CLIFF);
        let strides = walking & !at_wall & !at_cliff;
        let starts_climbing = at_wall & batch.can_climb[lane];

        let at_top = climbing & (rise == 0);
        let under_overhang = climbing & !at_top & footing.is_overhung(batch.facing_left[lane]);
        let ascends = climbing & !at_top & !under_overhang;

        let speed = FALL_SPEED * i8::from(falling) + FLOAT_SPEED * i8::from(floating);
        let drop = gap.min(speed);
        let lands = (falling | floating) & (gap <= speed);
        let fallen = batch.counter[lane].saturating_add(drop as u8);
        let splats = falling & lands & (fallen > LONGEST_SAFE_FALL);
        let opens_umbrella = falling & !lands & batch.can_float[lane] & (fallen >= UMBRELLA_OPENS);

        let turns = at_wall & !starts_climbing | under_overhang;
        let starts_falling = at_cliff | under_overhang;
        let slope = select(rise == 0, gap, -rise) * i8::from(strides);
        batch.facing_left[lane] ^= turns;
        across[lane] = step(batch.facing_left[lane]) * i8::from(strides | turns);
        down[lane] = slope + drop - i8::from(ascends);
        batch.counter[lane] = select(starts_falling, 0, fallen);

        let action = select(lands | at_top, Action::Walking, action);
        let action = select(starts_falling, Action::Falling, action);
        let action = select(opens_umbrella, Action::Floating, action);
        let action = select(starts_climbing, Action::Climbing, action);
        batch.action[lane] = select(splats, Action::Splatted, action);
    }
    batch.shift(&across, &down);
}
