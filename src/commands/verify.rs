//! `lemmus verify`

use crate::commands::{Context, Exit};

#[derive(clap::Args, Default)]
pub struct Args {}

pub fn run(_args: Args, _context: &Context) -> anyhow::Result<Exit> {
    anyhow::bail!("`lemmus verify` is not built yet")
}
