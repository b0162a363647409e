//! Where a user's progress, replays, drafts and settings are kept: small files, by name.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MOST_SET_ASIDE: u32 = 1000;

/// Names look like `settings.toml` or `replays/wallflower.lemmus`.
pub trait Store {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Stores all of the bytes or none.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Succeeds if there is no such file, too.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The whole names of the files in a folder such as `replays`, and in its folders, in order. `""` gives them all.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Keeps other copies of the program from changing what is stored, until the result is dropped. Meanwhile a file
    /// can be read and written back without losing their work. It must not be called twice over.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// Moves a damaged file to a name that is free, and returns that name.
    fn set_aside(&self, name: &str) -> io::Result<String> {
        let bytes = self.read(name)?.ok_or(io::ErrorKind::NotFound)?;
        for number in 1..=MOST_SET_ASIDE {
            let aside = format!("{name}.damaged-{number}");
            if self.read(&aside)?.is_none_or(|earlier| earlier == bytes) {
                self.write(&aside, &bytes)?;
                self.remove(name)?;
                return Ok(aside);
            }
        }
        Err(io::Error::other("it is damaged, and there are too many damaged copies to set it aside"))
    }
}

/// Whether a name lies in a folder, as [`Store::list`] means it.
pub fn is_in_folder(name: &str, folder: &str) -> bool {
    folder.is_empty() || name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

/// A store for tests. Clones share their files, as two runs of the program share a disk.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    is_full: bool,
}

impl MemoryStore {
    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().files.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.is_full {
            return Err(io::Error::other("the disk is full"));
        }
        contents.files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.contents().files.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.contents().files.keys().filter(|name| is_in_folder(name, folder)).cloned().collect())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
