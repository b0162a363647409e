//! What each activity does in a frame, one file an activity.
//!
//! Each activity has an `act`, which is her part of a frame, and most have a `begin`. An activity that keeps counters
//! acts on a copy of them, and stores it again unless she has become something else.

pub mod ascender;
pub mod basher;
pub mod batter;
pub mod blocker;
pub mod bomber;
pub mod builder;
pub mod climber;
pub mod cuber;
pub mod digger;
pub mod fallback;
pub mod faller;
mod flight;
pub mod floater;
pub mod jumper;
pub mod leaver;
pub mod miner;
pub mod platformer;
pub mod stunner;
pub mod tumbler;
pub mod walker;

use lemmus_engine::{Fate, Observer};

use crate::activity::Activity;
use crate::roster::Others;
use crate::turn::Turn;

#[inline(always)]
pub fn act(turn: &mut Turn<impl Observer>, others: Others) {
    match turn.lix.activity {
        Activity::Walker => walker::walk(turn),
        Activity::Runner => walker::run(turn),
        Activity::Faller(faller) => faller::act(faller, turn),
        Activity::Floater(floater) => floater::act(floater, turn),
        Activity::Tumbler(flight) | Activity::Jumper(flight) => flight::act(flight, turn),
        Activity::Stunner(stunner) => stunner::act(stunner, turn),
        Activity::Climber => climber::act(turn),
        Activity::Ascender => ascender::act(turn),
        Activity::Blocker => blocker::act(turn, others),
        Activity::Builder(builder) => builder::act(builder, turn),
        Activity::Platformer(platformer) => platformer::act(platformer, turn),
        Activity::Basher(basher) => basher::act(basher, turn),
        Activity::Miner(miner) => miner::act(miner, turn),
        Activity::Digger(digger) => digger::act(digger, turn),
        Activity::Batter => batter::act(turn, others),
        Activity::Cuber => cuber::act(turn),
        Activity::Bomber(bomb) => bomber::act(turn, bomb, others),
        // These only pass time. They do not even notice losing their floor.
        Activity::Lander => turn.advance_until(1, fallback::walk),
        Activity::Shrugger | Activity::PlatformShrugger => turn.advance_until(11, fallback::walk),
        Activity::Splatter => leaver::act(turn, Fate::Splatted),
        Activity::Burner => leaver::act(turn, Fate::Burned),
        Activity::Drowner => leaver::act(turn, Fate::Drowned),
        Activity::Exiter => leaver::act(turn, Fate::Saved),
    }
}
