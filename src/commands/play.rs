//! `lemmus play`

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::commands::{Context, Exit, output, verify, window};

#[derive(clap::Args, Default)]
pub struct Args {
    /// A level, a replay, a game's folder or zip, or a replay link
    #[arg(value_name = "LEVEL | REPLAY | DIR")]
    target: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let Err(reason) = window::play(args.target.as_deref(), context)? else { return Ok(Exit::Success) };
    const ADVICE: &str = "These commands need no window: levels, verify, trace, render, convert, solve, backroute, \
                          sprites, parade and agon. `lemmus --help` describes them.";
    if args.target.is_some() || !context.data.is_empty() {
        bail!("the game cannot be shown, as {reason}. {ADVICE}");
    }
    output::note(format_args!("The game cannot be shown, as {reason}. Playing the stored solutions instead."));
    let exit = verify::run(verify::Args::default(), context)?;
    output::note(ADVICE);
    Ok(exit)
}
