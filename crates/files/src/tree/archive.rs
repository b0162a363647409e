//! Files that lie in no folder of a disk: those of a zip, and those that were dropped or built in.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::backing::{Backing, Entry, read_limited};
use super::zip::Zip;
use crate::names::{join, parts};
use crate::{Error, Result, limits};

pub(super) struct Archive {
    name: String,
    /// A zip on a disk is known by its place there, and anything else by its content.
    identity: PathBuf,
    files: BTreeMap<String, Content>,
    folders: HashMap<String, Folder>,
}

#[derive(Default)]
struct Folder {
    entries: BTreeSet<Entry>,
    by_lower_name: HashMap<String, String>,
}

enum Content {
    Plain(Arc<[u8]>),
    Zipped(Arc<Zip>, usize),
}

impl Archive {
    pub fn loose(name: &str, files: impl IntoIterator<Item = (String, Arc<[u8]>)>) -> Self {
        let files = BTreeMap::from_iter(files);
        let mut archive = Self::empty(name, identity_of(&files));
        for (path, bytes) in files {
            archive.insert(&path, Content::Plain(bytes));
        }
        archive
    }

    pub fn zip_in_memory(name: &str, bytes: Arc<[u8]>) -> Result<Self> {
        let zip = Zip::in_memory(bytes.clone()).map_err(|error| Error::new(name, error))?;
        Ok(Self::empty(name, identity_of(&bytes)).with_files_of(zip))
    }

    pub fn zip_on_disk(path: &Path) -> Result<Self> {
        let open = || Ok((path.canonicalize()?, Zip::on_disk(&std::path::absolute(path)?)?));
        let (identity, zip) = open().map_err(|error: io::Error| Error::io(path, &error))?;
        Ok(Self::empty(&path.display().to_string(), identity).with_files_of(zip))
    }

    fn empty(name: &str, identity: PathBuf) -> Self {
        Self { name: name.to_owned(), identity, files: BTreeMap::new(), folders: HashMap::new() }
    }

    fn with_files_of(mut self, zip: Zip) -> Self {
        let zip = Arc::new(zip);
        for (index, path) in zip.files() {
            self.insert(&path, Content::Zipped(zip.clone(), index));
        }
        self
    }

    /// Leaves out a path that leads outside, or that no search would reach.
    fn insert(&mut self, path: &str, content: Content) {
        let Some(parts) = parts(path).filter(|parts| (1..=2 * limits::FOLDER_DEPTH).contains(&parts.len())) else {
            return;
        };
        let mut path = String::new();
        for (depth, &name) in (1..).zip(&parts) {
            let folder = self.folders.entry(path.clone()).or_default();
            folder.entries.insert(Entry { name: name.to_owned(), is_folder: depth < parts.len() });
            folder.by_lower_name.entry(name.to_lowercase()).or_insert_with(|| name.to_owned());
            path = join(&path, name);
        }
        self.files.insert(path, content);
    }
}

fn identity_of(content: &impl Hash) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish()).into()
}

impl Backing for Archive {
    fn describe(&self, path: &str) -> String {
        join(&self.name, path)
    }

    fn contains(&self, path: &str) -> bool {
        path.is_empty() || self.files.contains_key(path) || self.folders.contains_key(path)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>> {
        Ok(self.folders.get(folder).into_iter().flat_map(|folder| &folder.entries).cloned().collect())
    }

    fn spelling(&self, folder: &str, lower_name: &str) -> Option<String> {
        self.folders.get(folder)?.by_lower_name.get(lower_name).cloned()
    }

    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>> {
        let bytes = match self.files.get(path) {
            Some(Content::Plain(bytes)) => read_limited(&bytes[..], bytes.len() as u64, limit),
            Some(Content::Zipped(zip, index)) => zip.read(*index, limit),
            None => Err(io::Error::other("this is a folder, not a file")),
        };
        bytes.map_err(|error| Error::new(self.describe(path), error))
    }

    fn identity(&self, path: &str) -> PathBuf {
        self.identity.join(path)
    }

    fn on_disk(&self, _path: &str) -> Option<PathBuf> {
        None
    }
}
