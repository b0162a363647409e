//! A platform that keeps everything in memory, where a test can see it.

#[path = "local_server.rs"]
mod local_server;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Key};
use lemmus_app::platform::{
    BrowserPage, Dialogs, Done, FileRequest, FileSource, Filming, FilmingState, GameList, Gamepad, Inbox, Links,
    Network, PadState, Platform, Speaker, Workers,
};
use lemmus_audio::{Cue, Sounds};
use lemmus_library::Level;
use lemmus_library::store::{MemoryStore, Store};
use lemmus_net::packet::Secret;
use lemmus_net::{Connection, ServerAddress};
use lemmus_play::job::{Job, Request};
use lemmus_render::Art;
use lemmus_video::Video;

pub use self::local_server::LocalServer;

#[derive(Default)]
pub struct World {
    pub disk: MemoryStore,
    /// The files that the player was given, by name.
    pub offered: BTreeMap<String, Vec<u8>>,
    pub games: Vec<FileSource>,
    /// Whether games cannot be stored, and links cannot be copied.
    pub refuses: bool,
    /// The places and the link in the browser's history.
    pub history: (Vec<String>, Option<String>),
    pub claimed_keys: Vec<Key>,
    /// The server that answers, whatever address is called.
    pub server: Option<LocalServer>,
    pub heard: Vec<Cue>,
    pub tune: Option<Sounds>,
    pub volumes: [f32; 2],
    /// What the gamepad has done that the game has not heard of.
    pub pad_states: Vec<PadState>,
    pub prefers_reduced_motion: bool,
}

/// It is like a browser. Copies share one world, as two visits share the browser's storage.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<World>>);

impl Memory {
    pub fn holding(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let memory = Self::default();
        memory.disk().write(name, &bytes.into()).unwrap();
        memory
    }

    pub fn with_server(self, server: &LocalServer) -> Self {
        self.0.borrow_mut().server = Some(server.clone());
        self
    }

    pub fn disk(&self) -> MemoryStore {
        self.0.borrow().disk.clone()
    }

    pub fn platform(&self, context: &egui::Context) -> Platform {
        let service = || Box::new(self.clone());
        Platform {
            inbox: Inbox::new(context),
            store: Rc::new(self.disk()),
            games: service(),
            dialogs: service(),
            links: service(),
            workers: service(),
            network: Rc::new(LocalNetwork(self.0.borrow().server.clone(), context.clone())),
            speaker: service(),
            gamepad: Some(service()),
            disk: None,
            page: Some(service()),
        }
    }

    fn unless_refused(&self, done: Done, work: impl FnOnce(&mut World)) {
        if self.0.borrow().refuses {
            return done(Err(io::Error::other("it was refused")));
        }
        work(&mut self.0.borrow_mut());
        done(Ok(()));
    }
}

impl GameList for Memory {
    fn list(&self) -> Vec<FileSource> {
        self.0.borrow().games.clone()
    }

    fn remember(&mut self, game: &FileSource, done: Done) {
        self.unless_refused(done, |world| {
            world.games.retain(|known| known != game);
            world.games.push(game.clone());
        });
    }

    fn forget(&mut self, game: &FileSource, done: Done) {
        self.unless_refused(done, |world| world.games.retain(|known| known != game));
    }
}

impl Dialogs for Memory {
    fn ask(&mut self, request: FileRequest) {
        if let FileRequest::Save { name, bytes } = request {
            self.0.borrow_mut().offered.insert(name, bytes);
        }
    }
}

impl Links for Memory {
    fn base(&self) -> String {
        "https://example.org/".into()
    }

    fn copy(&mut self, context: &egui::Context, link: String, done: Done) {
        self.unless_refused(done, |_| context.copy_text(link));
    }
}

impl Workers for Memory {
    fn search(&mut self, level: &Level, request: Request) -> Job {
        Job::stepped(level.start(), request)
    }

    fn record(&mut self, _video: Video, _art: Art) -> Box<dyn Filming> {
        Box::new(self.clone())
    }
}

struct LocalNetwork(Option<LocalServer>, egui::Context);

impl Network for LocalNetwork {
    fn connect(&self, _address: &ServerAddress) -> Box<dyn Connection> {
        self.0.as_ref().expect("nothing is contacted unasked").connect(Duration::from_secs_f64(self.1.time()))
    }

    fn new_secret(&self) -> Secret {
        lemmus_net::sockets::new_secret()
    }
}

impl Filming for Memory {
    fn poll(&mut self) -> FilmingState {
        FilmingState::Failed("this browser cannot record a video".into())
    }
}

impl BrowserPage for Memory {
    fn speak(&mut self, _language: lemmus_words::Language) {}

    fn show_place(&mut self, places: &[String], link: Option<&str>) {
        self.0.borrow_mut().history = (places.into(), link.map(Into::into));
    }

    fn claim_keys(&mut self, keys: &[Key]) {
        self.0.borrow_mut().claimed_keys = keys.into();
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.0.borrow().prefers_reduced_motion
    }
}

impl Gamepad for Memory {
    fn take_states(&mut self) -> Vec<PadState> {
        std::mem::take(&mut self.0.borrow_mut().pad_states)
    }
}

impl Speaker for Memory {
    fn play_cues(&mut self, _: &Sounds, cues: &[Cue]) {
        self.0.borrow_mut().heard.extend(cues);
    }

    fn play_tune(&mut self, tune: Option<&Sounds>) {
        self.0.borrow_mut().tune = tune.cloned();
    }

    fn set_volume(&mut self, effects: f32, music: f32) {
        self.0.borrow_mut().volumes = [effects, music];
    }
}
