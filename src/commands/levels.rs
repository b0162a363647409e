//! `lemmus levels`

use crate::commands::{Context, Exit};

#[derive(clap::Args, Default)]
pub struct Args {}

pub fn run(_args: Args, _context: &Context) -> anyhow::Result<Exit> {
    anyhow::bail!("`lemmus levels` is not built yet")
}
