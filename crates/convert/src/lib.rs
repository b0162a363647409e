//! Carrying a level from one format to another, and saying what is lost on the way.
//!
//! Nothing here knows a game. Terrain is laid from those of the other format's tiles that look the same, or else from
//! pictures. Gadgets go by their roles and settings by their keys, and at the end both levels are played and compared.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod comparison;
mod converter;
mod gadgets;
mod likeness;
mod losses;
mod original;
mod pictures;
mod pieces;
mod settings;

pub use converter::{ConvertedLevel, LevelConverter};
