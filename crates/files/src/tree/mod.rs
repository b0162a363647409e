//! One small interface to a folder, a zip or files in memory, so that the browser loads what the desktop loads.

mod archive;
mod backing;
mod disk;
mod zip;

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use archive::Archive;
use backing::Backing;
pub use backing::Entry;
use disk::Disk;
pub use disk::read_file;

use crate::names::{join, parts};
use crate::{Error, FormatResult, Result, foreign, limits};

/// A tree of files. Paths use `/`, match in any letter case, and cannot lead out of it.
#[derive(Clone)]
pub struct Files {
    backing: Arc<dyn Backing>,
    /// Where this tree starts in its disk or archive.
    root: String,
}

impl Files {
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self::of(Disk::at(path.into()))
    }

    /// The folder that a file is in, and the file's name there.
    pub fn around(file: &Path) -> (Self, String) {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (Self::folder(file.parent().unwrap_or(file)), name)
    }

    pub fn zip(name: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Self> {
        Archive::zip_in_memory(name, bytes.into()).map(Self::of)
    }

    /// Files by their paths. `name` stands for the whole in ids and messages.
    pub fn in_memory(name: &str, files: impl IntoIterator<Item = (String, Arc<[u8]>)>) -> Self {
        Self::of(Archive::loose(name, files))
    }

    fn of(backing: impl Backing + 'static) -> Self {
        Self { backing: Arc::new(backing), root: String::new() }
    }

    /// The name of the folder or zip itself.
    pub fn name(&self) -> String {
        let path = if self.on_disk("").is_some() { self.identity() } else { self.to_string().into() };
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn contains(&self, path: &str) -> bool {
        self.resolve(path).is_some()
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        self.read_up_to(path, limits::FILE_BYTES)
    }

    pub fn read_if_present(&self, path: &str) -> Result<Option<Vec<u8>>> {
        self.resolve(path).map(|found| self.backing.read(&found, limits::FILE_BYTES)).transpose()
    }

    /// Reads a file and makes a value of it, naming the file in any error.
    pub fn parse<T>(&self, path: &str, parse: impl FnOnce(&[u8]) -> FormatResult<T>) -> Result<T> {
        parse(&self.read(path)?).map_err(|error| self.blame(path, error))
    }

    /// How messages name one of these files.
    pub fn describe(&self, path: &str) -> String {
        self.backing.describe(&join(&self.root, path))
    }

    /// An error about one of these files.
    pub fn blame(&self, path: &str, cause: impl fmt::Display) -> Error {
        Error::new(self.describe(self.spelling(path).as_deref().unwrap_or(path)), cause)
    }

    /// What is at the top, by name, without hidden files or the litter of macOS's archiver.
    pub fn list(&self) -> Result<Vec<Entry>> {
        let mut entries = self.backing.list(&self.root)?;
        entries.retain(|entry| !entry.name.starts_with('.') && entry.name != "__MACOSX");
        entries.sort_by_cached_key(|entry| (entry.name.to_lowercase(), entry.name.clone()));
        Ok(entries)
    }

    /// One of its folders, as a tree of its own.
    pub fn within(&self, folder: &str) -> Option<Self> {
        Some(Self { backing: self.backing.clone(), root: self.resolve(folder)? })
    }

    /// This folder and those that it lies in, from the nearest.
    pub fn ancestors(&self) -> Vec<Self> {
        if self.on_disk("").is_some() {
            return dunce::simplified(&self.identity()).ancestors().map(Self::folder).collect();
        }
        let roots = Path::new(&self.root).ancestors().map(|root| root.to_string_lossy().into_owned());
        roots.map(|root| Self { backing: self.backing.clone(), root }).collect()
    }

    /// One of its zips, as a tree of its own.
    pub fn unzip(&self, path: &str) -> Result<Self> {
        let zip = match self.on_disk(path) {
            Some(file) => Archive::zip_on_disk(&file).map(Self::of),
            None => Self::zip(&self.describe(path), self.read_up_to(path, limits::ZIP_BYTES)?),
        };
        // Another kind of archive may have been given a zip's name.
        let other_kind = || Some(self.blame(path, foreign::refuse(&self.read(path).ok()?).err()?));
        zip.map_err(|error| other_kind().unwrap_or(error))
    }

    /// The paths of all files at any depth, with an error for each folder that cannot be searched. `arrange` may drop
    /// and reorder each folder's entries. A folder that links lead to again is searched once.
    pub fn walk(&self, arrange: impl Fn(&Self, &mut Vec<Entry>)) -> Vec<Result<String>> {
        let mut walk = Walk { arrange, seen: HashSet::new(), entries: 0, found: Vec::new() };
        walk.enter(self, "", 0);
        walk.found
    }

    /// The same for two trees that are one place. On a disk it is the full path; in memory it goes by content.
    pub fn identity(&self) -> PathBuf {
        self.backing.identity(&self.root)
    }

    /// Where a file is, unless it is in a zip or in memory.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        self.backing.on_disk(&self.resolve(path)?)
    }

    /// A path as the files themselves spell it, if there is such a file.
    pub fn spelling(&self, path: &str) -> Option<String> {
        let found = self.resolve(path)?;
        // These systems open a file in any letter case, so only its folder's list has the true one.
        let opens_any_case = cfg!(any(windows, target_os = "macos")) && self.backing.on_disk(&found).is_some();
        let mut spelled = String::new();
        for name in found[self.root.len()..].split('/').filter(|name| !name.is_empty()) {
            let folder = join(&self.root, &spelled);
            let listed = if opens_any_case { self.backing.spelling(&folder, &name.to_lowercase()) } else { None };
            spelled = join(&spelled, listed.as_deref().unwrap_or(name));
        }
        Some(spelled)
    }

    fn read_up_to(&self, path: &str, limit: u64) -> Result<Vec<u8>> {
        self.backing.read(&self.resolve(path).ok_or_else(|| self.blame(path, "there is no such file"))?, limit)
    }

    /// A backslash parts folders, as files made on Windows mean it to, unless a name really has one.
    fn resolve(&self, path: &str) -> Option<String> {
        match self.follow(path) {
            None if path.contains('\\') => self.follow(&path.replace('\\', "/")),
            found => found,
        }
    }

    fn follow(&self, path: &str) -> Option<String> {
        let parts = parts(path)?;
        let mut found = join(&self.root, &parts.join("/"));
        if !self.backing.contains(&found) {
            found.clone_from(&self.root);
            for part in parts {
                found = match join(&found, part) {
                    as_spelled if self.backing.contains(&as_spelled) => as_spelled,
                    _ => join(&found, &self.backing.spelling(&found, &part.to_lowercase())?),
                };
            }
        }
        Some(found)
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.backing.describe(&self.root))
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Files({self})")
    }
}

