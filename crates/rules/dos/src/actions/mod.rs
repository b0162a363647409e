//! What each action does in a frame, one file an action.

mod ascender;
mod basher;
mod blocker;
mod builder;
mod burner;
mod climber;
mod digger;
mod drowner;
mod exiter;
mod explosion;
mod faller;
mod floater;
mod hoister;
mod miner;
mod ohnoer;
mod shrugger;
mod splatter;
mod triggers;
pub mod walker;

use lemmus_engine::{Event, Observer};

use self::triggers::Triggers;
use crate::turn::{Turn, because};
use crate::{Action, Quirk};

#[inline(never)]
pub fn take_turn(turn: &mut Turn<impl Observer>) {
    if turn.observer.is_listening() {
        turn.observer.turn_begins(&turn.lemming.view());
    }
    update(turn);
    if turn.observer.is_listening() {
        turn.observer.turn_ends(&turn.lemming.view());
    }
}

fn update(turn: &mut Turn<impl Observer>) {
    if turn.lemming.fuse > 0 {
        turn.lemming.fuse -= 1;
        if turn.lemming.fuse == 0 {
            return go_off(turn);
        }
    }
    turn.lemming.age += 1;
    if run_rule(turn) == Triggers::Test {
        triggers::test(turn);
    }
}

fn run_rule(turn: &mut Turn<impl Observer>) -> Triggers {
    match turn.lemming.action {
        Action::Walker => walker::update(turn),
        Action::Ascender => ascender::update(turn),
        Action::Faller => faller::update(turn),
        Action::Floater => floater::update(turn),
        Action::Climber => climber::update(turn),
        Action::Hoister => hoister::update(turn),
        Action::Builder => builder::update(turn),
        Action::Shrugger => shrugger::update(turn),
        Action::Basher => basher::update(turn),
        Action::Miner => miner::update(turn),
        Action::Digger => digger::update(turn),
        Action::Blocker => blocker::update(turn),
        Action::Ohnoer => ohnoer::update(turn),
        Action::Explosion => explosion::update(turn),
        Action::Splatter => splatter::update(turn),
        Action::Drowner => drowner::update(turn),
        Action::Burner => burner::update(turn),
        Action::Exiter => exiter::update(turn),
    }
}

/// Even a climber or an exiter stops to say "oh no".
fn go_off(turn: &mut Turn<impl Observer>) {
    if matches!(turn.lemming.action, Action::Faller | Action::Floater | Action::Drowner | Action::Burner) {
        because!(turn, "ran out of fuse with nothing to stand on, so will explode at once");
        turn.change_to(Action::Explosion);
    } else {
        because!(turn, "ran out of fuse");
        turn.change_to(Action::Ohnoer);
        if turn.world.nuke.is_none() || turn.world.quirks.has(Quirk::ProgramSounds) {
            turn.events.push(Event::OhNo(turn.lemming.id));
        }
    }
}
