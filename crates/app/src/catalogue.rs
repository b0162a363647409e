//! The library as the player has arranged it.

use std::path::PathBuf;
use std::sync::Arc;

use lemmus_library::{Error, GameEntry, LevelEntry, Library};

use crate::Stage;
use crate::platform::Source;

pub struct Catalogue {
    /// Shared with whatever is at work in the background.
    library: Arc<Library>,
    /// What the player has added, with the ids of the games in each.
    added: Vec<(Source, Vec<String>)>,
    /// The ids of games that the player has removed since the start.
    removed: Vec<String>,
    /// The ids of the games in the folder in which the editor saves.
    own: Vec<String>,
    edition: u64,
}

impl Catalogue {
    pub fn new(library: Library) -> Self {
        Self { library: library.into(), added: Vec::new(), removed: Vec::new(), own: Vec::new(), edition: 0 }
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    pub fn games(&self) -> impl Iterator<Item = &GameEntry> {
        self.library.games().iter().filter(|game| !self.is_removed(&game.id))
    }

    pub fn levels(&self) -> impl Iterator<Item = &LevelEntry> {
        self.library.levels().iter().filter(|level| !self.is_removed(&level.game))
    }

    pub fn title_of(&self, game: &str) -> &str {
        let game = self.games().find(|known| known.id == game);
        game.map_or("", |game| if self.is_own(game) { "Your levels" } else { &game.title })
    }

    /// Goes up whenever the game itself has changed a level's file.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn note_changed_files(&mut self) {
        Arc::make_mut(&mut self.library).relist();
        self.edition += 1;
    }

    /// The level that follows in the same game.
    pub fn after(&self, stage: &Stage) -> Option<LevelEntry> {
        let this = Some(&stage.level.entry).filter(|_| !stage.is_playtest)?;
        self.levels().skip_while(|level| level.id != this.id).nth(1).filter(|next| next.game == this.game).cloned()
    }

    /// Returns the ids of the games that were found.
    pub fn add(&mut self, source: &Source) -> Result<Vec<String>, Error> {
        let ids = add_to(Arc::make_mut(&mut self.library), source)?;
        self.removed.retain(|id| !ids.contains(id));
        self.added.push((source.clone(), ids.clone()));
        Ok(ids)
    }

    /// Adds the folder in which the editor saves, as soon as there is a level in it.
    pub fn add_own_folder(&mut self, folder: PathBuf) {
        if self.own.is_empty() {
            self.own = Arc::make_mut(&mut self.library).add_path(&folder).unwrap_or_default();
        }
    }

    pub fn remove(&mut self, source: &Source) {
        self.removed.extend(self.added.extract_if(.., |(added, _)| added == source).flat_map(|(_, ids)| ids));
    }

    fn is_own(&self, game: &GameEntry) -> bool {
        self.own.contains(&game.id)
    }

    fn is_removed(&self, id: &String) -> bool {
        self.removed.contains(id) && !self.own.contains(id)
    }
}

pub(crate) fn add_to(library: &mut Library, source: &Source) -> Result<Vec<String>, Error> {
    match source {
        Source::Path(path) => library.add_path(path),
        Source::Bytes { name, bytes } => library.add_bytes(name, bytes.clone()),
    }
}
