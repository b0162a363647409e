//! How a game's own program records what its player has won.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lemmus_files::names::{has_extension, join, split};
use lemmus_files::{Error, Files, FormatError, FormatResult, Result, read_file};

use crate::imported_win::ImportedWin;
use crate::level::{Fingerprint, LevelEntry};
use crate::limits;

pub trait ProgressFormat: Debug + Send + Sync {
    /// As messages name it.
    fn program(&self) -> &'static str;

    /// That of the file, from the game's folder.
    fn path(&self) -> &'static str;

    /// The folder among the user's data that stands in for the game's own, where a system has installed the game.
    fn data_folder(&self) -> Option<&'static str> {
        None
    }

    /// By a file's name and its first lines. A damaged file still looks like one.
    fn is_progress(&self, name: &str, start: &str) -> bool;

    /// Finds each of the file's entries among these levels, which may be of any games.
    fn read(&self, bytes: &[u8], levels: &[LevelEntry]) -> FormatResult<SavedProgress>;
}

/// What a file of progress says of the levels at hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedProgress {
    /// One entry can stand for several copies of a level.
    pub wins: Vec<(Fingerprint, ImportedWin)>,
    /// How many entries are of levels that were only tried, or have changed since they were won.
    pub not_won: usize,
    /// How many are of levels that are not at hand.
    pub absent: usize,
    /// The entries that cannot be read. They do not spoil the others.
    pub damage: Vec<FormatError>,
}

impl SavedProgress {
    /// Keeps only what can be true of the level as it is now.
    pub fn add_win(&mut self, level: &LevelEntry, mut win: ImportedWin) {
        win.title.clone_from(&level.title);
        win.saved.take_if(|saved| *saved < level.required);
        win.talismans.retain(|id| level.source.talismans().iter().any(|known| known.id == id.cast_unsigned()));
        self.wins.push((level.fingerprint, win));
    }

    /// The error is for a file that is too damaged to go on with.
    pub fn add_damage(&mut self, damage: FormatError) -> FormatResult<()> {
        self.damage.push(damage);
        if self.damage.len() > limits::DAMAGED_ENTRIES { Err(self.damage.swap_remove(0)) } else { Ok(()) }
    }
}

/// Where a game's program would keep its player's progress.
#[derive(Clone, Debug)]
pub struct ProgressPlace {
    pub format: &'static dyn ProgressFormat,
    pub folder: Files,
}

impl ProgressPlace {
    /// The files that are there: in that folder, or below one of the user's folders for programs' data.
    pub fn files(&self, data_folders: &[PathBuf]) -> Vec<Result<ProgressFile>> {
        let (format, mut folders) = (self.format, vec![self.folder.clone()]);
        if let Some(name) = format.data_folder() {
            folders.extend(data_folders.iter().map(|folder| Files::folder(folder.join(name))));
        }
        folders.iter().filter_map(|folder| ProgressFile::at(format, folder, format.path())).collect()
    }
}

/// Copies are cheap.
#[derive(Clone, Debug)]
pub struct ProgressFile {
    /// How messages name it.
    pub name: String,
    pub format: &'static dyn ProgressFormat,
    bytes: Arc<[u8]>,
}

impl ProgressFile {
    /// `None` for a file of another kind.
    pub fn of(
        mut formats: impl Iterator<Item = &'static dyn ProgressFormat>,
        name: &str,
        bytes: &[u8],
    ) -> Option<Self> {
        let start = lemmus_files::text::lossy(&bytes[..bytes.len().min(4096)]);
        // A zip that is not compressed shows the text of its files.
        let format = formats.find(|format| !start.starts_with("PK\x03\x04") && format.is_progress(name, &start))?;
        Some(Self { name: name.to_owned(), format, bytes: bytes.into() })
    }

    /// The file at this path if it is one, or those [within](ProgressFile::within) a folder or a zip.
    pub fn at_path(formats: impl Iterator<Item = &'static dyn ProgressFormat>, path: &Path) -> Vec<Result<Self>> {
        let (folder, name) = Files::around(path);
        if path.is_dir() {
            Self::within(formats, &Files::folder(path))
        } else if has_extension(&name, "zip") {
            folder.unzip(&name).map_or(Vec::new(), |zip| Self::within(formats, &zip))
        } else {
            let file = read_file(path).ok().and_then(|bytes| Self::of(formats, &path.display().to_string(), &bytes));
            Vec::from_iter(file.map(Ok))
        }
    }

    /// Those at the top of a tree, or in a game's folder that is the tree or lies at its top.
    pub fn within(formats: impl Iterator<Item = &'static dyn ProgressFormat>, files: &Files) -> Vec<Result<Self>> {
        let folders: Vec<_> = files.list().unwrap_or_default().into_iter().filter(|entry| entry.is_folder).collect();
        let mut found = Vec::new();
        for format in formats {
            let mut paths = vec![split(format.path()).1.to_owned(), format.path().to_owned()];
            paths.extend(folders.iter().map(|folder| join(&folder.name, format.path())));
            found.extend(paths.iter().filter_map(|path| Self::at(format, files, path)));
        }
        found
    }

    fn at(format: &'static dyn ProgressFormat, files: &Files, path: &str) -> Option<Result<Self>> {
        let path = files.spelling(path)?;
        Some(files.read(&path).map(|bytes| Self { name: files.describe(&path), format, bytes: bytes.into() }))
    }

    pub fn read(&self, levels: &[LevelEntry]) -> Result<SavedProgress> {
        if self.bytes.len() as u64 > lemmus_files::limits::FILE_BYTES {
            return Err(self.blame(format_args!("the limit is {} MB", lemmus_files::limits::FILE_BYTES >> 20)));
        }
        self.format.read(&self.bytes, levels).map_err(|error| self.blame(error))
    }

    pub fn blame(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(&self.name, cause)
    }
}
