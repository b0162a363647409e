//! Files in memory: a zip, or files that were dropped or built in.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;

use super::{Entry, Store, join, parts, read_limited};
use crate::{Error, Result, limits};

type Zip = ZipArchive<Cursor<Arc<[u8]>>>;

#[derive(Default)]
pub(super) struct Archive {
    name: String,
    files: BTreeMap<String, Content>,
    folders: BTreeMap<String, BTreeSet<Entry>>,
}

enum Content {
    Plain(Arc<[u8]>),
    /// Copies of a zip share its bytes and its directory.
    Zipped(Zip, usize),
}

impl Archive {
    pub fn loose(name: &str, files: impl IntoIterator<Item = (String, Arc<[u8]>)>) -> Self {
        let mut archive = Self { name: name.to_owned(), ..Self::default() };
        files.into_iter().for_each(|(path, bytes)| archive.insert(&path, Content::Plain(bytes)));
        archive
    }

    pub fn zip(name: &str, bytes: Arc<[u8]>) -> Result<Self> {
        if bytes.len() as u64 > limits::ZIP_BYTES {
            return Err(Error::new(
                name,
                format!("the zip is larger than the limit of {} MB", limits::ZIP_BYTES >> 20),
            ));
        }
        let mut zip = Zip::new(Cursor::new(bytes))
            .map_err(|error| Error::new(name, format!("the zip is damaged or cut short ({error})")))?;
        if zip.len() > limits::ENTRIES {
            return Err(Error::new(name, format!("the zip holds more than {} files", limits::ENTRIES)));
        }
        let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_raw(index).ok()?.size()));
        if sizes.filter(|&size| size <= limits::FILE_BYTES).sum::<u64>() > limits::UNPACKED_BYTES {
            let limit = limits::UNPACKED_BYTES >> 20;
            return Err(Error::new(name, format!("the zip unpacks to more than the limit of {limit} MB")));
        }
        let mut archive = Self::loose(name, []);
        for (index, path) in zip.file_names().enumerate() {
            if let Some(path) = path.ok().filter(|path| !path.ends_with(['/', '\\'])) {
                archive.insert(&path, Content::Zipped(zip.clone(), index));
            }
        }
        Ok(archive)
    }

    /// Leaves out a path that leads outside, or that no search would reach.
    fn insert(&mut self, path: &str, content: Content) {
        let Some(parts) = parts(path).filter(|parts| (1..=2 * limits::FOLDER_DEPTH).contains(&parts.len())) else {
            return;
        };
        let mut path = String::new();
        for (depth, name) in (1..).zip(&parts) {
            let entry = Entry { name: (*name).to_owned(), is_folder: depth < parts.len() };
            self.folders.entry(path.clone()).or_default().insert(entry);
            path = join(&path, name);
        }
        self.files.insert(path, content);
    }
}

impl Store for Archive {
    fn describe(&self, path: &str) -> String {
        join(&self.name, path)
    }

    fn contains(&self, path: &str) -> bool {
        path.is_empty() || self.files.contains_key(path) || self.folders.contains_key(path)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>> {
        Ok(self.folders.get(folder).into_iter().flatten().cloned().collect())
    }

    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>> {
        let read = || match self.files.get(path) {
            Some(Content::Plain(bytes)) => read_limited(&bytes[..], bytes.len() as u64, limit),
            Some(Content::Zipped(zip, index)) => {
                let mut zip = zip.clone();
                let file = zip.by_index(*index)?;
                let size = file.size();
                // One byte more lets the checksum be tested, and a file that lies about its size get no further.
                let bytes = read_limited(file.take(size.saturating_add(1)), size, limit)?;
                Some(bytes)
                    .filter(|bytes| bytes.len() as u64 == size)
                    .ok_or(io::Error::other("the zip is damaged here"))
            }
            None => Err(io::Error::other("this is a folder, not a file")),
        };
        read().map_err(|error| Error::new(self.describe(path), error))
    }
}
