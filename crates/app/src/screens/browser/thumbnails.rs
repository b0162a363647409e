//! The cards' pictures, which are made one at a time as they come into sight.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use eframe::egui;
use lemmus_library::LevelEntry;
use lemmus_render::Picture;

use crate::Shell;
use crate::texture::{Texture, thumbnail};

const MOST_KEPT: usize = 400;
const WIDTH: i32 = 640;
const HEIGHT: i32 = 200;

#[derive(Default)]
pub struct Thumbnails {
    /// By the level's id. `None` for one that cannot be drawn.
    made: HashMap<String, Option<Texture>>,
    awaited: Option<(String, Receiver<Option<Picture>>)>,
    /// That of the catalogue which they show.
    edition: u64,
}

impl Thumbnails {
    pub fn get(&self, level: &LevelEntry) -> Option<&Texture> {
        self.made.get(&level.id)?.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    /// Takes in the picture that is ready, and starts on the next that is lacking.
    pub fn update(&mut self, context: &egui::Context, in_sight: &[&LevelEntry], shell: &Shell) {
        if self.edition != shell.catalogue.edition() {
            *self = Self { edition: shell.catalogue.edition(), ..Self::default() };
        }
        if let Some((id, receiver)) = &self.awaited {
            let picture = match receiver.try_recv() {
                Err(TryRecvError::Empty) => return,
                received => received.unwrap_or(None),
            };
            if self.made.len() >= MOST_KEPT {
                self.made.retain(|id, _| in_sight.iter().any(|level| level.id == *id));
            }
            self.made.insert(id.clone(), picture.map(|picture| Texture::new(context, &picture)));
        }
        self.awaited = in_sight.iter().find(|level| !self.made.contains_key(&level.id)).map(|&level| {
            let (sender, receiver) = mpsc::channel();
            let (library, entry) = (shell.catalogue.library().clone(), level.clone());
            let draw = move || thumbnail(&library.load(&entry).ok()?, WIDTH, HEIGHT);
            shell.platform.workers.run(context, Box::new(move || drop(sender.send(draw()))));
            (level.id.clone(), receiver)
        });
    }
}
