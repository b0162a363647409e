//! BBC BASIC tools for the Agon Light, after Mike Dailly's.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod basic;
pub mod bitmap;
pub mod export;
pub mod map;
pub mod mask;
