//! The folder in which a user's progress, replays and list of games are kept.

use std::any::Any;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use lemmus_files::text;
use serde::{Deserialize, Serialize};

use crate::store::{Store, is_in_folder};
use crate::{Error, Result, read_file, write_atomically};

/// The variable that names another folder than the system's usual one.
const HOME_VARIABLE: &str = "LEMMUS_HOME";
const GAMES_FILE: &str = "games.toml";
const GAMES_VERSION: u32 = 1;
/// The largest stored file that is read. A draft can be several times the size of its level.
const STORED_BYTES: u64 = 64 << 20;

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
    /// The folder in it where the user's own levels go.
    pub const LEVELS: &str = "levels";
    /// The folder in it for games that have no other place, such as those from a backup.
    pub const GAMES: &str = "games";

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

    /// Whether a stored name is that of the list of games, or of a game.
    pub fn is_for_games(name: &str) -> bool {
        name == GAMES_FILE || is_in_folder(name, Self::GAMES)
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

    /// Names come from stored files too, so they are kept inside the folder.
    fn path_of(&self, name: &str) -> io::Result<PathBuf> {
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(io::Error::other("the name leads out of the game's folder"));
        }
        Ok(self.folder.join(name))
    }

    fn change_games(&self, change: impl FnOnce(&mut Vec<PathBuf>)) -> Result<()> {
        let path = self.folder.join(GAMES_FILE);
        let _lock = self.lock().map_err(|error| Error::io(&self.folder, &error))?;
        let mut games = match self.read_games() {
            Ok(games) => games,
            Err(Unusable::Damaged(_)) => {
                self.set_aside(GAMES_FILE).map(|_| Vec::new()).map_err(|error| Error::io(&path, &error))?
            }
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

impl Store for Home {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path_of(name)?;
        match fs::metadata(&path) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            // Opening a pipe or a device could wait for ever.
            Ok(about) if !about.is_file() => Err(io::Error::other("it is not a file")),
            Ok(about) if about.len() > STORED_BYTES => Err(io::Error::other("it is too large")),
            _ => fs::read(path).map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.path_of(name)?, bytes).map_err(io::Error::other)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.path_of(name)?;
        if path.exists() { fs::remove_file(path) } else { Ok(()) }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let path = self.path_of(folder)?;
        if !path.is_dir() {
            return Ok(Vec::new());
        }
        let mut names = Vec::new();
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            let own_name = entry.file_name().to_string_lossy().into_owned();
            // The lock, and files that are still being written.
            if own_name.starts_with('.') {
                continue;
            }
            let name = if folder.is_empty() { own_name } else { format!("{folder}/{own_name}") };
            if entry.file_type()?.is_dir() {
                names.extend(self.list(&name)?);
            } else if entry.path().is_file() {
                names.push(name);
            }
        }
        names.sort();
        Ok(names)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.folder)?;
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().create(true).write(true).truncate(false).open(self.folder.join(".lock"))?;
        // The system lifts the lock when the program ends, however it ends.
        match file.lock() {
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(Box::new(file)),
        }
    }
}
