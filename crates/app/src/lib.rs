//! The game's screens, input and sound.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod platform;
mod sound;

use eframe::egui;

use crate::platform::Platform;

/// The whole game. A link or file to open at the start is the platform's first arrival.
pub struct App {
    platform: Box<dyn Platform>,
}

impl App {
    pub fn new(_context: &egui::Context, platform: Box<dyn Platform>) -> Self {
        Self { platform }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.platform.arrivals(ui.ctx());
    }
}
