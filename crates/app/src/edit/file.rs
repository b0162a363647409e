//! A level's file: reading it, and writing over it without harm.

use std::path::{Path, PathBuf};

use lemmus_engine::Replay;
use lemmus_formats::own::{self, Level};
use lemmus_library::{Error, Files, ReplayFile, ReplayFormat, read_file, write_atomically};

/// Where a level came from, and what it was like then.
#[derive(Clone, Debug)]
pub struct Origin {
    /// `None` for a level that is on no disk.
    pub path: Option<PathBuf>,
    /// The file's contents, whose comments are kept. Empty if there has been no file.
    pub bytes: Vec<u8>,
    pub level: Level,
}

/// Why a level was not saved.
#[derive(Debug)]
pub enum Refusal {
    /// The file holds a level that is not the one that was opened. It can be replaced if the user says so.
    WouldReplace,
    /// The file is not a sound level, and is never written over.
    Unreadable(Error),
    Failed(Error),
}

impl Origin {
    pub fn unsaved(level: Level) -> Self {
        Self { path: None, bytes: Vec::new(), level }
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = read_file(path)?;
        let level = parse_beside(Some(path), &bytes).map_err(|error| Error::new(path.display(), error))?;
        Ok(Self { path: Some(absolute(path)), bytes, level })
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let level = own::parse(bytes).map_err(|error| Error::new(name, error))?;
        Ok(Self { path: None, bytes: bytes.into(), level })
    }

    /// The file for a later version of the level.
    pub fn text_of(&self, level: &Level) -> String {
        if self.bytes.is_empty() { own::write(level) } else { own::rewrite(&self.bytes, &self.level, level) }
    }

    /// Returns the level's new origin. Saved in another folder, it takes its pictures into its file.
    pub fn save(&self, level: &Level, path: &Path, may_replace: bool) -> Result<Self, Refusal> {
        let path = absolute(path);
        let mut known = self.clone();
        if path.exists() {
            let found = Self::read(&path).map_err(Refusal::Unreadable)?;
            match (self.path == found.path, may_replace) {
                (true, _) if found.level == self.level => known = found,
                (true, true) => known = found,
                (false, true) => {}
                (_, false) => return Err(Refusal::WouldReplace),
            }
        }
        let stays = self.path.as_deref().and_then(Path::parent) == path.parent();
        let text = known.text_of(&if stays { level.clone() } else { level.clone().self_contained() });
        let unfit = |error| Refusal::Failed(Error::new(path.display(), format!("it was not saved: {error}")));
        let level = parse_beside(Some(&path), text.as_bytes()).map_err(unfit)?;
        write_atomically(&path, text.as_bytes()).map_err(Refusal::Failed)?;
        Ok(Self { path: Some(path), bytes: text.into(), level })
    }

    /// The solution that is stored beside the file.
    pub fn read_solution(&self) -> Option<Replay> {
        ReplayFile::from_path(&self.solution_path()?).ok().map(|file| file.replay)
    }

    /// Stores a solution beside the file, unless something that is no replay is in its place.
    pub fn write_solution(&self, replay: &Replay) -> Result<(), Error> {
        let Some(path) = self.solution_path() else { return Ok(()) };
        let level = lemmus_library::Level::from_own(self.level.clone());
        if path.exists() && ReplayFile::from_path(&path)?.replay == *replay {
            // A file that needs no change may have comments of its own.
            let fingerprint = level.entry.fingerprint.to_string();
            if String::from_utf8_lossy(&read_file(&path)?).contains(&fingerprint) {
                return Ok(());
            }
        }
        write_atomically(&path, level.replay_text(replay).as_bytes())
    }

    fn solution_path(&self) -> Option<PathBuf> {
        Some(self.path.as_ref()?.with_extension(ReplayFormat::Lemmus.extension()))
    }
}

/// Reads a level whose pictures are in the folder of this file.
pub(super) fn parse_beside(file: Option<&Path>, bytes: &[u8]) -> lemmus_formats::Result<Level> {
    match file.map(absolute).as_deref().and_then(Path::parent) {
        Some(folder) => own::parse_with(bytes, &|name| Files::folder(folder).read(name).map_err(|error| error.cause)),
        None => own::parse(bytes),
    }
}

/// The same before a file is made as after, though a link leads to its folder or Windows spells that another way.
pub(super) fn absolute(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let in_its_folder = || Some(absolute(path.parent()?).join(path.file_name()?));
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or(path)
}

#[cfg(all(test, unix))]
#[test]
fn a_new_file_behind_a_link_is_saved_again_without_a_question() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(".", folder.path().join("link")).unwrap();
    let (path, origin) = (folder.path().join("link/new/level.toml"), super::Work::default().origin);
    let saved = origin.save(&origin.level, &path, false).unwrap();
    saved.save(&saved.level, &path, false).unwrap();
}
