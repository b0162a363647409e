//! `lemmus edit`

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::commands::{Context, Exit, window};

#[derive(clap::Args)]
pub struct Args {
    /// A level's .toml, .lvl, .txt or .nxlv file, which need not exist yet; or any other level, to edit a copy of it
    #[arg(value_name = "FILE | LEVEL")]
    target: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    window::edit(args.target.as_deref(), context)?
        .map_err(|reason| anyhow!("the editor cannot be shown, as {reason}"))?;
    Ok(Exit::Success)
}
