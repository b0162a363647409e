//! The games that are at hand, and their levels.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use lemmus_files::names::{has_extension, join, slug, stem};
use lemmus_files::{Error, Files, Result};

use crate::discovery::{self, Found};
use crate::document_format::{DocumentFormat, EditableFile};
use crate::home::Home;
use crate::index::Index;
use crate::lenders::Lenders;
use crate::level::{Level, LevelEntry};
use crate::lineage::{AtHand, Collection, Lineages, Scope};
use crate::listing::Listing;
use crate::pack_manifest::PackManifest;
use crate::progress_format::ProgressPlace;
use crate::{find, limits, pack_order, replay_text};

/// Adding a game only finds it. Its levels are read when they are first asked for.
#[derive(Clone, Debug)]
pub struct Library {
    at_hand: AtHand,
    games: Vec<GameEntry>,
    game_ids: Ids,
    /// The games of the library that this one is [apart](Library::apart) from.
    outer_games: Vec<GameEntry>,
    /// Those that were met in adding games.
    problems: Vec<Error>,
    index: OnceLock<Index>,
    /// Ends the advice to add a game, such as " with `--data`".
    pub how_to_add: &'static str,
}

/// A game, a pack, or a folder of levels.
#[derive(Clone, Debug)]
pub struct GameEntry {
    /// What its levels' ids start with.
    pub id: String,
    pub title: String,
    /// The same for a collection that is found twice.
    identity: (PathBuf, String),
    collection: Arc<dyn Collection>,
}

impl GameEntry {
    pub fn files(&self) -> &Files {
        self.collection.files()
    }

    pub fn progress_place(&self) -> Option<ProgressPlace> {
        self.collection.progress_place()
    }

    /// Whether it is a game in its own right, and not a pack or a folder of levels.
    pub fn is_whole_game(&self) -> bool {
        self.collection.id_and_title().is_some()
    }
}

impl Library {
    /// A library with no games.
    pub fn new(lineages: Lineages) -> Self {
        Self {
            at_hand: AtHand { lineages, lenders: Lenders::default() },
            games: Vec::new(),
            game_ids: Ids::default(),
            outer_games: Vec::new(),
            problems: Vec::new(),
            index: OnceLock::new(),
            how_to_add: "",
        }
    }

    /// A library with the levels that come with the program.
    pub fn built_in(lineages: Lineages) -> Self {
        let collections = lineages.iter().filter_map(|lineage| lineage.built_in()).collect();
        let mut library = Self::new(lineages);
        library.add(Found { collections, problems: Vec::new() }, "");
        library
    }

    /// Those levels and the games that the user has added. One that has gone missing is among the problems.
    pub fn for_user(lineages: Lineages, home: &Home) -> Self {
        let mut library = Self::built_in(lineages);
        let games = home.games().unwrap_or_else(|problem| {
            library.report(problem);
            Vec::new()
        });
        for path in games {
            if let Err(problem) = library.add_path(&path) {
                library.report(problem);
            }
        }
        library
    }

    /// A library with no games that borrows from this one's, for looking at a file without adding it.
    pub fn apart(&self) -> Self {
        let (at_hand, outer_games) = (self.at_hand.clone(), [&self.outer_games[..], &self.games].concat());
        Self { at_hand, outer_games, how_to_add: self.how_to_add, ..Self::new(self.lineages().clone()) }
    }

    /// A library [apart](Library::apart) with the levels of a folder that is to be published.
    pub fn of_pack(&self, folder: &Files) -> Result<Self> {
        let mut apart = self.apart();
        apart.add(discovery::in_pack(folder, &self.at_hand)?, "");
        Ok(apart)
    }

    pub fn lineages(&self) -> &Lineages {
        &self.at_hand.lineages
    }

    pub fn lenders(&self) -> &Lenders {
        &self.at_hand.lenders
    }

    /// Adds what is in a folder, a zip or a level's file, and returns the ids of the games found there.
    pub fn add_path(&mut self, path: &Path) -> Result<Vec<String>> {
        Ok(self.add(discovery::at_path(path, &self.at_hand)?, ""))
    }

