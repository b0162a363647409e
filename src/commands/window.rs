//! Opening the window. The outer error of each result is bad input, and the inner one says why there can be no window.

use std::path::Path;

use anyhow::Result;
use lemmus_app::desktop::{self, Launch};
use lemmus_app::{Opening, is_replay_file, link};
use lemmus_editor::{EditorFormat, Work};
use lemmus_library::{Library, has_extension};
use lemmus_net::Invitation;

use crate::commands::Context;

pub fn play(target: Option<&Path>, context: &Context) -> Result<Result<(), String>> {
    let mut launch = launch(context)?;
    launch.opening = match target {
        Some(target) => Some(opening(target, &mut launch.library, context)?),
        None if context.data.is_empty() => None,
        None => launch.library.games().first().map(|game| Opening::Game(game.id.clone())),
    };
    Ok(desktop::run(launch))
}

pub fn join(invitation: Invitation, context: &Context) -> Result<Result<(), String>> {
    Ok(desktop::run(Launch { opening: Some(Opening::Join(invitation)), ..launch(context)? }))
}

pub fn edit(target: Option<&Path>, context: &Context) -> Result<Result<(), String>> {
    let work = target.map(|target| work(target, &context.library()?)).transpose()?;
    Ok(desktop::run(Launch { opening: Some(Opening::Editor(work.map(Box::new))), ..launch(context)? }))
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
    Ok(Launch { library, adds_remembered_games, opening: None, language: context.language })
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
