//! The replay of each win, one file an attempt.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;

use lemmus_library::ReplayFormat;
use lemmus_library::store::Store;

use crate::notices::Notices;

#[derive(Default)]
pub struct WinReplays {
    /// Those that are not stored yet, by name.
    unsaved: BTreeMap<String, Vec<u8>>,
    /// The file that was made for the latest attempt. No other file is ever replaced.
    latest: Option<String>,
}

impl WinReplays {
    /// Takes a replay to store, and returns its name. One that carries on the latest attempt takes over its file.
    pub fn add(&mut self, store: &dyn Store, stem: &str, text: String, carries_on: bool) -> String {
        self.latest.take_if(|_| !carries_on);
        let mut mark = BuildHasherDefault::<DefaultHasher>::new().hash_one(&text) as u32;
        let name = self.latest.clone().unwrap_or_else(|| {
            loop {
                let name = format!("replays/{stem}-{mark:08x}.{}", ReplayFormat::Lemmus.extension());
                match self.read(store, &name) {
                    Ok(Some(other)) if other != text.as_bytes() => mark = mark.wrapping_add(1),
                    Ok(Some(_)) => return name,
                    _ => return self.latest.insert(name).clone(),
                }
            }
        });
        if self.read(store, &name).ok().flatten().is_none_or(|stored| stored != text.as_bytes()) {
            self.unsaved.insert(name.clone(), text.into_bytes());
        }
        name
    }

    pub fn read(&self, store: &dyn Store, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.unsaved.get(name) {
            Some(bytes) => Ok(Some(bytes.clone())),
            None => store.read(name),
        }
    }

    /// What fails is tried again the next time.
    pub fn save(&mut self, store: &dyn Store, notices: &mut Notices) {
        for (name, bytes) in std::mem::take(&mut self.unsaved) {
            if let Err(error) = store.write(&name, &bytes) {
                notices.warn(format!("The winning replay cannot be saved: {error}."));
                self.unsaved.insert(name, bytes);
            }
        }
    }
}
