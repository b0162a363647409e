//! The replay of each win, one file an attempt.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;

use crate::replay_text::EXTENSION;
use crate::store::Store;

#[derive(Default)]
pub struct WinReplays {
    /// Those that are not stored yet, by name.
    unsaved: BTreeMap<String, Vec<u8>>,
    /// The file that was made for the latest attempt. No other file is ever replaced.
    latest: Option<String>,
}

impl WinReplays {
    /// The replays that follow are of another attempt, which gets a file of its own.
    pub fn begin_attempt(&mut self) {
        self.latest = None;
    }

    /// Takes the attempt's replay as it now is, and returns the name that it is stored under. A new one has this start.
    pub fn add(&mut self, store: &dyn Store, start: &str, text: String) -> String {
        let mut mark = BuildHasherDefault::<DefaultHasher>::new().hash_one(&text) as u32;
        loop {
            let fresh = || format!("{start}-{mark:08x}.{EXTENSION}");
            let name = self.latest.clone().unwrap_or_else(fresh);
            match self.read(store, &name) {
                Ok(Some(stored)) if stored == text.as_bytes() => return name,
                Ok(Some(_)) if self.latest.is_none() => mark = mark.wrapping_add(1),
                _ => {
                    self.unsaved.insert(name.clone(), text.into_bytes());
                    self.latest = Some(name.clone());
                    return name;
                }
            }
        }
    }

    pub fn unsaved(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.unsaved
    }

    pub fn read(&self, store: &dyn Store, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.unsaved.get(name) {
            Some(bytes) => Ok(Some(bytes.clone())),
            None => store.read(name),
        }
    }

    /// What fails is tried again the next time.
    pub fn save(&mut self, store: &dyn Store) -> io::Result<()> {
        let mut result = Ok(());
        for (name, bytes) in std::mem::take(&mut self.unsaved) {
            if let Err(error) = store.write(&name, &bytes) {
                result = Err(error);
                self.unsaved.insert(name, bytes);
            }
        }
        result
    }
}
