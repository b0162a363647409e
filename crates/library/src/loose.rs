//! Folders that hold one level a file: Lix's, our campaign's, and any that a user keeps.

use std::collections::HashMap;
use std::sync::Arc;

use lemmus_formats::dos::pack::SETTINGS_FILE;
use lemmus_formats::lix::{LEVELS_FOLDER, ORDER_FILE, ReplayFile, is_hidden, sort_folder};

use crate::level::Position;
use crate::library::Listing;
use crate::{Files, Library, Result, lix, own};
use lemmus_files::Entry;
use lemmus_files::names::{has_extension, split, stem};

#[derive(Clone, Debug)]
pub(crate) struct Loose {
    pub files: Files,
    pub scope: Scope,
    /// The id and title of a game that has its own.
    pub names: Option<(&'static str, &'static str)>,
    /// The Lix that these files are part of.
    pub lix: Option<Arc<lix::Installation>>,
}

/// Which of the files are taken.
#[derive(Clone, Debug)]
pub(crate) enum Scope {
    File(String),
    Top,
    Tree,
}

impl Loose {
    pub fn folder(files: &Files) -> Self {
        Self { files: files.clone(), scope: Scope::Tree, names: None, lix: lix::Installation::above(files) }
    }

    pub fn lix_installation(files: &Files) -> Option<Self> {
        let lix = lix::Installation::at(files)?;
        Some(Self {
            files: files.within(LEVELS_FOLDER)?,
            scope: Scope::Tree,
            names: Some((lix::ID, "Lix")),
            lix: Some(lix),
        })
    }

    pub fn has_levels(&self) -> bool {
        let is_level = |path: &String| self.files.read(path).is_ok_and(|bytes| looks_like_level(path, &bytes, false));
        self.paths().iter().flatten().any(is_level)
    }

    /// `lender` gives tiles to Lix levels that are kept apart from a Lix.
    pub fn list(&self, game: &str, lender: &Library, listing: &mut Listing) {
        let mut tiles = lix::TileCheck::new(self.lix.as_ref().or_else(|| lix::installation_in(lender)));
        // Some of Lix's own levels are replays that carry their level.
        let takes_replays = self.lix.as_ref().is_some_and(|lix| lix.path_to(&self.files).is_some());
        let mut counts = HashMap::new();
        for path in self.paths() {
            let read = path.and_then(|path| {
                let bytes = self.files.read(&path)?;
                if !matches!(self.scope, Scope::File(_)) && !looks_like_level(&path, &bytes, takes_replays) {
                    return Ok(None);
                }
                let count = counts.entry(split(&path).0.to_owned()).and_modify(|count| *count += 1).or_insert(1);
                let position = self.position(game, &path, *count);
                match has_extension(&path, "toml") {
                    true => own::entry(position, &self.files, &path, &bytes).map(Some),
                    false => lix::entry(position, self, &path, &bytes, &mut tiles).map(Some),
                }
            });
            read.transpose().into_iter().for_each(|level| listing.push(level));
            if listing.is_full() {
                return;
            }
        }
    }

    pub fn position(&self, game: &str, path: &str, number: usize) -> Position {
        let folder = split(path).0;
        if self.names.is_some_and(|(id, _)| id == own::CAMPAIGN) {
            return own::campaign_position(folder, number);
        }
        Position { game: game.to_owned(), id: format!("{game}/{}", stem(path)), rank: folder.to_owned(), number }
    }

    fn paths(&self) -> Vec<Result<String>> {
        match &self.scope {
            Scope::File(path) => vec![Ok(path.clone())],
            Scope::Top => self.files.walk(|folder, entries| {
                entries.retain(|entry| !entry.is_folder);
                arrange(folder, entries);
            }),
            Scope::Tree => self.files.walk(arrange),
        }
    }
}

/// Keeps what may be or hold a level, in Lix's order. A Lix further down is a game of its own.
fn arrange(folder: &Files, entries: &mut Vec<Entry>) {
    let is_ordered = entries.iter().any(|entry| entry.name.eq_ignore_ascii_case(ORDER_FILE));
    let order = is_ordered.then(|| folder.read(ORDER_FILE).ok()).flatten().unwrap_or_default();
    entries.retain(|Entry { name, is_folder }| match is_folder {
        true => !folder.within(name).is_some_and(|inner| lix::is_installation(&inner)),
        false if is_hidden(name) || name.eq_ignore_ascii_case(SETTINGS_FILE) => false,
        false => has_extension(name, "txt") || has_extension(name, "toml"),
    });
    sort_folder(entries, &order, |entry| (&entry.name, entry.is_folder));
}

/// Notes, replays and other programs' settings lie among levels. A damaged level still looks like one.
fn looks_like_level(path: &str, bytes: &[u8], takes_replays: bool) -> bool {
    match has_extension(path, "toml") {
        true => own::looks_like_level(bytes),
        false => lix::looks_like_level(bytes) && (takes_replays || !ReplayFile::is_replay(bytes)),
    }
}
