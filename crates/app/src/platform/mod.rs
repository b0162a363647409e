//! What the desktop and the browser each do in their own way: storage, dialogs, background work and sound output.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui;
use lemmus_engine::Event;
use lemmus_library::Level;
use lemmus_library::store::Store;
use lemmus_play::job::{Job, Request};

pub trait Platform {
    fn store(&self) -> Rc<dyn Store>;

    /// Whether a file has changed since the last call about it. One file is watched at a time.
    fn has_changed(&mut self, _file: &Path) -> bool {
        false
    }

    /// Opens a dialog. What the player picks comes through [`Platform::arrivals`].
    fn pick(&mut self, what: Pick);

    /// Asks where to save, on a platform that has a disk. The answer comes as [`Arrival::Destination`].
    fn pick_destination(&mut self, _suggested: &Path) {}

    /// Where the player's own levels go, until they choose another place.
    fn levels_folder(&self) -> Option<PathBuf> {
        None
    }

    /// What has been dropped, picked or opened since the last call. Called once a frame, so whatever arrives between
    /// frames must ask for a repaint.
    fn arrivals(&mut self, context: &egui::Context) -> Vec<Arrival>;

    /// The games that the player has added.
    fn games(&self) -> Vec<Source>;

    fn remember_game(&mut self, game: &Source) -> io::Result<()>;

    fn forget_game(&mut self, game: &Source) -> io::Result<()>;

    /// Lets the player keep a file, by a dialog or as a download.
    fn offer_file(&mut self, name: &str, bytes: Vec<u8>);

    /// The address of the game's site, without a fragment. Empty if there is none.
    fn link_base(&self) -> String;

    /// Starts a search in the background, by the rules that the level has now.
    fn search(&mut self, level: &Level, request: Request) -> Job;

    /// Does some work without holding up the screen, if the platform has threads, and then asks for a repaint.
    fn in_background(&self, context: &egui::Context, work: Box<dyn FnOnce() + Send>) {
        work();
        context.request_repaint();
    }

    fn speaker(&mut self) -> &mut dyn Speaker;

    /// Whether this is a desktop, where the game can quit and a folder can be picked.
    fn is_desktop(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A zip, a level or a replay.
    File,
    Folder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A game, a level or a replay.
    File(Source),
    /// A whole link, or its fragment from the `#` on.
    Link(String),
    /// Where the player has chosen to save.
    Destination(PathBuf),
    /// Something went wrong outside, and this tells the player what.
    Problem(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Path(PathBuf),
    Bytes { name: String, bytes: Arc<[u8]> },
}

impl Source {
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
}

/// The sound output.
pub trait Speaker {
    /// Sounds what happened in live play. Re-simulation never gets here.
    fn play_events(&mut self, events: &[Event]);

    /// Loops a tune, or with `None` stops it. Any number names a tune, and asking for the present one changes nothing.
    fn play_tune(&mut self, tune: Option<usize>);

    /// Each from 0 to 1.
    fn set_volume(&mut self, effects: f32, music: f32);
}
