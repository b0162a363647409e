//! Where a Lix level is, and loading it.

use std::sync::Arc;

use lemmus_engine::{Lineup, RuleSet};
use lemmus_files::names::{split, stem};
use lemmus_files::{Files, Result};
use lemmus_library::{Fingerprint, Lenders, Level, LevelEntry, LevelPlace, LevelSource, ListedAs, NativeName};

use crate::installation::Installation;
use crate::{Layout, LixLevel, LoadedLix, fingerprint, replay};

pub(crate) const ID: &str = "lix";
pub(crate) const TITLE: &str = "Lix";
pub(crate) const RULES: RuleSet = RuleSet::plain("lix");

#[derive(Clone, Debug)]
pub(crate) struct LixSource {
    pub files: Files,
    pub path: String,
    /// From Lix's level folder, as a replay gives it.
    pub replay_path: String,
    /// The Lix or pack that the file lies in.
    pub installation: Option<Installation>,
}

impl LixSource {
    /// That of the level at a path from Lix's level folder.
    pub fn id_at(path: &str) -> String {
        format!("{ID}/{}", stem(path))
    }

    pub fn entry(self, listed_as: ListedAs, level: &LixLevel) -> LevelEntry {
        let (ListedAs { game, id, rank, number }, header) = (listed_as, &level.header);
        LevelEntry {
            id,
            title: if header.title().is_empty() { stem(split(&self.path).1) } else { header.title() }.to_owned(),
            author: header.author.clone(),
            game,
            rank,
            number,
            rules: if header.players > 1 { RULES.with_lineup(Lineup::alone(header.players)) } else { RULES },
            lemmings: header.lixes.into(),
            required: header.required.into(),
            fingerprint: Fingerprint(fingerprint(level)),
            native_name: Some(NativeName {
                extension: replay::EXTENSION,
                name: self.replay_path.clone(),
                precedence: 0,
            }),
            source: Arc::new(self),
        }
    }

    pub fn read(&self) -> Result<LixLevel> {
        self.files.parse(&self.path, LixLevel::read)
    }

    pub fn build(&self, entry: LevelEntry, level: LixLevel, lenders: &Lenders) -> Result<Level> {
        let no_tiles = || self.files.blame(&self.path, "a Lix level needs Lix's tiles; add the Lix folder as a game");
        let installation = Installation::completed(self.installation.as_ref(), lenders).ok_or_else(no_tiles)?;
        let layout = Layout::of(&level, &installation.tiles).map_err(|error| self.files.blame(&self.path, error))?;
        Ok(Level::new(entry, LoadedLix { layout, level, installation, path: self.replay_path.clone() }))
    }
}

impl LevelSource for LixSource {
    fn load(&self, entry: &LevelEntry, lenders: &Lenders) -> Result<Level> {
        self.build(entry.clone(), self.read()?, lenders)
    }

    fn place(&self) -> Option<LevelPlace> {
        Some(LevelPlace::of_file(&self.files, &self.path))
    }
}
