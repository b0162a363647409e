//! The rules of Lix 0.10, for one player and for teams.
//!
//! `game` has the order of a frame, and `actions` a file for each thing that a lix can be doing. `quick_step` and
//! `crowd` are short cuts, which change no result.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod actions;
mod activity;
mod bricks;
mod column;
mod commands;
mod crowd;
mod cursor;
mod edits;
mod effort;
mod gadgets;
mod game;
mod ground;
mod interface;
mod known_steps;
mod lix;
mod profile;
mod quick_step;
mod roster;
mod schedule;
mod seats;
mod setup;
mod spot;
mod surroundings;
mod teams;
mod timing;
mod turn;
mod world;

pub use interface::start;
pub use profile::has_skill;
pub use seats::surplus_gadgets;
pub use setup::{Bomb, Effect, Fling, Gadget, Setup};
pub use timing::{FIRST_NUKE_FRAME, FRAMES_A_SECOND, FUSE, HATCH_FRAME, START_FRAME};
