//! The options that every command takes, and the games that they lead to.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use lemmus_dos::{MadeFor, PackChoices, PackSettings};
use lemmus_library::{Home, Library, Lineages, OpenedReplay, ReplayFile, open_replay};
use lemmus_words::Language;

use crate::commands::output;

/// What every command is given.
#[derive(clap::Args)]
#[command(next_help_heading = "Game files")]
pub struct Context {
    /// A folder or zip that holds a DOS game, Lix, NeoLemmix or a level pack, or one file of levels; may be repeated
    #[arg(long, global = true, value_name = "PATH")]
    pub data: Vec<PathBuf>,
    /// Play custom DOS levels by the rules of: custlemm, original, ohno, or another game's id
    #[arg(long, global = true, value_name = "GAME", hide_short_help = true)]
    pack_rules: Option<MadeFor>,
    /// Number custom DOS levels' graphics as in: custlemm, original, ohno, xmas91, xmas92, holiday93 or holiday94
    #[arg(long, global = true, value_name = "GAME", hide_short_help = true)]
    pack_graphics: Option<MadeFor>,
    /// Add N to the graphics set of custom DOS levels, or of those in one file; may be repeated
    #[arg(long, global = true, value_name = "[FILE=]N", value_parser = parse_set_offset, hide_short_help = true)]
    set_offset: Vec<(Option<String>, u8)>,
    /// The language of the game's window, such as de or pt-BR, in place of the settings' or the system's
    #[arg(long, global = true, value_name = "TAG", value_parser = parse_language, help_heading = "Window", hide_short_help = true)]
    pub language: Option<Language>,
}

impl Context {
    /// The games that `--data` names; without it, the campaign and the games that the user has added.
    pub fn library(&self) -> Result<Library> {
        let mut library = match Home::of_user() {
            _ if !self.data.is_empty() => Library::new(self.lineages()),
            Some(home) => Library::for_user(self.lineages(), &home),
            None => Library::built_in(self.lineages()),
        };
        library.how_to_add = " with `--data`";
        for path in &self.data {
            library.add_path(path)?;
        }
        for problem in lemmus_dos::unused_settings(&self.pack_settings(), library.lenders()) {
            library.report(problem);
        }
        Ok(library)
    }

    /// Reads a replay and finds its level, unless `level` names one. Prints any warnings.
    pub fn open_replay(&self, path: &Path, level: Option<&str>) -> Result<OpenedReplay> {
        let (file, library) = (ReplayFile::from_path(&self.lineages(), path)?, self.library()?);
        let opened = match level {
            Some(level) => file.on_level(library.level(level)?)?,
            None => open_replay(&library, file)?,
        };
        for warning in &opened.warnings {
            output::warn_of(path.display(), warning);
        }
        Ok(opened)
    }

    pub fn lineages(&self) -> Lineages {
        crate::games::lineages(self.pack_settings())
    }

    fn pack_settings(&self) -> PackSettings {
        let whole = PackChoices { rules: self.pack_rules, graphics: self.pack_graphics, set_offset: None };
        let mut settings = PackSettings { whole, ..PackSettings::default() };
        for (file, offset) in &self.set_offset {
            let choices = file.as_ref().map_or(&mut settings.whole, |it| settings.files.entry(it.clone()).or_default());
            choices.set_offset = Some(*offset);
        }
        settings
    }
}

/// A count of cores or of steps.
pub fn parse_count<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number above 0")
}

fn parse_language(tag: &str) -> Result<Language, String> {
    let tags = || Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    Language::from_tag(tag).ok_or_else(|| format!("the languages are {}", tags()))
}

fn parse_set_offset(text: &str) -> Result<(Option<String>, u8), &'static str> {
    let (file, offset) = text.rsplit_once('=').map_or((None, text), |(file, offset)| (Some(file), offset));
    let name = file.and_then(|file| Path::new(file).file_name()).map(|name| name.to_string_lossy().to_lowercase());
    Ok((name, offset.parse().map_err(|_| "expected a number from 0 to 255, such as `10` or `level000.dat=10`")?))
}
