//! `lemmus agon export`

use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, ensure};
use lemmus_agon::game::{self, SdCard};
use lemmus_library::{Level, Library};
use lemmus_render::Art;
use lemmus_sprites::Pair;

use super::walker;
use crate::commands::writer::Writer;
use crate::commands::{Context, Exit, output};

#[derive(clap::Args)]
pub struct ExportArgs {
    /// Files, ids or titles. The start of some ids, like lemmus/stroll, takes them all
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
    /// The folder to write
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// In place of the game, write a small program in plain BASIC, in which lemmings only walk
    #[arg(long)]
    walker: bool,
    /// The level's pixel at the top left of the walker's screen [default: a screen round the first hatch]
    #[arg(long, value_name = "X,Y")]
    corner: Option<Pair>,
}

impl ExportArgs {
    pub fn write(&self, context: &Context, writer: &Writer) -> Result<Exit> {
        let library = context.library()?;
        writer.protect(library.levels().iter().filter_map(|level| level.source.file()));
        let queries: Vec<&str> = self.levels.iter().flat_map(|query| expanded(query, &library)).collect();
        let load = |query: &str| -> Result<Level> {
            let level = library.level(query)?;
            writer.protect(level.entry.source.file());
            Ok(level)
        };

        let mut exit = Exit::Success;
        let (files, program) = if self.walker || self.corner.is_some() {
            ensure!(queries.len() == 1, "the walker takes one level, and there are {}", queries.len());
            (walker::files(&load(queries[0])?, self.corner)?, "walker.bas")
        } else {
            let (mut card, mut lemmings, mut count) = (SdCard::default(), None, 0);
            for query in &queries {
                match load(query).and_then(|level| add(&level, &mut card, &mut lemmings)) {
                    Ok(()) => count += 1,
                    Err(error) if queries.len() == 1 => return Err(error),
                    Err(error) => {
                        output::error(error);
                        exit = Exit::BadInput;
                    }
                }
            }
            ensure!(count > 0, "none of the levels can go on a card");
            let lemmings = if let Some(art) = lemmings { art } else { our_lemmings(&library)? };
            (card.files(&lemmings), "game.bbc")
        };
        writer.in_folder(&self.output, |folder| folder.write(&files))?;
        output::note(format_args!("Copy {} to the SD card, and CHAIN \"{program}\" there", self.output.display()));
        Ok(exit)
    }
}

/// The ids of a game's or a rank's levels for one player, or else the query itself.
fn expanded<'a>(query: &'a str, library: &'a Library) -> Vec<&'a str> {
    let start = format!("{}/", query.trim_end_matches('/').to_lowercase());
    let ids = library.levels().iter().filter(|level| !level.rules.is_battle()).map(|level| level.id.as_str());
    let within: Vec<_> = ids.filter(|id| id.to_lowercase().starts_with(&start)).collect();
    if within.is_empty() { vec![query] } else { within }
}

/// The card's lemmings are those of its first level that has the game's rules.
fn add(level: &Level, card: &mut SdCard, lemmings: &mut Option<Art>) -> Result<()> {
    let title = &level.entry.title;
    if lemmings.is_none() && game::has_rules_of(level) {
        *lemmings = Some(level.art()?);
    }
    let losses =
        card.add(level).map_err(|unfit| anyhow!("{title}: {unfit}. --walker shows one screen of any level"))?;
    for loss in losses {
        output::warn_of(title, loss);
    }
    Ok(())
}

fn our_lemmings(library: &Library) -> Result<Art> {
    let campaign = Library::built_in(library.lineages().clone());
    let first = campaign.levels().first().context("there is no built-in level")?;
    Ok(campaign.load(first)?.art()?)
}
