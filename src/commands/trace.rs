//! `lemmus trace`

use crate::commands::{Context, Exit};

#[derive(clap::Args, Default)]
pub struct Args {}

pub fn run(_args: Args, _context: &Context) -> anyhow::Result<Exit> {
    anyhow::bail!("`lemmus trace` is not built yet")
}
