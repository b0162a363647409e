//! Finding the level that a replay was made on.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use lemmus_files::{Error, Files, Result};

use crate::index::Index;
use crate::level::Level;
use crate::level_match::{self, LevelMatch, Likeness};
use crate::library::Library;
use crate::replay_file::{OpenedReplay, ReplayFile};
use crate::replay_format::LevelReference;

/// Finds one replay's level in a library, or beside the replay.
pub fn open_replay(library: &Library, file: ReplayFile) -> Result<OpenedReplay> {
    ReplayOpener::new(library).open(file)
}

/// Opens replays one after another, and keeps the last one's level for the next. A copy serves another thread.
#[derive(Clone)]
pub struct ReplayOpener<'a> {
    library: &'a Library,
    last: Option<(LevelReference, Level)>,
    /// The levels in replays' own folders. Each folder is listed once for all copies.
    neighbours: Arc<Mutex<HashMap<PathBuf, Arc<OnceLock<Index>>>>>,
}

impl<'a> ReplayOpener<'a> {
    pub fn new(library: &'a Library) -> Self {
        Self { library, last: None, neighbours: Arc::default() }
    }

    pub fn open(&mut self, file: ReplayFile) -> Result<OpenedReplay> {
        if let Some(level) = self.level_of_match(&file) {
            let level = level.map_err(|error| unloadable(&file, error))?;
            return file.on_level(level);
        }
        let wanted = &file.parsed.level;
        if self.last.as_ref().is_none_or(|(last, _)| last != wanted) {
            let level = self.certain_level(&file).transpose().map_err(|error| unloadable(&file, error))?;
            self.last = level.map(|level| (wanted.clone(), level));
        }
        let (level, warning) = match &self.last {
            Some((_, level)) => (level.clone(), None),
            None => self.likeliest_level(&file)?,
        };
        let mut opened = file.on_level(level)?;
        opened.warnings.extend(warning);
        Ok(opened)
    }

    /// A match was played on the copy that its replay carries. No other level will do, since a fingerprint leaves out
    /// what only matters between teams.
    fn level_of_match(&self, file: &ReplayFile) -> Option<Result<Level>> {
        file.parsed.rules.as_ref()?.lineup.as_ref()?;
        let listed = file.level_within().map(|copy| self.library.load(&copy));
        listed.or_else(|| Some(self.library.level_of_copy(&file.file_within()?)))
    }

    /// The library's level, if the replay names it so exactly that its own folder need not be looked at.
    fn certain_level(&self, file: &ReplayFile) -> Option<Result<Level>> {
        let LevelReference { content, native_name, .. } = &file.parsed.level;
        if content.is_none() {
            return self.library.load_named(file.format.extension(), native_name.as_ref()?);
        }
        let found = level_match::best(self.library.index(), file, *content, false)?;
        (found.likeness == Likeness::Content).then(|| self.library.load(found.level))
    }

    /// The level, and a warning if it may not be the right one.
    fn likeliest_level(&self, file: &ReplayFile) -> Result<(Level, Option<String>)> {
        let (wanted, copy) = (&file.parsed.level, file.level_within());
        let content = wanted.content.or(copy.as_ref().map(|copy| copy.fingerprint));
        let neighbours = file.folder.as_ref().map(|folder| (folder, self.neighbours_of(folder)));
        let beside = neighbours.as_ref().and_then(|(folder, index)| {
            level_match::best(index.get_or_init(|| self.library.index_of_folder(folder)), file, content, true)
        });
        let listed = level_match::best(self.library.index(), file, content, false);
        let found = beside.into_iter().chain(listed).min_by_key(|found| found.likeness);

        let (level, warning) = match (&found, &copy) {
            (Some(LevelMatch { level, likeness: Likeness::Content, .. }), _) => (*level, None),
            (_, Some(copy)) => (copy, Some(format!("{wanted} was not found, so the copy in the replay is played"))),
            (Some(found), None) => (found.level, doubt(wanted, found)),
            (None, None) => return Err(self.not_found(file)),
        };
        Ok((self.library.load(level).map_err(|error| unloadable(file, error))?, warning))
    }

    fn neighbours_of(&self, folder: &Files) -> Arc<OnceLock<Index>> {
        self.neighbours.lock().unwrap_or_else(PoisonError::into_inner).entry(folder.identity()).or_default().clone()
    }

    fn not_found(&self, file: &ReplayFile) -> Error {
        let wanted = &file.parsed.level;
        // Only a replay that was written by hand can have a slip in its title.
        let is_typed = wanted.content.is_none() && wanted.native_name.is_none();
        let typed_title = wanted.title.as_deref().filter(|_| is_typed);
        let advice = self.library.advice(typed_title, wanted.id.as_deref().unwrap_or_default());
        Error::new(&file.name, format!("{wanted} was not found{advice}"))
    }
}

/// The warning for a level that only has the right name.
fn doubt(wanted: &LevelReference, found: &LevelMatch) -> Option<String> {
    let id = &found.level.id;
    if wanted.content.is_some() {
        Some(format!("{id} has the title of the replay's level, but not its content"))
    } else if wanted.native_name.is_some() && found.likeness != Likeness::NativeName {
        Some(format!("{wanted} was not found, so {id} is played for its name"))
    } else {
        let shared = if wanted.title.is_some() { "has the same title" } else { "fits the replay just as well" };
        found.rival.map(|rival| format!("{id} is played, but {} {shared}", rival.id))
    }
}

fn unloadable(file: &ReplayFile, error: Error) -> Error {
    Error::new(&file.name, format!("its level cannot be loaded: {error}"))
}
