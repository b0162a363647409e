//! The games that are at hand, and their levels.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::discovery::{self, Collection, Found};
use crate::level::Origin;
use crate::{Error, Files, Home, Level, LevelEntry, PackSettings, Result, dos, limits, lix, own};

/// Adding a game only finds it. Its levels are read when they are first asked for.
#[derive(Clone, Debug, Default)]
pub struct Library {
    games: Vec<GameEntry>,
    game_ids: Ids,
    pack_settings: PackSettings,
    /// Those that were met in adding games.
    problems: Vec<Error>,
    listing: OnceLock<Listing>,
}

/// A game, a pack, or a folder of levels.
#[derive(Clone, Debug)]
pub struct GameEntry {
    /// What its levels' ids start with.
    pub id: String,
    pub title: String,
    identity: (PathBuf, String),
    pub(crate) collection: Collection,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub levels: Vec<LevelEntry>,
    pub problems: Vec<Error>,
}

impl Listing {
    pub fn push(&mut self, level: Result<LevelEntry>) {
        match level {
            Ok(level) => self.levels.push(level),
            // A missing file is one problem, however many levels it held.
            Err(problem) if self.problems.iter().rev().take(32).any(|known| *known == problem) => {}
            Err(problem) => self.problems.push(problem),
        }
    }

    pub fn is_full(&self) -> bool {
        self.levels.len() + self.problems.len() >= limits::LEVELS
    }
}

impl Library {
    /// A library with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// A library with our own campaign.
    pub fn built_in() -> Self {
        let mut library = Self::new();
        library.insert(own::campaign());
        library
    }

    /// The campaign and the games that the user has added. One that has gone missing is among the problems.
    pub fn for_user(home: &Home) -> Self {
        let mut library = Self::built_in();
        for game in home.games().map_or_else(|error| vec![Err(error)], |games| games.into_iter().map(Ok).collect()) {
            if let Err(problem) = game.and_then(|path| library.add_path(&path)) {
                library.problems.push(problem);
            }
        }
        library
    }

    /// Choices for custom DOS levels, which go before those in a pack's own settings file.
    pub fn set_pack_settings(&mut self, settings: PackSettings) {
        self.pack_settings = settings;
        self.listing.take();
    }

    /// Adds what is in a folder, a zip or a level's file, and returns the ids of the games found there.
    pub fn add_path(&mut self, path: &Path) -> Result<Vec<String>> {
        Ok(self.add(discovery::at_path(path)?))
    }

    /// As [`Library::add_path`], for a zip or a level's file that is in memory.
    pub fn add_bytes(&mut self, name: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Vec<String>> {
        Ok(self.add(discovery::in_file(&Files::in_memory("", [(name.to_owned(), bytes.into())]), name)?))
    }

    /// As [`Library::add_path`], for any tree of files.
    pub fn add_files(&mut self, files: &Files) -> Result<Vec<String>> {
        Ok(self.add(discovery::in_tree(files)?))
    }

    /// Has the levels read again when they are next asked for, since their files have changed.
    pub fn relist(&mut self) {
        self.listing.take();
    }

    pub fn games(&self) -> &[GameEntry] {
        &self.games
    }

    /// Game by game, each in its own order.
    pub fn levels(&self) -> &[LevelEntry] {
        &self.listing().levels
    }

    /// The files that could not be listed, each with its cause.
    pub fn problems(&self) -> &[Error] {
        &self.listing().problems
    }

    /// Builds what the rules need of a level. Graphics that a pack lacks come from the library's other games.
    pub fn load(&self, entry: &LevelEntry) -> Result<Level> {
        match &entry.origin {
            Origin::Dos(origin) => dos::load(entry, origin, self),
            Origin::Lix(origin) => lix::load(entry, origin, self),
            Origin::Own(origin) => own::load(entry, origin),
        }
    }

    /// The names of the files that a game's levels need, and that no game at hand has.
    pub fn missing_files(&self, game: &str) -> Vec<String> {
        let mut names = BTreeSet::new();
        for level in self.levels().iter().filter(|level| level.game == game) {
            if let Origin::Dos(origin) = &level.origin {
                names.extend(origin.missing_files(self));
            }
        }
        names.into_iter().collect()
    }

    /// The levels of games that need not be in the library.
    pub(crate) fn list_apart(&self, found: Found) -> Listing {
        let mut apart = Self { pack_settings: self.pack_settings.clone(), problems: found.problems, ..Self::new() };
        found.collections.into_iter().for_each(|collection| drop(apart.insert(collection)));
        apart.list(self)
    }

    fn add(&mut self, found: Found) -> Vec<String> {
        self.problems.extend(found.problems);
        found.collections.into_iter().map(|collection| self.insert(collection)).collect()
    }

    fn insert(&mut self, collection: Collection) -> String {
        let ((wanted_id, title), identity) = (collection.names(), collection.identity());
        if let Some(known) = self.games.iter().find(|game| game.identity == identity) {
            return known.id.clone();
        }
        let id = self.game_ids.take(&wanted_id);
        self.games.push(GameEntry { id: id.clone(), title, identity, collection });
        self.listing.take();
        id
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| self.list(self))
    }

    fn list(&self, lender: &Self) -> Listing {
        let mut all = Listing { levels: Vec::new(), problems: self.problems.clone() };
        for game in &self.games {
            let mut listing = Listing::default();
            match &game.collection {
                Collection::Release(folder, release) => dos::list_release(&game.id, folder, *release, &mut listing),
                Collection::Pack(pack) => pack.list(&game.id, &self.pack_settings, &mut listing),
                Collection::Loose(loose) => loose.list(&game.id, lender, &mut listing),
            }
            if listing.is_full() {
                listing
                    .problems
                    .push(Error::new(game.collection.files(), format!("only {} levels are read", limits::LEVELS)));
            }
            all.levels.extend(listing.levels);
            all.problems.extend(listing.problems);
        }
        let is_in =
            |game: &GameEntry, name: &str| matches!(&game.collection, Collection::Pack(pack) if pack.has_file(name));
        for name in self.pack_settings.files.keys().filter(|name| !self.games.iter().any(|game| is_in(game, name))) {
            all.problems.push(Error::new(name, "a setting names this file, but no pack has it"));
        }
        let mut ids = Ids::default();
        all.levels.iter_mut().for_each(|level| level.id = ids.take(&level.id));
        all
    }
}

/// The ids that are taken, each with the last number that was put after it.
#[derive(Clone, Debug, Default)]
struct Ids(HashMap<String, usize>);

impl Ids {
    /// The id, or if that is taken, the id with the first free number after it.
    fn take(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while self.0.contains_key(&id) {
            let number = self.0.entry(wanted.to_owned()).and_modify(|number| *number += 1).or_default();
            id = format!("{wanted}-{number}");
        }
        self.0.insert(id.clone(), 1);
        id
    }
}
