//! TOML files in a [`Store`], kept so that no crash, full disk or second copy of the program loses any change.

use std::io;
use std::rc::Rc;

use lemmus_files::{FormatError, text};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::comments;
use crate::store::Store;

pub trait StoredFormat: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const NAME: &str;
    /// That of the files that are written. Older ones are read too.
    const VERSION: u32;

    /// Takes in what is stored now, which another copy of the game may have changed since we both had `base`.
    fn merge(&mut self, base: &Self, stored: Self);
}

/// What the user should hear about a stored file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// It was damaged, and has been set aside.
    SetAside {
        message: String,
    },
    NotSaved {
        name: &'static str,
        message: String,
    },
    /// It could not be saved before, and now it has been.
    Saved {
        name: &'static str,
    },
}

/// A document in memory, and its file. Whatever goes wrong, the value stays good and there is a [`Report`].
pub struct Stored<T> {
    pub value: T,
    store: Rc<dyn Store>,
    /// The value when it last agreed with the file.
    base: T,
    /// The value when it was last offered to the file, so that a failure is not retried on every frame.
    tried: T,
    last_failure: Option<String>,
    reports: Vec<Report>,
}

impl<T: StoredFormat> Stored<T> {
    pub fn load(store: Rc<dyn Store>) -> Self {
        let (value, base, tried) = Default::default();
        let mut stored = Self { value, store, base, tried, last_failure: None, reports: Vec::new() };
        stored.refresh();
        stored
    }

    pub fn save_if_changed(&mut self) {
        if self.value != self.tried {
            self.refresh();
        }
    }

    /// Tries once more to store what could not be stored before.
    pub fn save(&mut self) {
        if self.value != self.base {
            self.refresh();
        }
    }

    /// Takes in what other copies of the program have stored, and stores what is new here.
    pub fn refresh(&mut self) {
        let (name, failure) = (T::NAME, self.merge_and_write().err().map(|error| error.to_string()));
        match &failure {
            _ if failure == self.last_failure => {}
            Some(cause) => {
                let message = format!("{name} cannot be saved: {cause}. Changes last until you close the game.");
                self.reports.push(Report::NotSaved { name, message });
            }
            None => self.reports.push(Report::Saved { name }),
        }
        self.last_failure = failure;
        self.tried = self.value.clone();
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// The name and contents that the file should have, if it could not be saved.
    pub fn unsaved_file(&self) -> Option<(String, Vec<u8>)> {
        let text = to_text(&self.value).ok().filter(|_| self.value != self.base)?;
        Some((T::NAME.into(), text.into_bytes()))
    }

    /// The document in a file from elsewhere, unless that is damaged or too new.
    pub fn read(file: &[u8]) -> Option<T> {
        parse(file).ok()
    }

    /// Takes in a document from elsewhere, and keeps what the user has here.
    pub fn import(&mut self, theirs: T) {
        self.value.merge(&T::default(), theirs);
        self.refresh();
    }

    fn merge_and_write(&mut self) -> io::Result<()> {
        let store = &*self.store;
        // Where no lock can be made, reading may still work, and writing says what is wrong.
        let _lock = store.lock();
        let bytes = store.read(T::NAME)?;
        let stored = match bytes.as_deref().map(parse::<T>) {
            None => None,
            Some(Ok(stored)) => Some(stored),
            Some(Err(Fault::Newer)) => return Err(io::Error::other("it is from a newer version of Lemmus")),
            Some(Err(Fault::Damaged(error))) => {
                let copy = store.set_aside(T::NAME)?;
                let message = format!("{} is damaged ({error}). It was set aside as {copy}.", T::NAME);
                self.reports.push(Report::SetAside { message });
                None
            }
        };
        if let Some(stored) = &stored {
            self.value.merge(&self.base, stored.clone());
            self.base = stored.clone();
        }
        if self.value != stored.clone().unwrap_or_default() {
            let mut text = to_text(&self.value)?;
            if let Some((stored, bytes)) = stored.zip(bytes) {
                let written = text::decode(&bytes).map_err(io::Error::other)?;
                // With no version before, an older file gets the present one.
                let before = toml::to_string(&stored).map_err(io::Error::other)?;
                text = comments::apply_changes(&written, &before, &text).map_err(io::Error::other)?;
                if bytes.contains(&b'\r') {
                    text = text.replace('\n', "\r\n");
                }
            }
            store.write(T::NAME, text.as_bytes())?;
        }
        self.base = self.value.clone();
        Ok(())
    }
}

fn to_text<T: StoredFormat>(value: &T) -> io::Result<String> {
    Ok(format!("version = {}\n{}", T::VERSION, toml::to_string(value).map_err(io::Error::other)?))
}

enum Fault {
    Newer,
    Damaged(FormatError),
}

fn parse<T: StoredFormat>(bytes: &[u8]) -> Result<T, Fault> {
    let source = text::decode(bytes).map_err(Fault::Damaged)?;
    if text::toml_version(&source).map_err(Fault::Damaged)? > T::VERSION {
        return Err(Fault::Newer);
    }
    text::from_toml(&source).map_err(Fault::Damaged)
}
