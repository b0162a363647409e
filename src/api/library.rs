use std::fmt;
use std::path::Path;

use lemmus_library::{ReplayFile, open_replay};

use super::error::{Error, Result};
use crate::games::lineages;
use crate::{Level, LevelInfo, Replay};

/// Some games and their levels. It reads only what it is given, and never the player's own settings.
///
/// Opening a game only finds it. Its levels are read when they are first asked for.
pub struct Library(lemmus_library::Library);

impl Library {
    /// The campaign that comes with Lemmus. It needs no files.
    pub fn built_in() -> Self {
        Self(lemmus_library::Library::built_in(lineages(Default::default())))
    }

    /// Whatever is in a folder, a zip or a level's file: a DOS game, Lix, NeoLemmix, a level pack, or levels in
    /// Lemmus's format.
    ///
    /// # Errors
    /// If the path cannot be read or holds none of these.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let mut library = Self(lemmus_library::Library::new(lineages(Default::default())));
        library.add(path)?;
        Ok(library)
    }

    /// Adds more of what [`Library::open`] takes. A pack that has no graphics borrows those of the other games.
    ///
    /// # Errors
    /// As for [`Library::open`]. The library is then as it was.
    pub fn add(&mut self, path: impl AsRef<Path>) -> Result<()> {
        self.0.add_path(path.as_ref()).map(drop).map_err(Error)
    }

    /// Every level that could be read, game by game, each game in its own order.
    pub fn levels(&self) -> Vec<LevelInfo> {
        self.0.levels().iter().map(LevelInfo::of).collect()
    }

    /// Why [`Library::levels`] leaves some out. One bad file never spoils the rest.
    pub fn problems(&self) -> Vec<Error> {
        self.0.problems().iter().cloned().map(Error).collect()
    }

    /// Loads the level that has this path, id, end of an id, title or level code, as the command line does.
    ///
    /// ```
    /// let library = lemmus::Library::built_in();
    /// assert_eq!(library.level("stroll/1")?.info().title, "Down to Earth");
    /// assert_eq!(library.level("down to earth")?.info().id, "lemmus/stroll/1");
    /// # Ok::<(), lemmus::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no level fits, or several do, or its files are missing or damaged.
    pub fn level(&self, name: &str) -> Result<Level> {
        self.0.level(name).map(Level::new).map_err(Error)
    }

    /// Loads a level of any game from its file's contents, with the graphics of this library's games. `name` is the
    /// file's name, such as `new.toml` or `upload.nxlv`.
    ///
    /// # Errors
    /// If it is damaged or is not one level, or needs a picture or a piece that is not at hand.
    pub fn read_level(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<Level> {
        let mut apart = self.0.apart();
        apart.add_bytes(name, contents.as_ref()).map_err(Error)?;
        match (apart.levels(), apart.problems()) {
            ([entry], _) => apart.load(entry).map(Level::new).map_err(Error),
            (_, [problem, ..]) => Err(Error(problem.clone())),
            _ => Err(Error::new(name, "this is not one level")),
        }
    }

    /// Reads a replay of Lemmus (`.lemmus`), Lemmix (`.lrb`), Lix (`.txt`) or NeoLemmix (`.nxrp`).
    /// It finds its level in this library or beside the file.
    ///
    /// # Errors
    /// If the file is damaged or is no replay, or its level cannot be found.
    pub fn open_replay(&self, path: impl AsRef<Path>) -> Result<Replay> {
        self.with_its_level(ReplayFile::from_path(self.0.lineages(), path.as_ref()))
    }

    /// As [`Library::open_replay`], for a file that is in memory. `name` is what messages call it.
    ///
    /// ```
    /// let text = "lemmus replay 1\nlevel Down to Earth\n107 digger 0";
    /// let replay = lemmus::Library::built_in().read_replay("upload", text.as_bytes())?;
    /// assert!(replay.verify().won);
    /// # Ok::<(), lemmus::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Library::open_replay`].
    pub fn read_replay(&self, name: &str, bytes: &[u8]) -> Result<Replay> {
        self.with_its_level(ReplayFile::from_bytes(self.0.lineages(), name, bytes))
    }

    fn with_its_level(&self, file: lemmus_library::Result<ReplayFile>) -> Result<Replay> {
        let opened = file.and_then(|file| open_replay(&self.0, file)).map_err(Error)?;
        Ok(Replay { level: Level::new(opened.level), commands: opened.replay, warnings: opened.warnings })
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games: Vec<_> = self.0.games().iter().map(|game| &game.id).collect();
        f.debug_struct("Library").field("games", &games).finish_non_exhaustive()
    }
}
