//! What a lix can be doing.
//!
//! Each activity has an `act`, which is her part of a frame, and most have a `begin`. An activity that keeps counters
//! acts on a copy of them, and stores it again unless she has become something else.

pub mod ascender;
pub mod basher;
pub mod batter;
pub mod blocker;
pub mod bomber;
mod bricks;
pub mod builder;
pub mod climber;
pub mod cuber;
pub mod digger;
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

use bricks::Bricks;
pub use faller::Faller;
use flight::Flight;
pub use flight::Speed;
use lemmus_engine::{Action, ActionKind, Fate, Observer, Skill};

use crate::Bomb;
use crate::lix::Others;
use crate::turn::Turn;

#[derive(Clone, Copy, Debug, Hash)]
#[repr(u8)]
pub enum Activity {
    Faller(Faller),
    Tumbler(Flight),
    Stunner(stunner::Stunner),
    Lander,
    Walker,
    Runner,
    Climber,
    Ascender,
    Floater(floater::Floater),
    Blocker,
    Builder(builder::Builder),
    Shrugger,
    Platformer(platformer::Platformer),
    PlatformShrugger,
    Basher(basher::Basher),
    Miner(miner::Miner),
    Digger(digger::Digger),
    Jumper(Flight),
    Batter,
    Splatter,
    Burner,
    Drowner,
    Exiter,
    Bomber(Bomb),
    Cuber,
}

pub fn act(turn: &mut Turn<impl Observer>, others: Others) {
    match turn.lix.activity {
        Activity::Walker => walker::walk(turn),
        Activity::Runner => walker::run(turn),
        Activity::Faller(faller) => faller.act(turn),
        Activity::Floater(floater) => floater.act(turn),
        Activity::Tumbler(flight) | Activity::Jumper(flight) => flight.act(turn),
        Activity::Stunner(stunner) => stunner.act(turn),
        Activity::Climber => climber::act(turn),
        Activity::Ascender => ascender::act(turn),
        Activity::Blocker => blocker::act(turn, others),
        Activity::Builder(builder) => builder.act(turn),
        Activity::Platformer(platformer) => platformer.act(turn),
        Activity::Basher(basher) => basher.act(turn),
        Activity::Miner(miner) => miner.act(turn),
        Activity::Digger(digger) => digger.act(turn),
        Activity::Batter => batter::act(turn, others),
        Activity::Cuber => cuber::act(turn),
        Activity::Bomber(bomb) => bomber::act(turn, bomb, others),
        // These only pass time. They do not even notice losing their floor.
        Activity::Lander => turn.advance_until(1, walker::begin),
        Activity::Shrugger | Activity::PlatformShrugger => turn.advance_until(11, walker::begin),
        Activity::Splatter => leaver::act(turn, Fate::Splatted),
        Activity::Burner => leaver::act(turn, Fate::Burned),
        Activity::Drowner => leaver::act(turn, Fate::Drowned),
        Activity::Exiter => leaver::act(turn, Fate::Saved),
    }
}

impl Activity {
    /// Whether it can only end in her leaving play.
    #[inline]
    pub fn is_final(self) -> bool {
        matches!(self, Self::Splatter | Self::Burner | Self::Drowner | Self::Exiter | Self::Bomber(_) | Self::Cuber)
    }

    /// The skill that she is at work with.
    pub fn skill(self) -> Option<Skill> {
        match self.action().kind {
            ActionKind::Working(skill) => Some(skill),
            _ => None,
        }
    }

    pub fn bricks(self) -> Option<Bricks> {
        match self {
            Self::Builder(builder) => Some(builder.bricks),
            Self::Platformer(platformer) => Some(platformer.bricks),
            _ => None,
        }
    }

    pub fn fallen(self) -> Option<u16> {
        match self {
            Self::Faller(faller) => Some(faller.fallen),
            Self::Tumbler(flight) | Self::Jumper(flight) => Some(flight.fallen),
            _ => None,
        }
    }

    pub fn action(self) -> Action {
        use ActionKind::{Airborne, Climbing, Dying, Exiting, Pausing, Walking, Working};
        let (sheet_row, name, kind) = match self {
            Self::Faller(_) => (1, "faller", Airborne),
            Self::Tumbler(_) => (2, "tumbler", Airborne),
            Self::Stunner(_) => (3, "stunner", Pausing),
            Self::Lander => (4, "lander", Pausing),
            Self::Splatter => (5, "splatter", Dying),
            Self::Burner => (6, "burner", Dying),
            Self::Drowner => (7, "drowner", Dying),
            Self::Exiter => (8, "exiter", Exiting),
            Self::Walker => (9, "walker", Walking),
            Self::Runner => (10, "runner", Walking),
            Self::Climber => (11, "climber", Climbing),
            Self::Ascender => (12, "ascender", Climbing),
            Self::Floater(_) => (13, "floater", Airborne),
            Self::Bomber(Bomb::Imploder) => (14, "imploder", Dying),
            Self::Bomber(Bomb::Exploder) => (15, "exploder", Dying),
            Self::Blocker => (16, "blocker", Working(Skill::Blocker)),
            Self::Builder(_) => (17, "builder", Working(Skill::Builder)),
            Self::Shrugger => (18, "shrugger", Pausing),
            Self::Platformer(_) => (19, "platformer", Working(Skill::Platformer)),
            Self::PlatformShrugger => (20, "shrugger", Pausing),
            Self::Basher(_) => (21, "basher", Working(Skill::Basher)),
            Self::Miner(_) => (22, "miner", Working(Skill::Miner)),
            Self::Digger(_) => (23, "digger", Working(Skill::Digger)),
            Self::Jumper(_) => (24, "jumper", Airborne),
            Self::Batter => (25, "batter", Working(Skill::Batter)),
            Self::Cuber => (26, "cuber", Dying),
        };
        let trace_name = if matches!(self, Self::PlatformShrugger) { "shrugger2" } else { name };
        Action { number: sheet_row, name, trace_name, kind }
    }
}
