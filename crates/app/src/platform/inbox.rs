//! What comes from outside between frames.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui;
use lemmus_library::{Error, Lineages, ReplayFile, read_file};

/// Clones share their contents, and any thread may send.
#[derive(Clone)]
pub struct Inbox {
    arrivals: Arc<Mutex<Vec<Arrival>>>,
    context: egui::Context,
}

impl Inbox {
    pub fn new(context: &egui::Context) -> Self {
        Self { arrivals: Arc::default(), context: context.clone() }
    }

    pub fn send(&self, arrival: Arrival) {
        self.send_all([arrival]);
    }

    /// They come in one frame, as files that belong together must.
    pub fn send_all(&self, arrivals: impl IntoIterator<Item = Arrival>) {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner).extend(arrivals);
        self.context.request_repaint();
    }

    pub fn take(&self) -> Vec<Arrival> {
        std::mem::take(&mut self.arrivals.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A game, a level, a replay or a backup.
    File(FileSource),
    /// A whole link, or its fragment from the `#` on.
    Link(String),
    /// The browser has come to an entry in its history, as [`super::BrowserPage::show_place`] left it.
    Visit { places: Vec<String>, link: Option<String> },
    /// Where the player has chosen to save.
    Destination(PathBuf),
    /// A game of which a changed copy has now been stored, so that this one can be forgotten.
    Replaced(FileSource),
    /// Something that was asked for is now done, and this tells the player so.
    News(String),
    /// Something went wrong outside, and this tells the player what.
    Problem(String),
}

#[derive(Clone, Debug, Eq)]
pub enum FileSource {
    Path(PathBuf),
    Bytes { name: String, bytes: Arc<[u8]> },
}

impl FileSource {
    pub fn path(&self) -> Option<&Path> {
        if let Self::Path(path) = self { Some(path) } else { None }
    }

    /// How messages name it.
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Bytes { name, .. } => name.clone(),
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, Error> {
        match self {
            Self::Path(path) => read_file(path),
            Self::Bytes { bytes, .. } => Ok(bytes.to_vec()),
        }
    }

    pub fn is_replay(&self, lineages: &Lineages) -> bool {
        match self {
            // A folder or a large zip cannot be read like this, and is no replay.
            Self::Path(path) => {
                read_file(path).is_ok_and(|bytes| ReplayFile::is_replay(lineages, &self.name(), &bytes))
            }
            Self::Bytes { name, bytes } => ReplayFile::is_replay(lineages, name, bytes),
        }
    }

    /// Its name without any folder.
    pub fn file_name(&self) -> String {
        Path::new(&self.name()).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// Bytes are known by their content, whatever they are called.
impl PartialEq for FileSource {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Bytes { bytes, .. }, Self::Bytes { bytes: others, .. }) => bytes == others,
            _ => self.path() == other.path(),
        }
    }
}
