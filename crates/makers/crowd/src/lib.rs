//! The simple walker of Mike Dailly's demo for the Agon Light, in parallel arrays.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod article;
mod batch;
mod crowd;
mod footing;
mod lemming;
mod map;
mod program;

pub use crowd::{Crowd, Preset};
pub use lemming::{Action, Lemming};
pub use map::SolidMap;
