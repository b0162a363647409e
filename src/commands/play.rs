//! `lemmus play`

use std::path::PathBuf;

use anyhow::{Result, bail};
use lemmus_net::Invitation;

use crate::commands::{Context, Exit, output, verify, window};

#[derive(clap::Args, Default)]
pub struct Args {
    /// A level, a replay, a game's folder or zip, or a replay link
    #[arg(value_name = "LEVEL | REPLAY | DIR")]
    target: Option<PathBuf>,
    /// Join a server for matches, or follow an invitation
    #[arg(long, value_name = "HOST[:PORT]", conflicts_with = "target")]
    join: Option<Invitation>,
    /// What the program was given in place of a command.
    #[arg(skip)]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn of_files(files: Vec<PathBuf>) -> Self {
        Self { files, ..Self::default() }
    }

    fn invitation(&self) -> Result<Option<Invitation>> {
        match self.target.as_ref().and_then(|target| target.to_str()) {
            Some(text) if Invitation::is_in(text) => text.parse().map(Some).map_err(anyhow::Error::msg),
            _ => Ok(self.join.clone()),
        }
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let has_options = args.target.is_some() || args.join.is_some() || !context.data.is_empty();
    let shown = match args.invitation()? {
        Some(invitation) => window::join(invitation, context)?,
        None if !has_options => window::open(args.files.clone(), context)?,
        None => window::play(args.target.as_deref(), context)?,
    };
    let Err(reason) = shown else { return Ok(Exit::Success) };
    const ADVICE: &str = "No command but play and edit needs a window. `lemmus --help` lists them.";
    if has_options || !args.files.is_empty() {
        bail!("the game cannot be shown, as {reason}. {ADVICE}");
    }
    output::note(format_args!("The game cannot be shown, as {reason}. Playing the stored solutions instead."));
    let exit = verify::run(verify::Args::default(), context)?;
    output::note(ADVICE);
    Ok(exit)
}
