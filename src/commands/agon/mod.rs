//! `lemmus agon`

mod basic;
mod export;
mod pictures;

use std::path::Path;

use anyhow::Result;
use lemmus_library::write_atomically;

use crate::commands::{Context, Exit, destination};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Turn a picture of terrain into a collision map, in which black is empty
    Map(pictures::Map),
    /// Turn a picture or a sheet into RGBA2222 bitmaps, or a shape into masks
    Bitmaps(pictures::Bitmaps),
    /// Turn BASIC with labels and block IFs into a numbered program
    Basic(basic::Basic),
    /// Write a folder for the SD card, in which 20 lemmings walk on one screen of a level
    Export(export::Export),
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    match args.tool {
        Tool::Map(map) => map.write(),
        Tool::Bitmaps(bitmaps) => bitmaps.write(),
        Tool::Basic(basic) => basic.write(),
        Tool::Export(export) => export.write(context),
    }?;
    Ok(Exit::Success)
}

/// Writes a file, unless that would replace what it was made from.
fn write_from(source: &Path, path: &Path, bytes: &[u8]) -> Result<()> {
    destination::check(path, &[source])?;
    Ok(write_atomically(path, bytes)?)
}
