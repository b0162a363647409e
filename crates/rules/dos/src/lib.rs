//! The rules of DOS Lemmings, as the games' own programs or Lemmix 3 play them. They rest on ccexplore's analysis.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod action;
mod actions;
mod assign;
mod clock;
mod crowd;
mod cursor;
mod game;
mod ground;
mod hatches;
mod idle;
mod interface;
mod known_turns;
mod lemming;
mod masks;
mod nuke;
mod quick_step;
mod quirks;
mod setup;
mod state;
mod trigger_map;
mod turn;
mod world;

pub use action::Action;
pub use clock::FRAMES_PER_SECOND;
pub use ground::{LEFT_MARGIN, RIGHT_MARGIN};
pub use hatches::{HATCH_TYPE, HATCHES_OPEN, MOST_RELEASE_RATE};
pub use interface::start;
pub use quirks::{Quirk, Quirks};
pub use setup::{Effect, HEIGHT, Object, PlacedLemming, SKILLS, Setup, WIDTH, WORKING_OBJECTS};
