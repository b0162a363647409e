//! A window, the user's own folder, and the system's dialogs.

mod chooser;
mod computer;
mod dialogs;
mod finder;
#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")))]
mod gamepad;
mod games;
mod network;
mod recorder;
mod threads;
mod watcher;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};

use eframe::egui::{self, ViewportBuilder};
use lemmus_library::store::{MemoryStore, Store};
use lemmus_library::{Home, Library, Lineages};
use lemmus_words::{Language, say};

pub use self::computer::Computer;
use self::dialogs::FileDialogs;
pub use self::finder::find_games;
use self::games::HomeGames;
use self::network::Sockets;
pub use self::threads::Threads;
use self::watcher::Watcher;
use crate::platform::{Arrival, Disk, Done, FoundGame, Inbox, Links, Platform, Speaker, Workers};
use crate::{App, Opening};

/// The variable that gives the address which copied links start with.
const SITE_VARIABLE: &str = "LEMMUS_SITE";

/// What the window starts with.
pub struct Launch {
    pub library: Library,
    /// Whether the games that the player has added join the library.
    pub adds_remembered_games: bool,
    /// Where to go, if not to the title.
    pub opening: Option<Opening>,
    /// In place of that of the settings or the system.
    pub language: Option<Language>,
}

/// Opens the window, and returns when it is closed. The error says why none could be opened.
pub fn run(launch: Launch) -> Result<(), String> {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err("there is no display".into());
    }
    let viewport = ViewportBuilder::default().with_title("Lemmus").with_app_id("lemmus").with_drag_and_drop(true);
    let viewport = viewport.with_inner_size([1280.0, 720.0]).with_min_inner_size([320.0, 320.0]);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default();
    let options = eframe::NativeOptions { viewport: viewport.with_icon(icon), dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        let context = &creation.egui_ctx;
        crate::language::of_system().choose();
        let desktop = Platform::from(Desktop::new(Home::of_user(), context.clone()).on_computer(Computer::this()));
        #[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")))]
        let desktop = Platform { gamepad: Some(Box::new(gamepad::listen(context.clone()))), ..desktop };
        let mut app = App::with_library(context, desktop, launch.library);
        if let Some(language) = launch.language {
            app.speak(language);
        }
        if launch.adds_remembered_games {
            app.add_remembered_games();
        }
        launch.opening.into_iter().for_each(|opening| app.open(opening));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Lemmus", options, Box::new(create)).map_err(|error| {
        // The library's message starts with a place in its own source.
        format!("no window could be opened ({})", error.to_string().rsplit(": ").next().unwrap_or_default())
    })
}

/// The desktop's services, before they are started.
pub struct Desktop {
    home: Option<Home>,
    context: egui::Context,
    speaker: Option<Box<dyn Speaker>>,
    tries_system_dialogs: bool,
    computer: Option<Computer>,
}

impl Desktop {
    pub fn new(home: Option<Home>, context: egui::Context) -> Self {
        Self { home, context, speaker: None, tries_system_dialogs: true, computer: None }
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
}

impl From<Desktop> for Platform {
    fn from(Desktop { home, context, speaker, tries_system_dialogs, computer }: Desktop) -> Self {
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
            disk: Some(Box::new(LocalDisk { home, context, watcher: None, computer })),
            page: None,
            inbox,
        }
    }
}

struct LocalDisk {
    home: Option<Home>,
    context: egui::Context,
    watcher: Option<Watcher>,
    computer: Option<Computer>,
}

impl Disk for LocalDisk {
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
