//! A sleeper reached the exit after time was up. It lies on whatever ground there is.

use lemmus_engine::{Fate, Observer};

use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    because!(turn, "came too late, so sleeps");
    turn.world.needs_recount = true;
    if turn.is_facing_out() {
        turn.die(Fate::LeftTheMap);
    }
    turn.lemming.y += turn.ground(0).min(turn.falling_speed());
}
