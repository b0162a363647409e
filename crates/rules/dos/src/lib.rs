//! The rules of DOS Lemmings, as Lemmix 3 plays them, on ccexplore's analysis of the DOS program.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod action;
mod actions;
mod assign;
mod clock;
mod cursor;
mod game;
mod hatches;
mod interface;
mod lemming;
mod masks;
mod nuke;
mod quick_step;
mod quirks;
mod setup;
mod trigger_map;
mod turn;
mod world;

pub use action::Action;
pub use clock::{FRAME_TIME, FRAMES_PER_SECOND, SUPERLEMMING_FRAME_TIME};
pub use hatches::{HATCH_TYPE, HATCHES_OPEN, MOST_RELEASE_RATE};
pub use interface::start;
pub use quirks::{Quirk, Quirks};
pub use setup::{Effect, HEIGHT, Object, PlacedLemming, SKILLS, Setup, WIDTH};
pub use world::CONFETTI_FRAMES;
