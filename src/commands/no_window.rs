//! What stands in for `window.rs` in a program that has none.

use std::path::{Path, PathBuf};

pub use self::play as edit;
use crate::commands::Context;

pub fn play(_target: Option<&Path>, _context: &Context) -> anyhow::Result<Result<(), String>> {
    Ok(Err("this program was built without the `gui` feature".into()))
}

pub fn open(_files: Vec<PathBuf>, context: &Context) -> anyhow::Result<Result<(), String>> {
    play(None, context)
}

pub fn join(_invitation: lemmus_net::Invitation, context: &Context) -> anyhow::Result<Result<(), String>> {
    play(None, context)
}