struct Walk<F> {
    arrange: F,
    seen: HashSet<PathBuf>,
    entries: usize,
    found: Vec<Result<String>>,
}

impl<F: Fn(&Files, &mut Vec<Entry>)> Walk<F> {
    fn enter(&mut self, folder: &Files, path: &str, depth: usize) {
        if self.entries > limits::ENTRIES || !self.seen.insert(folder.identity()) {
            return;
        }
        let entries = self.entries_of(folder, depth).unwrap_or_else(|error| {
            self.found.push(Err(error));
            Vec::new()
        });
        for entry in entries {
            let path = join(path, &entry.name);
            if !entry.is_folder {
                self.found.push(Ok(path));
            } else if let Some(inner) = folder.within(&entry.name) {
                self.enter(&inner, &path, depth + 1);
            }
        }
    }

    fn entries_of(&mut self, folder: &Files, depth: usize) -> Result<Vec<Entry>> {
        let mut entries = folder.list()?;
        self.entries += entries.len();
        if depth > limits::FOLDER_DEPTH {
            return Err(Error::new(folder, format!("folders are searched only {} deep", limits::FOLDER_DEPTH)));
        } else if self.entries > limits::ENTRIES {
            return Err(Error::new(folder, format!("the search stops here, after {} files", limits::ENTRIES)));
        }
        (self.arrange)(folder, &mut entries);
        Ok(entries)
    }
}
