//! A platform that keeps everything in memory, where a test can see it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use eframe::egui;
use lemmus_app::job::{Job, Request};
use lemmus_app::platform::{Arrival, Pick, Platform, Source, Speaker};
use lemmus_engine::Event;
use lemmus_library::Level;

#[derive(Default)]
pub struct World {
    pub files: BTreeMap<String, Vec<u8>>,
    pub is_full: bool,
    pub arrivals: Vec<Arrival>,
    pub games: Vec<Source>,
    pub heard: Vec<Event>,
    pub volumes: [f32; 2],
}

/// Copies share one world, as two runs of the game share a disk.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<World>>);

impl Platform for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.0.borrow().is_full {
            return Err(io::Error::other("the disk is full"));
        }
        self.0.borrow_mut().files.insert(name.into(), bytes.into());
        Ok(())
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
        self.0.borrow_mut().files.insert(format!("offered/{name}"), bytes);
    }

    fn link_base(&self) -> String {
        "https://example.org/".into()
    }

    fn search(&mut self, level: &Level, request: Request) -> Job {
        Job::stepped(level, request)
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
