//! A platform that keeps everything in memory, where a test can see it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use eframe::egui;
use lemmus_app::platform::{Arrival, Pick, Platform, Source, Speaker};
use lemmus_engine::Event;
use lemmus_library::Level;
use lemmus_library::store::{MemoryStore, Store};
use lemmus_play::job::{Job, Request};

#[derive(Default)]
pub struct World {
    pub disk: MemoryStore,
    /// The files that the player was given, by name.
    pub offered: BTreeMap<String, Vec<u8>>,
    pub arrivals: Vec<Arrival>,
    pub games: Vec<Source>,
    pub heard: Vec<Event>,
    pub volumes: [f32; 2],
}

/// Copies share one world, as two runs of the game share a disk.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<World>>);

impl Memory {
    pub fn disk(&self) -> MemoryStore {
        self.0.borrow().disk.clone()
    }
}

impl Platform for Memory {
    fn store(&self) -> Rc<dyn Store> {
        Rc::new(self.disk())
    }

    fn pick(&mut self, _what: Pick) {}

    fn arrivals(&mut self, _context: &egui::Context) -> Vec<Arrival> {
        std::mem::take(&mut self.0.borrow_mut().arrivals)
    }

    fn games(&self) -> Vec<Source> {
        self.0.borrow().games.clone()
    }

    fn remember_game(&mut self, game: &Source) -> io::Result<()> {
        self.0.borrow_mut().games.push(game.clone());
        Ok(())
    }

    fn forget_game(&mut self, game: &Source) -> io::Result<()> {
        self.0.borrow_mut().games.retain(|known| known != game);
        Ok(())
    }

    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.borrow_mut().offered.insert(name.into(), bytes);
    }

    fn link_base(&self) -> String {
        "https://example.org/".into()
    }

    fn search(&mut self, level: &Level, request: Request) -> Job {
        Job::stepped(level.start(), request)
    }

    fn speaker(&mut self) -> &mut dyn Speaker {
        self
    }
}

impl Speaker for Memory {
    fn play_events(&mut self, events: &[Event]) {
        self.0.borrow_mut().heard.extend(events);
    }

    fn play_tune(&mut self, _tune: Option<usize>) {}

    fn set_volume(&mut self, effects: f32, music: f32) {
        self.0.borrow_mut().volumes = [effects, music];
    }
}
