//! The rules of NeoLemmix, as its Community Edition 1.1.2 plays them.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod action;
mod setup;

pub use action::{Action, DOOMED, STEADY};
pub use setup::{Ability, Gadget, GadgetKind, MOST_LEMMINGS, PlacedLemming, SKILLS, Setup, Traits};
