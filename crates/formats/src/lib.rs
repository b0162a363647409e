//! The files of DOS Lemmings, Lix and Lemmus.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod dos;
mod error;
pub mod link;
pub mod lix;
pub mod neolemmix;
pub mod own;
pub mod replay;
pub mod text;

pub use error::{Error, Place, Result};
