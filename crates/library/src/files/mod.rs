//! One small interface to a folder, a zip or files in memory, so that the browser loads what the desktop loads.

mod disk;
mod memory;

use std::collections::HashSet;
use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use disk::read_file;

use crate::{Error, Result, limits};

/// A tree of files. Paths use `/`, match in any letter case, and cannot lead out of it.
#[derive(Clone)]
pub struct Files {
    store: Arc<dyn Store>,
    /// Where in the store this tree starts, spelled as the store spells it.
    root: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub name: String,
    pub is_folder: bool,
}

/// Takes paths that are spelled exactly and lead nowhere else. The empty path is its top.
trait Store: Send + Sync {
    /// How messages name a path.
    fn describe(&self, path: &str) -> String;

    fn contains(&self, path: &str) -> bool;

    fn list(&self, folder: &str) -> Result<Vec<Entry>>;

    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>>;

    /// The same for all paths that lead to one place.
    fn identity(&self, path: &str) -> PathBuf {
        self.describe(path).into()
    }

    fn on_disk(&self, _path: &str) -> Option<PathBuf> {
        None
    }
}

impl Files {
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self::of(disk::Folder(path.into()))
    }

    /// The folder that a file is in, and the file's name there.
    pub(crate) fn around(file: &Path) -> (Self, String) {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (Self::folder(file.parent().unwrap_or(file)), name)
    }

    pub fn zip(name: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Self> {
        memory::Archive::zip(name, bytes.into()).map(Self::of)
    }

    /// Files by their paths. `name` stands for the whole in ids and messages.
    pub fn in_memory(name: &str, files: impl IntoIterator<Item = (String, Arc<[u8]>)>) -> Self {
        Self::of(memory::Archive::loose(name, files))
    }

    fn of(store: impl Store + 'static) -> Self {
        Self { store: Arc::new(store), root: String::new() }
    }

    /// The name of the folder or zip itself.
    pub(crate) fn name(&self) -> String {
        self.identity().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn contains(&self, path: &str) -> bool {
        self.resolve(path).is_some()
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        self.read_up_to(path, limits::FILE_BYTES)
    }

    pub(crate) fn read_if_present(&self, path: &str) -> Result<Option<Vec<u8>>> {
        self.resolve(path).map(|found| self.store.read(&found, limits::FILE_BYTES)).transpose()
    }

    /// Reads a file and makes a value of it, naming the file in any error.
    pub(crate) fn parse<T>(&self, path: &str, parse: impl FnOnce(&[u8]) -> lemmus_formats::Result<T>) -> Result<T> {
        parse(&self.read(path)?).map_err(|error| self.blame(path, error))
    }

    /// How messages name one of these files.
    pub(crate) fn describe(&self, path: &str) -> String {
        self.store.describe(&join(&self.root, path))
    }

    /// An error about one of these files.
    pub(crate) fn blame(&self, path: &str, cause: impl fmt::Display) -> Error {
        Error::new(self.describe(self.spelling(path).as_deref().unwrap_or(path)), cause)
    }

    /// What is at the top, by name, without hidden files or the litter of macOS's archiver.
    pub(crate) fn list(&self) -> Result<Vec<Entry>> {
        let mut entries = self.store.list(&self.root)?;
        entries.retain(|entry| !entry.name.starts_with('.') && entry.name != "__MACOSX");
        entries.sort_by_cached_key(|entry| (entry.name.to_lowercase(), entry.name.clone()));
        Ok(entries)
    }

    /// One of its folders, as a tree of its own.
    pub fn within(&self, folder: &str) -> Option<Self> {
        Some(Self { store: self.store.clone(), root: self.resolve(folder)? })
    }

    /// One of its zips, as a tree of its own.
    pub(crate) fn unzip(&self, path: &str) -> Result<Self> {
        Self::zip(&self.describe(path), self.read_up_to(path, limits::ZIP_BYTES)?)
    }

    /// The paths of all files at any depth, with an error for each folder that cannot be searched. `arrange` may drop
    /// and reorder each folder's entries. A folder that links lead to again is searched once.
    pub(crate) fn walk(&self, arrange: impl Fn(&Self, &mut Vec<Entry>)) -> Vec<Result<String>> {
        let mut walk = Walk { arrange, seen: HashSet::new(), entries: 0, found: Vec::new() };
        walk.enter(self, "", 0);
        walk.found
    }

    /// The same for two trees that are one place. On a disk it is the full path.
    pub(crate) fn identity(&self) -> PathBuf {
        self.store.identity(&self.root)
    }

    /// Where a file is, unless it is in a zip or in memory.
    pub(crate) fn on_disk(&self, path: &str) -> Option<PathBuf> {
        self.store.on_disk(&self.resolve(path)?)
    }

    /// A path as the files themselves spell it, if there is such a file.
    pub(crate) fn spelling(&self, path: &str) -> Option<String> {
        Some(self.resolve(path)?[self.root.len()..].trim_start_matches('/').to_owned())
    }

    fn read_up_to(&self, path: &str, limit: u64) -> Result<Vec<u8>> {
        self.store.read(&self.resolve(path).ok_or_else(|| self.blame(path, "there is no such file"))?, limit)
    }

    fn resolve(&self, path: &str) -> Option<String> {
        let parts = parts(path)?;
        let as_spelled = join(&self.root, &parts.join("/"));
        if self.store.contains(&as_spelled) {
            return Some(as_spelled);
        }
        parts.into_iter().try_fold(self.root.clone(), |folder, part| {
            Some(join(&folder, part)).filter(|path| self.store.contains(path)).or_else(|| {
                let wanted = part.to_lowercase();
                let names = self.store.list(&folder).ok()?.into_iter().map(|entry| entry.name);
                names.filter(|name| name.to_lowercase() == wanted).min().map(|name| join(&folder, &name))
            })
        })
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.store.describe(&self.root))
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

/// The names along a path, or `None` if on some system it could lead out of where it starts.
fn parts(path: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    // Windows ignores dots and spaces at the end of a name, and takes a colon for a drive.
    let escapes = |part: &&str| part.trim_end_matches(['.', ' ']).is_empty() || cfg!(windows) && part.contains(':');
    (!path.starts_with(['/', '\\']) && !parts.iter().any(escapes)).then_some(parts)
}

pub(crate) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || name.is_empty() { format!("{folder}{name}") } else { format!("{folder}/{name}") }
}

/// A path's folder, which may be empty, and its last name.
pub(crate) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// A path without its extension.
pub(crate) fn stem(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map_or(path, |(stem, _)| stem)
}

/// Letter case is ignored.
pub fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// Reads to the end, unless that is more than `limit` bytes away.
fn read_limited(reader: impl Read, expected: u64, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("the file is larger than the limit of {} MB", limit >> 20));
    if expected > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}