    /// As [`Library::add_path`], for a zip or a level's file that is in memory.
    pub fn add_bytes(&mut self, name: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Vec<String>> {
        let folder = Files::in_memory("", [(name.to_owned(), bytes.into())]);
        Ok(self.add(discovery::in_file(&folder, name, &self.at_hand)?, stem(name)))
    }

    /// As [`Library::add_path`], for any tree of files.
    pub fn add_files(&mut self, files: &Files) -> Result<Vec<String>> {
        Ok(self.add(discovery::in_tree(files, &self.at_hand)?, ""))
    }

    /// Adds to the [problems](Library::problems).
    pub fn report(&mut self, problem: Error) {
        self.problems.push(problem);
        self.relist();
    }

    /// Has the levels read again when they are next asked for, since their files have changed.
    pub fn relist(&mut self) {
        self.index.take();
    }

    pub fn games(&self) -> &[GameEntry] {
        &self.games
    }

    /// Game by game, each in its own order.
    pub fn levels(&self) -> &[LevelEntry] {
        &self.index().listing.levels
    }

    /// The files that could not be listed, each with its cause.
    pub fn problems(&self) -> &[Error] {
        &self.index().listing.problems
    }

    /// Builds what the rules need of a level. Graphics that a pack lacks come from the library's other games.
    pub fn load(&self, entry: &LevelEntry) -> Result<Level> {
        let mut level = entry.source.load(entry, self.lenders())?;
        if level.entry.author.is_empty() {
            level.entry.author.clone_from(&entry.author);
        }
        if level.solution.is_none()
            && let Some(bytes) = entry.source.solution().and_then(|place| place.files.read(&place.path).ok())
            && let Ok(text) = replay_text::parse(&bytes, &self.lineages().rules())
        {
            level.solution = text.rules.is_none_or(|rules| rules == entry.rules).then_some(text.replay);
        }
        Ok(level)
    }

    /// The level that [`Level::file_to_send`], or a game's own program, has made these bytes of.
    pub fn level_of_copy(&self, bytes: &[u8]) -> Result<Level> {
        let mut cause = "this is no level of any game that Lemmus plays".to_owned();
        for reader in self.lineages().level_readers(&Files::in_memory("", []), self.lenders()) {
            let (name, bytes) = (format!("level.{}", reader.extension()), reader.as_received(bytes));
            // The name is made up, so a reader that goes by it alone has not recognised anything.
            if reader.is_level(&name, &bytes) && !reader.is_level(&name, &[]) {
                match self.level_in(&name, bytes) {
                    Ok(level) => return Ok(level),
                    Err(error) => cause = error.cause,
                }
            }
        }
        Err(Error::new("the level", cause))
    }

    fn level_in(&self, name: &str, bytes: Vec<u8>) -> Result<Level> {
        let mut apart = self.apart();
        apart.add_bytes(name, bytes)?;
        match (apart.levels(), apart.problems()) {
            ([entry], _) => {
                let (game, id) = ("embedded".to_owned(), format!("embedded/{}", slug(&entry.title)));
                self.load(&LevelEntry { game, id, ..entry.clone() })
            }
            (_, [problem, ..]) => Err(problem.clone()),
            _ => Err(Error::new(name, "this is not one level")),
        }
    }

    /// The formats in which levels can be made, for a file in `folder` or in none.
    pub fn formats(&self, folder: Option<&Files>) -> Vec<Arc<dyn DocumentFormat>> {
        self.lineages().document_formats(folder, self.lenders())
    }

    /// The format of a level's file by its name, which need not exist yet.
    pub fn format_of(&self, folder: Option<&Files>, name: &str) -> Option<Arc<dyn DocumentFormat>> {
        self.formats(folder).into_iter().find(|format| has_extension(name, format.extension()))
    }

    /// A copy of a listed level to work on, even if it lacks tiles and cannot be loaded.
    pub fn editable(&self, entry: &LevelEntry) -> Result<EditableFile> {
        let file = self.file_of(entry)?;
        Ok(file.format.copy_for_anywhere(&file.document).unwrap_or(file))
    }

    /// A listed level just as its game has it.
    pub fn file_of(&self, entry: &LevelEntry) -> Result<EditableFile> {
        let file = self.lineages().iter().find_map(|lineage| lineage.editable(&*entry.source, self.lenders()));
        file.unwrap_or_else(|| Err(Error::new(&entry.title, "this game's levels cannot be edited")))
    }

    /// The names of the files that a game's levels need, and that no game at hand has.
    pub fn missing_files(&self, game: &str) -> Vec<String> {
        let levels = self.levels().iter().filter(|level| level.game == game);
        let names: BTreeSet<_> = levels.flat_map(|level| level.source.missing_files(self.lenders())).collect();
        names.into_iter().collect()
    }

    /// Loads the level that [`Library::find`] gives.
    pub fn level(&self, query: &str) -> Result<Level> {
        self.load(&self.find(query)?)
    }

    /// The level that a file holds, or that has this id, end of an id, title or level code. Letter case is ignored.
    pub fn find(&self, query: &str) -> Result<LevelEntry> {
        let path = Path::new(query);
        if path.is_file() {
            let mut apart = self.apart();
            apart.add_path(path)?;
            return match (apart.levels(), apart.problems()) {
                ([level], _) => Ok(level.clone()),
                ([], [problem, ..]) => Err(problem.clone()),
                ([], []) => Err(Error::new(query, "the file holds no level")),
                (levels, _) => {
                    Err(find::ambiguous(query, "give it as --data, and name one of its levels", levels.iter()))
                }
            };
        }
        let has_ending = |ending: &str| ending.len() > 1 && ending.chars().all(|letter| letter.is_ascii_alphabetic());
        let cause = match find::by_name(self.levels(), query)? {
            Some(level) => return Ok(level.clone()),
            None if path.is_dir() => "this is a folder; give it as --data, and name one of its levels".to_owned(),
            None if query.rsplit_once('.').is_some_and(|(_, ending)| has_ending(ending)) => {
                "there is no such file".to_owned()
            }
            None => format!("no file, level id or title has this name{}", self.advice(Some(query), query)),
        };
        Err(Error::new(query, cause))
    }

    /// What to add to the news that a level was not found: by a name if that was typed, and with an id if it has one.
    pub(crate) fn advice(&self, typed_name: Option<&str>, id: &str) -> String {
        let game = id.split('/').next().unwrap_or_default();
        let absent = self.lineages().iter().find_map(|lineage| lineage.game_title(game));
        let absent = absent.filter(|_| self.games.iter().all(|known| known.id != game));
        if let Some(title) = absent {
            format!("; it is in {title}, so add your copy of that game{}", self.how_to_add)
        } else if let Some(name) = typed_name.and_then(|name| self.index().nearest_name(name)) {
            format!("; did you mean `{name}`?")
        } else if let Some(problem) = self.problems().first() {
            format!("; it may be in a file that could not be read: {problem}")
        } else {
            format!("; add the game that has it{}", self.how_to_add)
        }
    }

    /// The level of this [`crate::NativeName`], if a game can find it with no listing.
    pub(crate) fn load_named(&self, extension: &str, name: &str) -> Option<Result<Level>> {
        self.games.iter().find_map(|game| game.collection.load_named(&game.id, extension, name, self.lenders()))
    }

    /// The levels in one folder, which are not added.
    pub(crate) fn index_of_folder(&self, folder: &Files) -> Index {
        let mut apart = self.apart();
        apart.add(discovery::beside_replay(folder, &self.at_hand), "");
        Index::of(apart.list())
    }

    pub(crate) fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(self.list()))
    }

    /// `file_title` serves for what has no folder to be named after.
    fn add(&mut self, found: Found, file_title: &str) -> Vec<String> {
        self.relist();
        self.problems.extend(found.problems);
        found.collections.into_iter().map(|collection| self.insert(collection, file_title)).collect()
    }

    fn insert(&mut self, collection: Arc<dyn Collection>, file_title: &str) -> String {
        let identity = (collection.files().identity(), collection.part());
        if let Some(known) = self.games.iter().find(|game| game.identity == identity) {
            return known.id.clone();
        }
        let manifest = PackManifest::sound_one_of(collection.files()).unwrap_or_default();
        let name = manifest.name_in(collection.files()).unwrap_or_default();
        let (wanted_id, title) = match collection.id_and_title() {
            Some((id, title)) => (id.to_owned(), title),
            None => (slug(&name), [&name, file_title].into_iter().find(|it| !it.is_empty()).unwrap_or("Levels")),
        };
        let id = self.game_ids.take(&wanted_id);
        self.at_hand.lenders.0.extend(collection.lends());
        self.games.push(GameEntry { id: id.clone(), title: title.to_owned(), identity, collection });
        id
    }

    /// What the ids in a plain folder start with, if it lies in one that an outer library lists.
    fn outer_id_of(&self, game: &GameEntry) -> Option<String> {
        game.collection.scope()?;
        let trees = self.outer_games.iter().filter(|outer| matches!(outer.collection.scope(), Some(Scope::Tree)));
        for outer in trees {
            if let Ok(path) = game.identity.0.strip_prefix(&outer.identity.0) {
                return Some(join(&outer.id, &path.to_string_lossy().replace('\\', "/")));
            }
        }
        None
    }

    fn list(&self) -> Listing {
        let mut all = Listing { levels: Vec::new(), problems: self.problems.clone() };
        for game @ GameEntry { id, collection, .. } in &self.games {
            let mut listing = Listing::default();
            collection.list(id, &self.at_hand, &mut listing);
            if let Some(start) = self.outer_id_of(game) {
                for level in &mut listing.levels {
                    if let Some(rest) = level.id.strip_prefix(id).and_then(|rest| rest.strip_prefix('/')) {
                        level.id = join(&start, rest);
                    }
                }
            }
            pack_order::arrange(&mut listing, collection.files(), self.lineages());
            if listing.is_full() {
                let cause = format!("only {} levels are read", limits::LEVELS);
                listing.problems.push(Error::new(collection.files(), cause));
            }
            all.levels.extend(listing.levels);
            all.problems.extend(listing.problems);
        }
        let mut ids = Ids::default();
        for level in &mut all.levels {
            level.id = ids.take(&level.id);
        }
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
            let number = self.0.entry(wanted.to_owned()).or_default();
            *number += 1;
            id = format!("{wanted}-{number}");
        }
        self.0.insert(id.clone(), 1);
        id
    }
}
