//! The folder in which a user's progress, replays and list of games are kept.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use lemmus_formats::text;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, read_file, write_atomically};

/// The variable that names another folder than the system's usual one.
const HOME_VARIABLE: &str = "LEMMUS_HOME";
const GAMES_FILE: &str = "games.toml";
const GAMES_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct GameList {
    version: u32,
    #[serde(default)]
    games: Vec<PathBuf>,
}

/// Why the list of games cannot be used.
enum Unusable {
    /// It may be set aside.
    Damaged(Error),
    /// It may be sound, so it must stay as it is.
    OutOfReach(Error),
}

impl Home {
    /// `None` on a system that has no such folder. Nothing is made until something is stored.
    pub fn of_user() -> Option<Self> {
        let chosen = std::env::var_os(HOME_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || directories::ProjectDirs::from("", "", "lemmus").map(|folders| folders.data_dir().to_owned());
        chosen.or_else(usual).map(Self::at)
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folders and zips that the user has added, oldest first.
    pub fn games(&self) -> Result<Vec<PathBuf>> {
        self.read_games().map_err(|(Unusable::Damaged(error) | Unusable::OutOfReach(error))| error)
    }

    pub fn add_game(&self, path: &Path) -> Result<()> {
        let path = std::path::absolute(path).map_err(|error| Error::io(path, &error))?;
        self.change_games(|games| {
            if !games.contains(&path) {
                games.push(path);
            }
        })
    }

    pub fn remove_game(&self, path: &Path) -> Result<()> {
        let path = std::path::absolute(path).map_err(|error| Error::io(path, &error))?;
        self.change_games(|games| games.retain(|game| *game != path))
    }

    /// Waits until no other copy of the program is changing this folder, and keeps them out until the file is dropped.
    /// Meanwhile a file can be read and written back without losing their work. It must not be called twice over.
    pub fn lock(&self) -> Result<File> {
        let path = self.folder.join(".lock");
        let lock = || {
            fs::create_dir_all(&self.folder)?;
            // Windows cannot lock a file that is open only for appending.
            let file = File::options().create(true).write(true).truncate(false).open(&path)?;
            // The system lifts the lock when the program ends, however it ends.
            match file.lock() {
                Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
                _ => Ok(file),
            }
        };
        lock().map_err(|error| Error::io(&self.folder, &error))
    }

    /// Moves a damaged file to a name that no other has, and returns where it went.
    fn set_aside(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let mut names = (1..).map(|number| self.folder.join(format!("{name}.damaged-{number}")));
        let aside = names.find(|aside| !aside.exists()).expect("the numbers never run out");
        fs::rename(&path, &aside).map_err(|error| Error::io(&path, &error))?;
        Ok(aside)
    }

    fn change_games(&self, change: impl FnOnce(&mut Vec<PathBuf>)) -> Result<()> {
        let path = self.folder.join(GAMES_FILE);
        let _lock = self.lock()?;
        let mut games = match self.read_games() {
            Ok(games) => games,
            Err(Unusable::Damaged(_)) => self.set_aside(GAMES_FILE).map(|_| Vec::new())?,
            Err(Unusable::OutOfReach(error)) => return Err(error),
        };
        change(&mut games);
        let text = toml::to_string_pretty(&GameList { version: GAMES_VERSION, games });
        write_atomically(&path, text.map_err(|error| Error::new(path.display(), error))?.as_bytes())
    }

    fn read_games(&self) -> std::result::Result<Vec<PathBuf>, Unusable> {
        let path = self.folder.join(GAMES_FILE);
        if !path.exists() {
            return Ok(Vec::new());
        }
        let damaged = |error| Unusable::Damaged(Error::new(path.display(), error));
        let text = text::decode(&read_file(&path).map_err(Unusable::OutOfReach)?).map_err(damaged)?;
        let version = text::toml_version(&text).map_err(damaged)?;
        text::check_version(version, GAMES_VERSION)
            .map_err(|error| Unusable::OutOfReach(Error::new(path.display(), error)))?;
        text::from_toml(&text).map(|list: GameList| list.games).map_err(damaged)
    }
}
