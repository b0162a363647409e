//! A folder on a disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, Store, read_limited};
use crate::{Error, Result, limits};

pub(super) struct Folder(pub PathBuf);

/// Reads a file that the user has named, within [`limits::FILE_BYTES`].
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_up_to(path, limits::FILE_BYTES)
}

fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || {
        // Opening a pipe or a device could wait for ever.
        let about = fs::metadata(path)?;
        if !about.is_file() {
            return Err(io::Error::other(if about.is_dir() {
                "this is a folder, not a file"
            } else {
                "this is a pipe or a device, not a file"
            }));
        }
        read_limited(File::open(path)?, about.len(), limit)
    };
    read().map_err(|error| Error::io(path, &error))
}

impl Folder {
    fn path(&self, path: &str) -> PathBuf {
        match (self.0.as_os_str().is_empty(), path) {
            (true, "") => ".".into(),
            (false, "") => self.0.clone(),
            _ if path.contains(char::REPLACEMENT_CHARACTER) => path.split('/').fold(self.0.clone(), with_true_name),
            _ => self.0.join(path),
        }
    }
}

/// A name that is not Unicode, as an old archive can leave, is listed with marks in place of its odd bytes.
fn with_true_name(folder: PathBuf, listed: &str) -> PathBuf {
    let names = fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten().map(|it| it.file_name());
    folder.join(names.filter(|name| name.to_string_lossy() == listed).min().unwrap_or_else(|| listed.into()))
}

impl Store for Folder {
    fn describe(&self, path: &str) -> String {
        self.path(path).display().to_string()
    }

    fn contains(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>> {
        let folder = self.path(folder);
        let describe = |entry: fs::DirEntry| {
            let kind = entry.file_type()?;
            let is_folder = kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
            Ok(Entry { name: entry.file_name().to_string_lossy().into_owned(), is_folder })
        };
        let list = || fs::read_dir(&folder)?.take(limits::ENTRIES + 1).map(|entry| describe(entry?)).collect();
        io::Result::map_err(list(), |error| Error::io(&folder, &error))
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
