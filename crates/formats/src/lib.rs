//! The files of DOS Lemmings, Lix and Lemmus.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod dos;
pub mod link;
pub mod lix;
pub mod own;
pub mod replay;

pub use lemmus_files::{FormatError as Error, FormatResult as Result, Place, foreign as neolemmix, text};
