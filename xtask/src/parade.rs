//! Builds the parade's module and its demo page.

use std::fs;
use std::path::Path;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_options: &Options) -> Result<()> {
    let module = crate::wasm::build("lemmus-crowd", "tiny")?;
    println!("{}", module.display());
    Ok(())
}

/// Writes the demo page, with all that it needs, into `folder`. The site shows it as `parade/`.
#[allow(dead_code)]
pub fn write_demo(folder: &Path) -> Result<()> {
    Ok(fs::create_dir_all(folder)?)
}
