use std::fmt;
use std::sync::{Arc, OnceLock};

use lemmus_library::LevelEntry;
use lemmus_render::Art;

use super::error::{Error, Result};
use crate::{Game, Replay};

/// What a list shows of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelInfo {
    /// Such as `original/fun/1`. No two in a library are the same.
    pub id: String,
    /// As its author wrote it.
    pub title: String,
    /// Empty if the level names none.
    pub author: String,
    /// The name of its rule set: `dos`, `lix` or `neo` so far.
    pub rules: &'static str,
    /// How many lemmings it has.
    pub lemmings: u32,
    /// How many of them must be saved.
    pub required: u32,
}

impl LevelInfo {
    pub(super) fn of(entry: &LevelEntry) -> Self {
        Self {
            id: entry.id.clone(),
            title: entry.title.clone(),
            author: entry.author.clone(),
            rules: entry.rules.name,
            lemmings: entry.lemmings,
            required: entry.required,
        }
    }
}

/// A level that is ready to play. It outlives its [`crate::Library`], and clones share it.
#[derive(Clone)]
pub struct Level(Arc<Shared>);

struct Shared {
    info: LevelInfo,
    loaded: lemmus_library::Level,
    /// Read when something is first drawn, since play needs none of it.
    art: OnceLock<Result<Art>>,
}

impl Level {
    pub(super) fn new(loaded: lemmus_library::Level) -> Self {
        Self(Arc::new(Shared { info: LevelInfo::of(&loaded.entry), loaded, art: OnceLock::new() }))
    }

    /// Its id, title and numbers.
    pub fn info(&self) -> &LevelInfo {
        &self.0.info
    }

    /// A new game, before its first frame.
    pub fn start(&self) -> Game {
        Game::new(self.clone(), lemmus_engine::Replay::default())
    }

    /// The solution that is stored with it. Every level of the built-in campaign has one.
    pub fn solution(&self) -> Option<Replay> {
        self.loaded().solution.clone().map(|commands| Replay::new(self.clone(), commands))
    }

    pub(super) fn loaded(&self) -> &lemmus_library::Level {
        &self.0.loaded
    }

    pub(super) fn art(&self) -> Result<&Art> {
        self.0.art.get_or_init(|| self.loaded().art().map_err(Error)).as_ref().map_err(Error::clone)
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Level").field("id", &self.info().id).finish_non_exhaustive()
    }
}
