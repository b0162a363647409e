//! The services that a platform provides.

use std::any::Any;
use std::io;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use eframe::egui::{self, Key};
use lemmus_audio::Speaker;
use lemmus_library::store::Store;
use lemmus_library::{Level, Lineages};
use lemmus_net::packet::Secret;
use lemmus_net::{Connection, ServerAddress};
use lemmus_play::job::{Job, Request};
use lemmus_render::Art;
use lemmus_video::Video;

use super::gamepad::Gamepad;
use super::inbox::{FileSource, Inbox};

pub struct Platform {
    pub inbox: Inbox,
    pub store: Rc<dyn Store>,
    pub games: Box<dyn GameList>,
    pub dialogs: Box<dyn Dialogs>,
    pub links: Box<dyn Links>,
    pub workers: Box<dyn Workers>,
    pub network: Rc<dyn Network>,
    pub speaker: Box<dyn Speaker>,
    /// `None` in a build that cannot read any.
    pub gamepad: Option<Box<dyn Gamepad>>,
    /// Only on the desktop.
    pub disk: Option<Box<dyn Disk>>,
    /// Only in the browser.
    pub page: Option<Box<dyn BrowserPage>>,
}

/// Hears how something went, once that is known. That may be many frames later.
pub type Done = Box<dyn FnOnce(io::Result<()>)>;

/// The games that the player has added, from one visit to the next.
pub trait GameList {
    fn list(&self) -> Vec<FileSource>;

    fn remember(&mut self, game: &FileSource, done: Done);

    fn forget(&mut self, game: &FileSource, done: Done);
}

/// Asking the player for files. Answers come through the [`Inbox`].
pub trait Dialogs {
    fn ask(&mut self, request: FileRequest);

    /// Draws the dialog that is open, if it is the game that must draw it. Returns whether there was one.
    fn show(&mut self, _ui: &egui::Ui) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    Open(Pick),
    /// Where to save, starting from this path. Only the desktop can be asked.
    Destination(PathBuf),
    /// Lets the player keep a file, by a dialog or as a download.
    Save {
        name: String,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// One or more files.
    File,
    Folder,
}

pub trait Links {
    /// The address of the game's site, without a fragment. Empty if there is none.
    fn base(&self) -> String;

    /// If the clipboard refuses it, the player is shown the link to copy by hand.
    fn copy(&mut self, context: &egui::Context, link: String, done: Done);

    /// Shows a page in the player's browser. This is only for a click on its link.
    fn open(&mut self, context: &egui::Context, address: &str) -> io::Result<()> {
        context.open_url(egui::OpenUrl::new_tab(address));
        Ok(())
    }
}

/// Work that must not hold up the screen.
pub trait Workers {
    /// Starts a search, by the rules that the level has now.
    fn search(&mut self, level: &Level, request: Request) -> Job;

    /// Starts to make a file of a video.
    fn record(&mut self, video: Video, art: Art) -> Box<dyn Filming>;

    /// Does some work, on a thread if there are any, and then asks for a repaint.
    fn run(&self, context: &egui::Context, work: Box<dyn FnOnce() + Send>) {
        work();
        context.request_repaint();
    }
}

/// A video that is being made. Dropping it cancels that.
pub trait Filming {
    /// To be called in every frame, until it gives something other than [`FilmingState::Running`].
    fn poll(&mut self) -> FilmingState;
}

pub enum FilmingState {
    /// With the share that is done, from 0 to 1.
    Running(f32),
    Done {
        extension: String,
        bytes: Vec<u8>,
    },
    /// With the cause, as a clause.
    Failed(String),
}

/// The way to servers for matches.
pub trait Network {
    /// Whatever comes by it asks for a repaint.
    fn connect(&self, server: &ServerAddress) -> Box<dyn Connection>;

    fn new_secret(&self) -> Secret;

    /// Those at which a server could listen here. A browser has none.
    fn host_addresses(&self) -> Vec<Ipv4Addr> {
        Vec::new()
    }

    fn host(&self, _address: Ipv4Addr) -> io::Result<HostedServer> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub struct HostedServer {
    pub listens_at: Ipv4Addr,
    pub address: ServerAddress,
    /// It stops when this is dropped.
    pub running: Box<dyn Any>,
}

/// Files that have paths.
pub trait Disk {
    /// Whether files can be dropped on the window.
    fn takes_drops(&self) -> bool;

    /// Where the player's own levels go, until they choose another place.
    fn levels_folder(&self) -> Option<PathBuf>;

    /// Whether a file has changed since the last call about it. One file is watched at a time.
    fn has_changed(&mut self, file: &Path) -> bool;

    /// Starts to look for games where they are usually installed. `None` if there is nowhere to look.
    fn find_games(&self, lineages: &Lineages) -> Option<Receiver<Vec<FoundGame>>>;

    /// The folders in which other programs keep the user's data.
    fn data_folders(&self) -> Vec<PathBuf>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundGame {
    pub title: String,
    /// The folder or zip to add.
    pub path: PathBuf,
    /// That of its files, once it is added.
    pub identity: PathBuf,
    /// Whether its own program has a record of the player's wins.
    pub has_progress: bool,
}

/// The browser's tab.
pub trait BrowserPage {
    /// Gives the history an entry for each screen above the title, and the address the link that led to the top one.
    fn show_place(&mut self, places: &[String], link: Option<&str>);

    /// Keeps the browser from acting on these keys too.
    fn claim_keys(&mut self, keys: &[Key]);

    fn prefers_reduced_motion(&self) -> bool;

    /// Has the page's own words follow the game's.
    fn speak(&mut self, language: lemmus_words::Language);
}
