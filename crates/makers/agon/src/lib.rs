//! A game and BBC BASIC tools for the Agon Light, after Mike Dailly's demo and tools.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod basic;
pub mod bitmap;
mod colour;
pub mod game;
pub mod map;
pub mod mask;
mod text;
pub mod walker;
