//! What goes to the GPU.

use std::sync::Arc;

use eframe::egui;

/// The last picture that was drawn, and how many shapes the last frame had.
#[derive(Default)]
pub struct Seen {
    pub picture: Option<Arc<egui::ColorImage>>,
    pub shapes: usize,
}

impl egui::Plugin for Seen {
    fn debug_name(&self) -> &'static str {
        "seen"
    }

    fn output_hook(&mut self, _context: &egui::Context, output: &mut egui::FullOutput) {
        let pictures = output.textures_delta.set.iter().filter(|(id, _)| **id != egui::TextureId::default());
        for delta in pictures.flat_map(|(_, deltas)| deltas) {
            let egui::ImageData::Color(picture) = &delta.image;
            self.picture = Some(picture.clone());
        }
        self.shapes = output.shapes.len();
    }
}
