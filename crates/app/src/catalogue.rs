//! The library as the player has arranged it.

use lemmus_library::{Error, GameEntry, LevelEntry, Library};

use crate::Stage;
use crate::platform::Source;

pub struct Catalogue {
    library: Library,
    /// What the player has added, with the ids of the games in each.
    added: Vec<(Source, Vec<String>)>,
    /// The ids of games that the player has removed since the start.
    removed: Vec<String>,
}

impl Catalogue {
    pub fn new(library: Library) -> Self {
        Self { library, added: Vec::new(), removed: Vec::new() }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn games(&self) -> impl Iterator<Item = &GameEntry> {
        self.library.games().iter().filter(|game| !self.removed.contains(&game.id))
    }

    pub fn levels(&self) -> impl Iterator<Item = &LevelEntry> {
        self.library.levels().iter().filter(|level| !self.removed.contains(&level.game))
    }

    /// The level that follows in the same game.
    pub fn after(&self, stage: &Stage) -> Option<LevelEntry> {
        let this = Some(&stage.level.entry).filter(|_| !stage.is_playtest)?;
        self.levels().skip_while(|level| level.id != this.id).nth(1).filter(|next| next.game == this.game).cloned()
    }

    /// Returns the ids of the games that were found.
    pub fn add(&mut self, source: &Source) -> Result<Vec<String>, Error> {
        let ids = add_to(&mut self.library, source)?;
        self.removed.retain(|id| !ids.contains(id));
        self.added.push((source.clone(), ids.clone()));
        Ok(ids)
    }

    pub fn remove(&mut self, source: &Source) {
        self.removed.extend(self.added.extract_if(.., |(added, _)| added == source).flat_map(|(_, ids)| ids));
    }
}

pub(crate) fn add_to(library: &mut Library, source: &Source) -> Result<Vec<String>, Error> {
    match source {
        Source::Path(path) => library.add_path(path),
        Source::Bytes { name, bytes } => library.add_bytes(name, bytes.clone()),
    }
}
