//! `lemmus edit`

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::commands::{Context, Exit};

#[derive(clap::Args, Default)]
pub struct Args {
    /// A level's .toml file, which need not exist yet; or any other level, to edit a copy of it
    #[arg(value_name = "FILE | LEVEL")]
    target: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    open_window(args, context)?.map_err(|reason| anyhow!("the editor cannot be shown, as {reason}"))?;
    Ok(Exit::Success)
}

#[cfg(not(feature = "gui"))]
fn open_window(Args { target: _target }: Args, _context: &Context) -> Result<Result<(), String>> {
    Ok(Err("this program was built without the `gui` feature".into()))
}

/// The outer error is bad input. The inner one says why there can be no window.
#[cfg(feature = "gui")]
fn open_window(args: Args, context: &Context) -> Result<Result<(), String>> {
    use lemmus_app::Opening;
    use lemmus_app::edit::Work;
    use lemmus_app::platform::desktop::{self, Launch};

    let library = context.library()?;
    let work = match args.target {
        Some(file) if Work::is_ours(&file) => Some(Work::open(&file)?),
        Some(name) => Some(Work::copy(&library.load(&library.find(&name.to_string_lossy())?)?, None)?),
        None => None,
    };
    let adds_remembered_games = context.data.is_empty();
    let library = if adds_remembered_games { lemmus_library::Library::built_in() } else { library };
    Ok(desktop::run(Launch { library, adds_remembered_games, opening: Some(Opening::Editor(work.map(Box::new))) }))
}
