//! The commands for makers, as a user runs them.
#![cfg(feature = "cli")]

mod agon;
mod desk;
mod parade;
mod sprites;
