//! The library as the player has arranged it.

use std::path::PathBuf;
use std::sync::Arc;

use lemmus_library::{Error, Files, GameEntry, LevelEntry, Library};
use lemmus_words::say;

use crate::Stage;
use crate::platform::FileSource;

pub struct Catalogue {
    /// Shared with whatever is at work in the background.
    library: Arc<Library>,
    /// The library before the player added anything.
    base: Library,
    added: Vec<AddedSource>,
    /// The folder in which the editor saves, once there is a level in it, and the ids of its games.
    own: Option<(PathBuf, Vec<String>)>,
    edition: u64,
}

/// Something that the player has added.
#[derive(Clone)]
pub struct AddedSource {
    pub source: FileSource,
    /// The ids of the games in it, or why there are none.
    pub games: Result<Vec<String>, Error>,
}

impl Catalogue {
    pub fn new(library: Library) -> Self {
        Self { base: library.clone(), library: library.into(), added: Vec::new(), own: None, edition: 0 }
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    pub fn games(&self) -> impl Iterator<Item = &GameEntry> {
        self.library.games().iter()
    }

    pub fn levels(&self) -> impl Iterator<Item = &LevelEntry> {
        self.library.levels().iter()
    }

    pub fn game(&self, id: &str) -> Option<&GameEntry> {
        self.games().find(|game| game.id == id)
    }

    pub fn levels_of(&self, game: &str) -> impl Iterator<Item = &LevelEntry> {
        self.levels().filter(move |level| level.game == game)
    }

    pub fn title_of(&self, game: &str) -> String {
        match self.game(game) {
            Some(game) if self.is_own(game) => say!("common-your-levels"),
            Some(game) => game.title.clone(),
            None => String::new(),
        }
    }

    /// Goes up whenever the game itself has changed a level's file, or taken a game away.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn note_changed_files(&mut self) {
        Arc::make_mut(&mut self.library).relist();
        self.edition += 1;
    }

    /// The level that follows in the same game.
    pub fn after(&self, stage: &Stage) -> Option<LevelEntry> {
        let this = Some(&stage.level.entry).filter(|_| stage.playtest.is_none())?;
        self.levels()
            .skip_while(|level| level.id != this.id)
            .skip(1)
            .find(|next| !next.rules.is_battle())
            .filter(|next| next.game == this.game)
            .cloned()
    }

    pub fn added(&self) -> &[AddedSource] {
        &self.added
    }

    /// Takes up a game from an earlier visit. One that fails stays in the list, so that it can be forgotten.
    pub fn restore(&mut self, source: &FileSource) -> Result<Vec<String>, Error> {
        let games = add_to(Arc::make_mut(&mut self.library), source);
        self.added.push(AddedSource { source: source.clone(), games: games.clone() });
        games
    }

    /// Returns the ids of the games that were found. What holds no level leaves no trace.
    pub fn add(&mut self, source: &FileSource) -> Result<Vec<String>, Error> {
        // A folder or a zip on a disk may have changed since it was added.
        let mut others = self.added.clone();
        others.retain(|added| added.source != *source);
        let mut next = self.with(others);
        let ids = next.restore(source)?;
        if !next.levels().any(|level| ids.contains(&level.game)) {
            let problem = next.library.problems().iter().find(|problem| !self.library.problems().contains(problem));
            let empty = || Error::new(source.name(), "it holds no level that can be played");
            return Err(problem.cloned().unwrap_or_else(empty));
        }
        *self = next;
        Ok(ids)
    }

    /// Adds the folder in which the editor saves, as soon as there is a level in it.
    pub fn add_own_folder(&mut self, folder: PathBuf) {
        if self.own.is_none() {
            self.own = Arc::make_mut(&mut self.library).add_path(&folder).ok().map(|ids| (folder, ids));
        }
    }

    pub fn remove(&mut self, source: &FileSource) {
        *self = self.with(self.added.iter().filter(|added| added.source != *source).cloned().collect());
    }

    /// The zip or file that was added, if these files and all of its games lie at the top of it or in its folders.
    pub fn source_of(&self, files: &Files) -> Option<&FileSource> {
        let whole =
            |files: &Files| files.ancestors().pop().filter(|it| it.on_disk("").is_none()).map(|it| it.identity());
        let wanted = whole(files)?;
        let is_in_it = |id: &String| self.game(id).is_some_and(|game| whole(game.files()).as_ref() == Some(&wanted));
        let added = self.added.iter().find(|added| added.games.as_ref().is_ok_and(|ids| ids.iter().all(is_in_it)))?;
        Some(&added.source)
    }

    /// Finds all games afresh, since a pack's title may have changed. A changed copy takes its original's place.
    pub fn reload(&mut self, original: Option<&FileSource>, copy: Option<&FileSource>) -> Result<(), Error> {
        let mut added = self.added.clone();
        if let Some(copy) = copy {
            let copy = AddedSource { source: copy.clone(), games: Ok(Vec::new()) };
            match added.iter_mut().find(|added| Some(&added.source) == original) {
                Some(place) => *place = copy,
                None => added.push(copy),
            }
        }
        *self = self.with(added);
        let copy = self.added.iter().find(|added| Some(&added.source) == copy);
        copy.map_or(Ok(()), |added| added.games.clone().map(drop))
    }

    /// A new catalogue with only these added.
    fn with(&self, added: Vec<AddedSource>) -> Self {
        let mut next = Self { edition: self.edition, ..Self::new(self.base.clone()) };
        next.note_changed_files();
        for AddedSource { source, .. } in added {
            // A failure is kept in the list.
            next.restore(&source).ok();
        }
        if let Some((folder, _)) = &self.own {
            next.add_own_folder(folder.clone());
        }
        next
    }

    fn is_own(&self, game: &GameEntry) -> bool {
        self.own.as_ref().is_some_and(|(_, ids)| ids.contains(&game.id))
    }
}

/// The library's own entry for a level that came from elsewhere, as by a link or from a server.
pub(crate) fn listed_copy<'a>(library: &'a Library, copy: &LevelEntry) -> Option<&'a LevelEntry> {
    library.levels().iter().find(|known| known.fingerprint == copy.fingerprint && known.title == copy.title)
}

pub(crate) fn add_to(library: &mut Library, source: &FileSource) -> Result<Vec<String>, Error> {
    match source {
        FileSource::Path(path) => library.add_path(path),
        FileSource::Bytes { name, bytes } => library.add_bytes(name, bytes.clone()),
    }
}
