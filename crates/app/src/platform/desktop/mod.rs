//! A window, the user's own folder, and the system's dialogs.

mod search;
mod watcher;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{self, ViewportBuilder};
use lemmus_library::store::{MemoryStore, Store};
use lemmus_library::{Home, Level, Library, write_atomically};
use lemmus_play::job::{Job, Request};

use self::watcher::Watcher;
use super::{Arrival, Pick, Platform, Source, Speaker};
use crate::sound::Sound;
use crate::{App, Opening};

/// The variable that gives the address which copied links start with.
const SITE_VARIABLE: &str = "LEMMUS_SITE";

/// A dialog that fails to open looks just like one that was cancelled, except that nobody cancels so soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);
const NO_DIALOG: &str = "This system has no file dialog (it takes xdg-desktop-portal or zenity). \
                         To open a file, drop it on this window.";

const NO_HOME: &str = "This user has no home folder, so nothing will be kept. Set LEMMUS_HOME to name one.";

/// What the window starts with.
pub struct Launch {
    pub library: Library,
    /// Whether the games that the player has added join the library.
    pub adds_remembered_games: bool,
    /// Where to go, if not to the title.
    pub opening: Option<Opening>,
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
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png")).unwrap_or_default();
    let options = eframe::NativeOptions { viewport: viewport.with_icon(icon), dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        let context = &creation.egui_ctx;
        let desktop = Box::new(Desktop::new(Home::of_user(), context.clone()));
        let mut app = App::with_library(context, desktop, launch.library);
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

pub struct Desktop {
    home: Option<Home>,
    context: egui::Context,
    /// What dialogs, which have threads of their own, send back.
    mail: (Sender<Arrival>, Receiver<Arrival>),
    watcher: Option<Watcher>,
    /// Opened when it is first needed.
    speaker: Option<Box<dyn Speaker>>,
}

impl Desktop {
    pub fn new(home: Option<Home>, context: egui::Context) -> Self {
        let mail = mpsc::channel();
        if home.is_none() {
            mail.0.send(Arrival::Problem(NO_HOME.into())).ok();
        }
        Self { home, context, mail, watcher: None, speaker: None }
    }

    /// Uses another output than the sound device.
    pub fn with_speaker(self, speaker: impl Speaker + 'static) -> Self {
        Self { speaker: Some(Box::new(speaker)), ..self }
    }

    fn home(&self) -> io::Result<&Home> {
        self.home.as_ref().ok_or_else(|| io::Error::other("this user has no home folder"))
    }

    /// The game goes on being drawn while a dialog is open.
    fn ask<Answer: Send + 'static>(
        &self,
        dialog: impl Future<Output = Option<Answer>> + Send + 'static,
        then: impl FnOnce(Answer) -> Option<Arrival> + Send + 'static,
    ) {
        let (sender, context) = (self.mail.0.clone(), self.context.clone());
        thread::spawn(move || {
            let opened = Instant::now();
            let arrival = match pollster::block_on(dialog) {
                Some(answer) => then(answer),
                None => (opened.elapsed() < QUICKEST_CANCEL).then(|| Arrival::Problem(NO_DIALOG.into())),
            };
            if let Some(arrival) = arrival {
                sender.send(arrival).ok();
                context.request_repaint();
            }
        });
    }
}

impl Platform for Desktop {
    fn store(&self) -> Rc<dyn Store> {
        match &self.home {
            Some(home) => Rc::new(home.clone()),
            None => Rc::new(MemoryStore::default()),
        }
    }

    fn has_changed(&mut self, file: &Path) -> bool {
        self.watcher.take_if(|watcher| watcher.file() != file);
        self.watcher.get_or_insert_with(|| Watcher::new(file, self.context.clone())).take_change()
    }

    fn pick(&mut self, what: Pick) {
        let dialog = rfd::AsyncFileDialog::new();
        let arrive = |file: rfd::FileHandle| Some(Arrival::File(Source::Path(file.path().into())));
        match what {
            Pick::File => self.ask(dialog.set_title("Open a zip, a level or a replay").pick_file(), arrive),
            Pick::Folder => self.ask(dialog.set_title("Add a game's folder").pick_folder(), arrive),
        }
    }

    fn pick_destination(&mut self, suggested: &Path) {
        let name = suggested.file_name().unwrap_or_default().to_string_lossy();
        let mut dialog = rfd::AsyncFileDialog::new().set_file_name(name);
        if let Some(folder) = suggested.ancestors().find(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        self.ask(dialog.save_file(), |file| Some(Arrival::Destination(file.path().into())));
    }

    fn levels_folder(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.folder().join("levels"))
    }

    fn arrivals(&mut self, context: &egui::Context) -> Vec<Arrival> {
        let dropped = context.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        let dropped = dropped.iter().map(|file| Arrival::File(Source::Path(file.path().into())));
        dropped.chain(self.mail.1.try_iter()).collect()
    }

    fn games(&self) -> Vec<Source> {
        let games = self.home.as_ref().map_or(Ok(Vec::new()), Home::games);
        let games = games.map_err(|problem| self.mail.0.send(Arrival::Problem(problem.to_string())));
        games.unwrap_or_default().into_iter().map(Source::Path).collect()
    }

    fn remember_game(&mut self, game: &Source) -> io::Result<()> {
        self.home()?.add_game(path_of_game(game)?).map_err(io::Error::other)
    }

    fn forget_game(&mut self, game: &Source) -> io::Result<()> {
        self.home()?.remove_game(path_of_game(game)?).map_err(io::Error::other)
    }

    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.ask(rfd::AsyncFileDialog::new().set_file_name(name).save_file(), move |file| {
            write_atomically(file.path(), &bytes).err().map(|problem| Arrival::Problem(problem.to_string()))
        });
    }

    fn link_base(&self) -> String {
        std::env::var(SITE_VARIABLE).unwrap_or_default()
    }

    fn search(&mut self, level: &Level, request: Request) -> Job {
        search::start(&level.start(), &request)
    }

    fn in_background(&self, context: &egui::Context, work: Box<dyn FnOnce() + Send>) {
        let context = context.clone();
        let work = move || {
            work();
            context.request_repaint();
        };
        // Without a thread the work is dropped, which whoever waits for it can tell.
        let _ = thread::Builder::new().name("background".into()).spawn(work);
    }

    fn speaker(&mut self) -> &mut dyn Speaker {
        self.speaker.get_or_insert_with(|| Box::new(Sound::open())).as_mut()
    }

    fn is_desktop(&self) -> bool {
        true
    }
}

fn path_of_game(game: &Source) -> io::Result<&Path> {
    game.path().ok_or_else(|| io::Error::other("it is not on a disk"))
}
