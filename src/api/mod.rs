//! The supported API: thin wrappers that keep the internal crates free to change.
//!
//! No public signature may name an internal type. That rules out `From` too, as a trait's impls are always public.

pub mod error;
pub mod game;
pub mod image;
pub mod level;
pub mod library;
pub mod replay;
pub mod skill;
#[cfg(not(target_arch = "wasm32"))]
pub mod solve;
pub mod state;
