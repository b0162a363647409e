//! The rules of Lix.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.
