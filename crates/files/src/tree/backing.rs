//! What a tree of files needs of a disk or an archive.

use std::io::{self, Read};
use std::path::PathBuf;

use crate::Result;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

/// Takes paths that are spelled exactly and lead nowhere else. The empty path is its top.
pub(super) trait Backing: Send + Sync {
    /// How messages name a path.
    fn describe(&self, path: &str) -> String;

    fn contains(&self, path: &str) -> bool;

    fn list(&self, folder: &str) -> Result<Vec<Entry>>;

    /// How a folder spells the name that is this in lower case. It does not go through the folder each time.
    fn spelling(&self, folder: &str, lower_name: &str) -> Option<String>;

    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>>;

    /// The same for all paths that lead to one place.
    fn identity(&self, path: &str) -> PathBuf;

    fn on_disk(&self, path: &str) -> Option<PathBuf>;
}

pub(super) fn too_large(limit: u64) -> io::Error {
    io::Error::other(format!("the file is larger than the limit of {} MB", limit >> 20))
}

/// Reads to the end, unless that is more than `limit` bytes away.
pub(super) fn read_limited(reader: impl Read, expected: u64, limit: u64) -> io::Result<Vec<u8>> {
    if expected > limit {
        return Err(too_large(limit));
    }
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}
