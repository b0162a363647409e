//! Folders, zips and text, read within limits. Nothing here knows what a level is.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod atomic;
mod error;
pub mod foreign;
mod format_error;
pub mod limits;
pub mod names;
pub mod reads;
pub mod text;
mod tree;

pub use atomic::{PendingFile, check_writable, real_path, write_atomically};
/// A full path as people write it, without the `\\?\` that Windows puts before a canonical one.
pub use dunce::simplified as plain_path;
pub use error::{Error, Result};
pub use format_error::{FormatError, FormatResult, Place};
pub use tree::{Entry, Files, read_file};
