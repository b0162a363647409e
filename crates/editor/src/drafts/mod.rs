//! Levels that are not saved. Each is stored by itself, so that no trouble with one can touch another.

mod draft;
mod version_1;

use std::any::Any;
use std::io;

use lemmus_library::store::Store;

pub use self::draft::{Draft, StoredDraft};
use crate::format::EditorFormat;

const FOLDER: &str = "drafts";

/// The drafts in a store.
pub struct Drafts<'a> {
    store: &'a dyn Store,
    /// That of the drafts of version 1.
    format: EditorFormat,
}

impl<'a> Drafts<'a> {
    pub fn new(store: &'a dyn Store, format: &EditorFormat) -> Self {
        Self { store, format: EditorFormat::of(&format.lineages) }
    }

    /// The newest first, and those that cannot be read last. Drafts of version 1 are first moved to files of their own.
    pub fn list(&self) -> io::Result<Vec<StoredDraft>> {
        let mut all = Vec::new();
        if version_1::is_present(self.store)? {
            // Those that find no room stay where they are, and are listed from there.
            self.lock().and_then(|_lock| version_1::migrate(self.store, &self.format)).ok();
            all = version_1::list(self.store, &self.format)?;
        }
        for name in self.store.list(FOLDER)?.into_iter().filter(|name| name.ends_with(".toml")) {
            let draft = match self.store.read(&name) {
                Ok(Some(bytes)) => Draft::parse(&bytes),
                Ok(None) => continue,
                Err(error) => Err(error.to_string()),
            };
            all.retain(|old| old.name != name);
            all.push(StoredDraft { name, draft });
        }
        all.sort_by_key(|stored| (stored.draft.as_ref().ok().map(|draft| draft.changed), stored.name.clone()));
        all.reverse();
        Ok(all)
    }

    /// The stored file as it is, for one that cannot be read as a draft.
    pub fn bytes_of(&self, name: &str) -> io::Result<Vec<u8>> {
        self.store.read(name)?.ok_or_else(|| io::Error::other("it is no longer there"))
    }

    pub fn discard(&self, name: &str) -> io::Result<()> {
        let _lock = self.lock()?;
        self.remove(name)
    }

    /// The calls below are made while this is held.
    pub(crate) fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.store.lock()
    }

    /// `None` if it is gone or damaged.
    pub(crate) fn read(&self, name: &str) -> io::Result<Option<Draft>> {
        if let Some(bytes) = self.store.read(name)? {
            return Ok(Draft::parse(&bytes).ok());
        }
        let old = version_1::list(self.store, &self.format)?.into_iter().find(|old| old.name == name);
        Ok(old.and_then(|old| old.draft.ok()))
    }

    pub(crate) fn write(&self, name: &str, draft: &Draft) -> io::Result<()> {
        self.store.write(name, toml::to_string(draft).map_err(io::Error::other)?.as_bytes())
    }

    pub(crate) fn remove(&self, name: &str) -> io::Result<()> {
        version_1::remove(self.store, name)?;
        self.store.remove(name)
    }

    /// Named by the time, so that drafts from another machine can be brought in beside these.
    pub(crate) fn free_name(&self) -> io::Result<String> {
        let taken = self.store.list(FOLDER)?;
        let mut names = (chrono::Utc::now().timestamp_micros()..).map(|time| format!("{FOLDER}/{time}.toml"));
        Ok(names.find(|name| !taken.contains(name)).unwrap_or_default())
    }
}
