//! The game's screens, input and sound.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.
