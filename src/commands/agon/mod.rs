//! `lemmus agon`

mod basic;
mod export;
mod pictures;
mod walker;

use anyhow::Result;

use crate::commands::writer::Writer;
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: AgonCommand,
}

#[derive(clap::Subcommand)]
enum AgonCommand {
    /// Turn a picture of terrain into a collision map, in which black is empty
    Map(pictures::MapArgs),
    /// Turn a picture or a sheet into RGBA2222 bitmaps, or a shape into masks
    Bitmaps(pictures::BitmapsArgs),
    /// Turn BASIC with labels and block IFs into a numbered program
    Basic(basic::BasicArgs),
    /// Write a folder for the SD card, with a game in which the levels can be played
    Export(export::ExportArgs),
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    match args.command {
        AgonCommand::Map(map) => map.write(writer),
        AgonCommand::Bitmaps(bitmaps) => bitmaps.write(writer),
        AgonCommand::Basic(basic) => basic.write(writer),
        AgonCommand::Export(export) => return export.write(context, writer),
    }?;
    Ok(Exit::Success)
}
