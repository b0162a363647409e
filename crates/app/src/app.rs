//! The frame round the screens.

use std::any::Any;

use eframe::egui::{self, Key, Ui, ViewportCommand};
use lemmus_library::Library;

use crate::bindings::Action;
use crate::platform::{Arrival, Platform};
use crate::screens::{Go, Screen, Title};
use crate::{Catalogue, Opening, Shell, link, open, theme};

/// In a smaller window than this the game waits, as nothing would fit.
const SMALLEST_SIDE: f32 = 200.0;

/// The whole game.
pub struct App {
    pub shell: Shell,
    /// Never empty: the title is at the bottom.
    screens: Vec<Box<dyn Screen>>,
}

impl App {
    /// With the campaign and the games that the player has added.
    pub fn new(context: &egui::Context, platform: Box<dyn Platform>) -> Self {
        let mut app = Self::with_library(context, platform, Library::built_in());
        app.add_remembered_games();
        app
    }

    /// With these games only.
    pub fn with_library(context: &egui::Context, platform: Box<dyn Platform>, library: Library) -> Self {
        theme::install(context);
        Self { shell: Shell::new(platform, Catalogue::new(library)), screens: vec![Box::new(Title::default())] }
    }

    /// The levels that the player has made come last.
    pub fn add_remembered_games(&mut self) {
        for game in self.shell.platform.games() {
            if let Err(problem) = self.shell.catalogue.add(&game) {
                self.shell.notices.warn(problem);
            }
        }
        self.shell.add_own_levels();
    }

    /// Goes straight to something, with the level browser behind it.
    pub fn open(&mut self, opening: Opening) {
        let screens = opening.screens(&mut self.shell);
        if !screens.is_empty() {
            self.screens.drain(1..).rev().for_each(|mut screen| screen.leave(&mut self.shell));
            self.screens.extend(screens);
        }
    }

    pub fn go(&mut self, go: Go) {
        if let Some(top) = self.screens.last_mut() {
            top.leave(&mut self.shell);
        }
        if !matches!(go, Go::Into(_)) && self.screens.len() > 1 {
            self.screens.pop();
        }
        match go {
            Go::Into(screens) => self.screens.extend(screens),
            Go::On(screen) => self.screens.push(screen),
            Go::Back => {}
        }
    }

    /// The screen that shows, if it is of this kind.
    pub fn screen<Kind: Screen>(&self) -> Option<&Kind> {
        (self.screens.last()?.as_ref() as &dyn Any).downcast_ref()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.receive(&context);
        self.follow_keys(&context);
        self.shell.tune = None;
        let area = context.content_rect();
        if area.size().min_elem() < SMALLEST_SIDE {
            return;
        }
        let go = self.screens.last_mut().and_then(|screen| {
            // Each kind of screen has ids of its own, so that focus and presses cannot carry over.
            let kind = (screen.as_ref() as &dyn Any).type_id();
            screen.show(&mut ui.new_child(egui::UiBuilder::new().id_salt(kind).max_rect(area)), &mut self.shell)
        });
        for covered in self.screens.iter_mut().rev().skip(1) {
            covered.while_covered(&mut self.shell);
        }
        if let Some(go) = go {
            self.go(go);
            context.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
            context.request_repaint();
        }
        self.shell.finish_frame(&context);
    }

    /// Stores whatever is not stored yet.
    pub fn close(&mut self) {
        self.screens.iter_mut().rev().for_each(|screen| screen.leave(&mut self.shell));
        self.shell.save_all();
    }

    fn receive(&mut self, context: &egui::Context) {
        let mut arrivals = self.shell.platform.arrivals(context);
        context.input_mut(|input| {
            input.events.retain(|event| match event {
                egui::Event::Paste(text) if link::is_link(text) => {
                    arrivals.push(Arrival::Link(text.clone()));
                    false
                }
                // A key that is held must not press a button on one screen after another.
                egui::Event::Key { key: Key::Enter | Key::Space, repeat, .. } => !repeat,
                _ => true,
            });
        });
        for arrival in arrivals {
            let Some(arrival) = self.screens.last_mut().and_then(|top| top.receive(arrival, &mut self.shell)) else {
                continue;
            };
            match open::receive(arrival, &mut self.shell) {
                Ok(opening) => self.open(opening),
                Err(problem) => self.shell.notices.warn(problem),
            }
        }
    }

    fn follow_keys(&mut self, context: &egui::Context) {
        if self.screens.last().is_some_and(|screen| screen.takes_every_key()) {
            return;
        }
        for action in self.shell.settings.value.keys.pressed(context) {
            match action {
                Action::Mute => {
                    let muted = &mut self.shell.settings.value.muted;
                    *muted ^= true;
                    self.shell.notices.tell(if *muted { "Sound off" } else { "Sound on" });
                }
                Action::FullScreen => {
                    let is_full = context.input(|input| input.viewport().fullscreen == Some(true));
                    context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
                }
                _ => {}
            }
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.close();
    }
}
