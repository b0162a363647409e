//! A faller drops a pixel at a time. If its last pixel brings it to the floor, it lands only in the next act.

use lemmus_engine::Observer;

use crate::action::Action;
use crate::lemming::{Lemming, SAFE_FALL};
use crate::setup::Ability;
use crate::trigger_map::Trigger;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    let speed = turn.falling_speed();
    if turn.lemming.can(Ability::Float) && turn.lemming.fallen_in_all > 16 {
        because!(turn, "had fallen far enough to open its umbrella");
        return turn.change_to(Action::Floater);
    }
    for pixel in 0..speed {
        let is_grounded = turn.is_grounded();
        if (pixel == 0 || !is_grounded) && starts_gliding(&turn.lemming) {
            because!(turn, "had fallen far enough to glide");
            return turn.change_to(Action::Glider);
        } else if is_grounded {
            return land(turn);
        }
        turn.lemming.y += 1;
        turn.lemming.count_fall(1);
        if turn.is_in(Trigger::Updraft) {
            turn.lemming.fallen = 0;
        }
    }
    because!(turn, "found no floor, so fell {speed} further");
}

fn starts_gliding(lemming: &Lemming) -> bool {
    lemming.can(Ability::Glide) && lemming.fallen_in_all > if lemming.is_on_first_fall { 6 } else { 8 }
}

fn land(turn: &mut Turn<impl Observer>) {
    let (fallen, here) = (turn.lemming.fallen, turn.triggers(turn.lemming.position()));
    let (action, how) = if turn.lemming.survives_falls() {
        (Action::Walker, "which cannot hurt one that floats or glides")
    } else if here.contains(Trigger::AntiSplatPad) {
        (Action::Walker, "on an anti-splat pad")
    } else if here.contains(Trigger::SplatPad) {
        (Action::Splatter, "on a splat pad")
    } else if fallen > SAFE_FALL {
        (Action::Splatter, "which is too far")
    } else {
        (Action::Walker, "which is safe")
    };
    because!(turn, "landed after a fall counted as {fallen}, {how}");
    turn.announce(action);
}
