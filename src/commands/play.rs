//! `lemmus play`

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::commands::{Context, Exit, output, verify};

#[derive(clap::Args, Default)]
pub struct Args {
    /// A level, a replay, a game's folder or zip, or a replay link
    #[arg(value_name = "LEVEL | REPLAY | DIR")]
    target: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let Err(reason) = window::open(args.target.as_deref(), context)? else { return Ok(Exit::Success) };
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

#[cfg(not(feature = "gui"))]
mod window {
    use super::{Context, Result};

    pub fn open(_target: Option<&std::path::Path>, _context: &Context) -> Result<Result<(), String>> {
        Ok(Err("this program was built without the `gui` feature".into()))
    }
}

#[cfg(feature = "gui")]
mod window {
    use std::path::Path;

    use lemmus_app::platform::desktop::{self, Launch};
    use lemmus_app::{Opening, is_replay_file, link};
    use lemmus_library::{Library, has_extension};

    use super::{Context, Result};

    /// The outer error is bad input. The inner one says why there can be no window.
    pub fn open(target: Option<&Path>, context: &Context) -> Result<Result<(), String>> {
        let adds_remembered_games = context.data.is_empty();
        let mut library = if adds_remembered_games { Library::built_in() } else { context.library()? };
        library.set_pack_settings(context.pack_settings());
        let opening = match target {
            Some(target) => Some(opening(target, &mut library, context)?),
            None => {
                library.games().first().filter(|_| !adds_remembered_games).map(|game| Opening::Game(game.id.clone()))
            }
        };
        Ok(desktop::run(Launch { library, adds_remembered_games, opening }))
    }

    fn opening(target: &Path, shown: &mut Library, context: &Context) -> Result<Opening> {
        let words = target.to_string_lossy();
        let holds_many = target.is_file() && ["zip", "dat"].iter().any(|extension| has_extension(&words, extension));
        Ok(if target.is_dir() || holds_many {
            Opening::Game(shown.add_path(target)?.into_iter().next().unwrap_or_default())
        } else if is_replay_file(target) {
            Opening::Replay(context.open_replay(target, None)?)
        } else if link::is_link(&words) {
            link::open(&words, &context.library()?)?
        } else {
            let library = context.library()?;
            Opening::Level(library.load(&library.find(&words)?)?, target.is_file().then(|| target.into()))
        })
    }
}
