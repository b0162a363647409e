//! The desktop's side of each service of the platform.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};

use eframe::egui;
use lemmus_library::store::{MemoryStore, Store};
use lemmus_library::{Home, Lineages};
use lemmus_words::say;

use super::computer::Computer;
use super::dialogs::FileDialogs;
use super::finder::find_games;
use super::games::HomeGames;
use super::network::Sockets;
use super::threads::Threads;
use super::watcher::Watcher;
use crate::platform::{Arrival, Disk, Done, FoundGame, Inbox, Links, Platform, Speaker, Workers};

/// The variable that gives the address which copied links start with.
const SITE_VARIABLE: &str = "LEMMUS_SITE";

/// The desktop's services, before they are started.
pub struct Desktop {
    home: Option<Home>,
    context: egui::Context,
    speaker: Option<Box<dyn Speaker>>,
    tries_system_dialogs: bool,
    takes_drops: bool,
    computer: Option<Computer>,
}

impl Desktop {
    pub fn new(home: Option<Home>, context: egui::Context) -> Self {
        Self { home, context, speaker: None, tries_system_dialogs: true, takes_drops: true, computer: None }
    }

    /// Without one, no games are looked for.
    pub fn on_computer(self, computer: Option<Computer>) -> Self {
        Self { computer, ..self }
    }

    /// Uses another output than the sound device.
    pub fn with_speaker(self, speaker: impl Speaker + 'static) -> Self {
        Self { speaker: Some(Box::new(speaker)), ..self }
    }

    /// Uses only the game's own dialog for files.
    pub fn without_system_dialogs(self) -> Self {
        Self { tries_system_dialogs: false, ..self }
    }

    /// For a window that is never told of dropped files.
    pub fn without_drops(self) -> Self {
        Self { takes_drops: false, ..self }
    }
}

impl From<Desktop> for Platform {
    fn from(Desktop { home, context, speaker, tries_system_dialogs, takes_drops, computer }: Desktop) -> Self {
        let inbox = Inbox::new(&context);
        let store: Rc<dyn Store> = match &home {
            Some(home) => Rc::new(home.clone()),
            None => {
                inbox.send(Arrival::Problem(say!("notice-no-home")));
                Rc::new(MemoryStore::default())
            }
        };
        Self {
            store,
            games: Box::new(HomeGames { home: home.clone(), inbox: inbox.clone() }),
            dialogs: Box::new(FileDialogs::new(inbox.clone(), context.clone(), tries_system_dialogs)),
            links: Box::new(SystemLinks),
            workers: Box::new(Threads),
            network: Rc::new(Sockets(context.clone())),
            speaker: speaker.unwrap_or_else(lemmus_audio::default_speaker),
            gamepad: None,
            disk: Some(Box::new(LocalDisk { home, context, watcher: None, takes_drops, computer })),
            page: None,
            inbox,
        }
    }
}

struct LocalDisk {
    home: Option<Home>,
    context: egui::Context,
    watcher: Option<Watcher>,
    takes_drops: bool,
    computer: Option<Computer>,
}

impl Disk for LocalDisk {
    fn takes_drops(&self) -> bool {
        self.takes_drops
    }

    fn levels_folder(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.folder().join(Home::LEVELS))
    }

    fn has_changed(&mut self, file: &Path) -> bool {
        self.watcher.take_if(|watcher| watcher.file() != file);
        self.watcher.get_or_insert_with(|| Watcher::new(file, self.context.clone())).take_change()
    }

    fn find_games(&self, lineages: &Lineages) -> Option<Receiver<Vec<FoundGame>>> {
        let (computer, lineages, (sender, receiver)) = (self.computer.clone()?, lineages.clone(), mpsc::channel());
        Threads.run(&self.context, Box::new(move || drop(sender.send(find_games(&computer, &lineages)))));
        Some(receiver)
    }

    fn data_folders(&self) -> Vec<PathBuf> {
        self.computer.as_ref().map(Computer::data_folders).unwrap_or_default()
    }
}

struct SystemLinks;

impl Links for SystemLinks {
    fn base(&self) -> String {
        std::env::var(SITE_VARIABLE).unwrap_or_default()
    }

    fn copy(&mut self, context: &egui::Context, link: String, done: Done) {
        context.copy_text(link);
        done(Ok(()));
    }

    fn open(&mut self, _: &egui::Context, address: &str) -> io::Result<()> {
        open::that_detached(address)
    }
}
