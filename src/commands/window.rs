//! Opening the window. The outer error of each result is bad input, and the inner one says why there can be no window.

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use anyhow::Result;
use lemmus_app::desktop::{self, Launch};
use lemmus_app::{Opening, is_replay_file, link};
use lemmus_editor::{EditorFormat, Work};
use lemmus_library::{Library, has_extension};
use lemmus_net::Invitation;

use crate::commands::Context;

/// As a desktop starts the game: with no command, and perhaps with files. The window itself reports a bad file.
pub fn open(files: Vec<PathBuf>, context: &Context) -> Result<Result<(), String>> {
    let has_no_terminal = cfg!(unix) && !io::stderr().is_terminal();
    show(has_no_terminal, || Ok(Launch { files, ..launch(context)? }))
}

pub fn play(target: Option<&Path>, context: &Context) -> Result<Result<(), String>> {
    show(false, || {
        let mut launch = launch(context)?;
        launch.opening = match target {
            Some(target) => Some(opening(target, &mut launch.library, context)?),
            None => launch.library.games().first().map(|game| Opening::Game(game.id.clone())),
        };
        Ok(launch)
    })
}

pub fn join(invitation: Invitation, context: &Context) -> Result<Result<(), String>> {
    show(false, || Ok(Launch { opening: Some(Opening::Join(invitation)), ..launch(context)? }))
}

pub fn edit(target: Option<&Path>, context: &Context) -> Result<Result<(), String>> {
    show(false, || {
        let work = target.map(|target| work(target, &context.library()?)).transpose()?;
        Ok(Launch { opening: Some(Opening::Editor(work.map(Box::new))), ..launch(context)? })
    })
}

/// Where nobody would read standard error, whatever stops the game is also put in a message box.
fn show(has_no_terminal: bool, prepare: impl FnOnce() -> Result<Launch>) -> Result<Result<(), String>> {
    #[cfg(windows)]
    let has_no_terminal = desktop::console::leave() || has_no_terminal;
    let ending = panic::catch_unwind(AssertUnwindSafe(|| prepare().map(desktop::run)));
    let cause = match &ending {
        Ok(Ok(Ok(()))) => None,
        Ok(Ok(Err(no_window))) => Some(no_window.clone()),
        Ok(Err(bad_input)) => Some(format!("{bad_input:#}")),
        Err(panic) => Some(panic.downcast_ref::<String>().map_or("it has crashed", String::as_str).to_owned()),
    };
    if has_no_terminal && let Some(cause) = cause {
        desktop::alert(cause);
    }
    ending.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn work(target: &Path, library: &Library) -> Result<Work> {
    let name = target.to_string_lossy();
    Ok(match EditorFormat::of_file(library, &name, Some(target)) {
        Some(format) => Work::open(&format, target)?,
        None => Work::of_level(library, &library.level(&name)?, None, None)?,
    })
}

/// Without `--data`, the window adds the user's games for itself.
fn launch(context: &Context) -> Result<Launch> {
    let adds_remembered_games = context.data.is_empty();
    let library = if adds_remembered_games { Library::built_in(context.lineages()) } else { context.library()? };
    Ok(Launch { library, adds_remembered_games, opening: None, files: Vec::new(), language: context.language })
}

fn opening(target: &Path, shown: &mut Library, context: &Context) -> Result<Opening> {
    let words = target.to_string_lossy();
    let holds_many = target.is_file() && ["zip", "dat"].iter().any(|extension| has_extension(&words, extension));
    Ok(if target.is_dir() || holds_many {
        Opening::Game(shown.add_path(target)?.into_iter().next().unwrap_or_default())
    } else if is_replay_file(target, shown.lineages()) {
        Opening::Replay(context.open_replay(target, None)?)
    } else if link::is_link(&words) {
        link::open(&words, &context.library()?)?
    } else {
        Opening::Level(context.library()?.level(&words)?, target.is_file().then(|| target.into()))
    })
}
