//! The rules of Lix 0.10, for one player.
//!
//! `frame` has the order of a frame, and `activity` a file for each thing that a lix can be doing.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod activity;
mod commands;
mod cursor;
mod edits;
mod effort;
mod frame;
mod gadgets;
mod game;
mod ground;
mod lix;
mod profile;
mod roster;
mod senses;
mod setup;
mod stroll;
mod surroundings;
mod turn;
mod world;

use lemmus_engine::{Frame, Game};
pub use setup::{Bomb, Effect, Fling, Gadget, Setup};

/// The number of the state before the first update.
pub const START_FRAME: Frame = 45;

/// The frame in which the hatches open.
pub const HATCH_FRAME: Frame = 55;

const FIRST_RELEASE_FRAME: Frame = 60;

/// The first frame in which a nuke can take effect: the one after the first lix appears.
pub const FIRST_NUKE_FRAME: Frame = FIRST_RELEASE_FRAME + 1;

/// A game at [`START_FRAME`]. The number of each lix's action is her row in Lix's sprite sheet, and her picture is
/// the column.
pub fn start(setup: &Setup) -> Game {
    Game::new(game::LixGame::new(setup))
}
