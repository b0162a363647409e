//! The rules of Lix 0.10, for one player.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod setup;

pub use setup::{Bomb, Effect, Fling, Gadget, Setup};

/// The first frame in which a nuke can take effect: the one after the first lix appears.
pub const FIRST_NUKE_FRAME: lemmus_engine::Frame = 61;
