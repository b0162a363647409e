//! The sprite pipeline.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.
