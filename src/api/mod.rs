//! The supported API: thin wrappers that keep the internal crates free to change.
//!
//! No public signature may name an internal type. That rules out `From` too, as a trait's impls are always public.

pub mod area;
#[cfg(not(target_arch = "wasm32"))]
pub mod effort;
pub mod error;
pub mod event;
#[cfg(not(target_arch = "wasm32"))]
pub mod goal;
pub mod image;
pub mod level_info;
pub mod library;
pub mod outcome;
pub mod play;
pub mod skill;
pub mod state;
