//! A lemming's turn, and the rule of each action.

mod ascender;
mod blocker;
mod bomber;
mod builder;
mod climber;
mod digger;
mod disarmer;
mod exiter;
mod faller;
mod floater;
mod glider;
mod hoister;
mod jumper;
mod laserer;
mod miner;
pub mod platformer;
mod reacher;
mod shimmier;
mod sleeper;
mod slider;
mod stacker;
mod swimmer;
mod tunneller;
mod walker;

use enumset::EnumSet;
use lemmus_engine::{Fate, Observer};

use crate::action::Action::*;
use crate::path::ActTrail;
use crate::turn::{Turn, because};
use crate::{surroundings, transit};

/// How far below the map a lemming can be and still be in play.
const BOTTOM_MARGIN: i32 = 9;
/// Where the poses of an open umbrella start again.
const FLOATING_LOOP: u8 = 9;

pub fn take_turn(turn: &mut Turn<impl Observer>) {
    if let Some(journey) = turn.lemming.journey
        && !transit::travel(turn, journey)
    {
        return;
    }
    if turn.lemming.fuse > 0 && bomber::burn_fuse(turn) {
        return;
    }
    let mut trail = ActTrail::from(turn.lemming.position());
    act(turn, &mut trail);
    if turn.lemming.is_zombie {
        turn.world.zombie_areas.leave(&turn.lemming);
    }
    if was_quiet(turn) {
        return;
    }
    let (at, map) = (turn.lemming.position(), turn.world.map());
    if !map.columns().contains(&at.x) || at.y <= 0 || at.y > map.height + BOTTOM_MARGIN {
        because!(turn, "passed the edge of the level");
        return turn.die(Fate::LeftTheMap);
    }
    surroundings::check(turn, trail, EnumSet::empty());
}

/// After a quiet act, neither edges nor gadgets are looked at.
#[inline]
fn was_quiet(turn: &Turn<impl Observer>) -> bool {
    match turn.lemming.began_as {
        Splatter | Drowner | Burner | Exiter | Disarmer | Exploder | Petrifier => true,
        Ohnoer | Stoner => turn.lemming.pose == 0,
        Slider | Dehoister => turn.lemming.action == Drowner,
        _ => false,
    }
}

/// Moves the pose on, and runs the action's rule. An action that plays once is ending when its pose is 0 again.
#[inline]
pub fn act(turn: &mut Turn<impl Observer>, trail: &mut ActTrail) {
    turn.world.announced = None;
    let lemming = &mut turn.lemming;
    let action = lemming.action;
    (lemming.began_as, lemming.pose, lemming.age) = (action, lemming.pose + 1, lemming.age + 1);
    if lemming.pose >= action.poses() {
        lemming.pose = if matches!(action, Floater | Glider) { FLOATING_LOOP } else { 0 };
    }
    let is_ending = lemming.pose == 0;
    match action {
        Walker => walker::update(turn),
        Ascender => ascender::update(turn),
        Faller => faller::update(turn),
        Floater => floater::update(turn),
        Glider => glider::update(turn),
        Climber => climber::update(turn),
        Hoister => hoister::update(turn),
        Dehoister => slider::dehoist(turn),
        Slider => slider::slide(turn),
        Swimmer => swimmer::update(turn),
        Reacher => reacher::update(turn),
        Shimmier => shimmier::update(turn),
        Jumper => jumper::update(turn, trail),
        Builder => builder::update(turn),
        Platformer => platformer::update(turn),
        Stacker => stacker::update(turn),
        Basher | Fencer => tunneller::update(turn),
        Miner => miner::update(turn),
        Digger => digger::update(turn),
        Laserer => laserer::update(turn),
        Blocker => blocker::update(turn),
        Disarmer => disarmer::update(turn),
        Ohnoer | Stoner => bomber::say_oh_no(turn),
        Exploder | Petrifier => bomber::go_off(turn),
        Exiter => exiter::update(turn),
        Sleeper => sleeper::update(turn),
        Shrugger if is_ending => turn.change_to(Walker),
        Splatter if is_ending => turn.leave(Fate::Splatted),
        Drowner if is_ending => turn.leave(Fate::Drowned),
        Burner if is_ending => turn.leave(Fate::Burned),
        Shrugger | Splatter | Drowner | Burner => {}
    }
}
