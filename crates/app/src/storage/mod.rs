//! Settings and progress, kept so that no crash, full disk or second copy of the game loses any.

mod comments;
mod progress;
mod settings;
mod win_replays;

use std::io;

use lemmus_files::{FormatError, text};
use lemmus_library::store::Store;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::progress::{Progress, Record};
pub use self::settings::Settings;
pub use self::win_replays::WinReplays;
use crate::notices::Notices;

pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const NAME: &str;
    const VERSION: u32 = 1;

    /// Takes in what is stored now, which another copy of the game may have changed since we both had `base`.
    fn merge(&mut self, base: &Self, stored: Self);
}

/// A document in memory, and its file. Whatever goes wrong, the value stays good and the player is told.
#[derive(Default)]
pub struct Stored<T> {
    pub value: T,
    /// The value when it last agreed with the file.
    base: T,
    /// The value when it was last offered to the file, so that a failure is not retried on every frame.
    tried: T,
    last_failure: Option<String>,
}

impl<T: Document> Stored<T> {
    pub fn load(store: &dyn Store, notices: &mut Notices) -> Self {
        let mut stored = Self::default();
        stored.refresh(store, notices);
        stored
    }

    pub fn save_if_changed(&mut self, store: &dyn Store, notices: &mut Notices) {
        if self.value != self.tried {
            self.refresh(store, notices);
        }
    }

    /// Tries once more to store what could not be stored before.
    pub fn save(&mut self, store: &dyn Store, notices: &mut Notices) {
        if self.value != self.base {
            self.refresh(store, notices);
        }
    }

    /// Takes in what other copies of the game have stored, and stores what is new here.
    pub fn refresh(&mut self, store: &dyn Store, notices: &mut Notices) {
        let failure = self.merge_and_write(store, notices).err().map(|error| error.to_string());
        match &failure {
            _ if failure == self.last_failure => {}
            Some(cause) => notices.warn_about(
                T::NAME,
                format!("{} cannot be saved: {cause}. Changes last until you close the game.", T::NAME),
            ),
            None => notices.resolve(T::NAME),
        }
        self.last_failure = failure;
        self.tried = self.value.clone();
    }

    /// The name and contents that the file should have, if it could not be saved.
    pub fn unsaved_file(&self) -> Option<(String, Vec<u8>)> {
        let text = to_text(&self.value).ok().filter(|_| self.value != self.base)?;
        Some((T::NAME.into(), text.into_bytes()))
    }

    /// Takes in a file from elsewhere, and keeps what the player has here. Returns whether the file could be read.
    pub fn import(&mut self, bytes: &[u8]) -> bool {
        parse(bytes).map(|theirs| self.value.merge(&T::default(), theirs)).is_ok()
    }

    fn merge_and_write(&mut self, store: &dyn Store, notices: &mut Notices) -> io::Result<()> {
        // Where no lock can be made, reading may still work, and writing says what is wrong.
        let _lock = store.lock();
        let bytes = store.read(T::NAME)?;
        let stored = match bytes.as_deref().map(parse::<T>) {
            None => None,
            Some(Ok(stored)) => Some(stored),
            Some(Err(Fault::Newer)) => return Err(io::Error::other("it is from a newer version of Lemmus")),
            Some(Err(Fault::Damaged(error))) => {
                let copy = store.set_aside(T::NAME)?;
                notices.warn(format!("{} is damaged ({error}). It was set aside as {copy}.", T::NAME));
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
                text = comments::apply_changes(&written, &to_text(&stored)?, &text).map_err(io::Error::other)?;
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

fn to_text<T: Document>(value: &T) -> io::Result<String> {
    Ok(format!("version = {}\n{}", T::VERSION, toml::to_string(value).map_err(io::Error::other)?))
}

enum Fault {
    Newer,
    Damaged(FormatError),
}

fn parse<T: Document>(bytes: &[u8]) -> Result<T, Fault> {
    let source = text::decode(bytes).map_err(Fault::Damaged)?;
    if text::toml_version(&source).map_err(Fault::Damaged)? > T::VERSION {
        return Err(Fault::Newer);
    }
    text::from_toml(&source).map_err(Fault::Damaged)
}
