//! A folder on a disk.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use super::backing::{Backing, Entry, read_limited, too_large};
use crate::{Error, Result, limits, reads};

pub(super) struct Disk {
    top: PathBuf,
    /// By folder. Without them, each look for a file that is not there would go through its whole folder.
    spellings: Mutex<HashMap<String, Spellings>>,
}

struct Spellings {
    /// When the folder had last changed.
    as_of: SystemTime,
    by_lower_name: HashMap<String, String>,
}

/// Reads a file that the user has named, within [`limits::FILE_BYTES`].
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_up_to(path, limits::FILE_BYTES)
}

fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let bytes = open(path, limit).and_then(|(file, size)| read_limited(file, size, limit));
    bytes.map_err(|error| Error::io(path, &error))
}

/// A file and its size. Every file that is read from a disk is opened here.
pub(super) fn open(path: &Path, limit: u64) -> io::Result<(File, u64)> {
    let about = fs::metadata(path)?;
    if about.is_dir() {
        return Err(io::Error::other("this is a folder, not a file"));
    } else if !about.is_file() {
        // Opening one could wait for ever.
        return Err(io::Error::other("this is a pipe or a device, not a file"));
    } else if about.len() > limit {
        return Err(too_large(limit));
    }
    reads::add(path);
    Ok((File::open(path)?, about.len()))
}

impl Disk {
    pub fn at(top: PathBuf) -> Self {
        Self { top, spellings: Mutex::default() }
    }

    fn path(&self, path: &str) -> PathBuf {
        match (self.top.as_os_str().is_empty(), path) {
            (true, "") => ".".into(),
            (false, "") => self.top.clone(),
            _ if path.contains(char::REPLACEMENT_CHARACTER) => path.split('/').fold(self.top.clone(), with_true_name),
            _ => self.top.join(path.replace('/', MAIN_SEPARATOR_STR)),
        }
    }
}

/// A name that is not Unicode, as an old archive can leave, is listed with marks in place of its odd bytes.
fn with_true_name(folder: PathBuf, listed: &str) -> PathBuf {
    let names = fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten().map(|it| it.file_name());
    folder.join(names.filter(|name| name.to_string_lossy() == listed).min().unwrap_or_else(|| listed.into()))
}

/// One more than the limit is enough to tell that there are too many.
fn entries_of(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)?.take(limits::ENTRIES + 1) {
        let entry = entry?;
        let kind = entry.file_type()?;
        let is_folder = kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
        entries.push(Entry { name: entry.file_name().to_string_lossy().into_owned(), is_folder });
    }
    Ok(entries)
}

impl Backing for Disk {
    fn describe(&self, path: &str) -> String {
        self.path(path).display().to_string()
    }

    fn contains(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>> {
        let folder = self.path(folder);
        entries_of(&folder).map_err(|error| Error::io(&folder, &error))
    }

    fn spelling(&self, folder: &str, lower_name: &str) -> Option<String> {
        let as_of = fs::metadata(self.path(folder)).and_then(|about| about.modified()).ok()?;
        let mut known = self.spellings.lock().unwrap_or_else(PoisonError::into_inner);
        if known.get(folder).is_none_or(|spellings| spellings.as_of != as_of) {
            let mut entries = self.list(folder).ok()?;
            entries.sort();
            // Of names that differ only in case, the first is kept.
            let by_lower_name = entries.into_iter().rev().map(|it| (it.name.to_lowercase(), it.name)).collect();
            known.insert(folder.to_owned(), Spellings { as_of, by_lower_name });
        }
        known[folder].by_lower_name.get(lower_name).cloned()
    }

    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>> {
        read_up_to(&self.path(path), limit)
    }

    fn identity(&self, path: &str) -> PathBuf {
        let path = self.path(path);
        fs::canonicalize(&path).unwrap_or(path)
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        Some(self.path(path))
    }
}
