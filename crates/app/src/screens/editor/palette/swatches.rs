//! Small pictures of tiles.

use std::collections::HashMap;

use eframe::egui::{Color32, Rect, Ui, Vec2};
use lemmus_editor::EditedLevel;
use lemmus_library::document::{PlacedTile, Stack, TileEntry};

use crate::texture::Texture;
use crate::theme::{RED, icons};

/// Reading a tile's file takes a moment, and scrolling must not wait for a whole page of them.
const MOST_IN_A_FRAME: usize = 12;
const MOST_KEPT: usize = 1000;
/// A tile of a few pixels is not blown up to fill its cell.
const LARGEST_PIXEL: f32 = 3.0;

#[derive(Default)]
pub struct Swatches {
    /// With the most room that it takes. `None` for a tile that cannot be read.
    known: HashMap<(Stack, PlacedTile), Option<(Texture, Vec2)>>,
    read_in_this_frame: usize,
}

impl Swatches {
    pub fn begin_frame(&mut self) {
        self.read_in_this_frame = 0;
        if self.known.len() > MOST_KEPT {
            self.known.clear();
        }
    }

    pub fn paint(&mut self, ui: &Ui, room: Rect, entry: &TileEntry, edited: &EditedLevel) {
        let key = (entry.stack, entry.tile.clone());
        if !self.known.contains_key(&key) {
            if self.read_in_this_frame == MOST_IN_A_FRAME {
                return ui.ctx().request_repaint();
            }
            self.read_in_this_frame += 1;
            let appearance = edited.format().appearance(edited.level(), entry.stack, &entry.tile);
            let picture =
                Some(&appearance.look.picture).filter(|it| appearance.lack.is_none() && !it.bounds().is_empty());
            let swatch = picture.map(|picture| {
                let size = [picture.width(), picture.height()].map(|side| side as f32 * LARGEST_PIXEL);
                (Texture::new(ui.ctx(), picture), size.into())
            });
            self.known.insert(key.clone(), swatch);
        }
        match &self.known[&key] {
            Some((texture, largest)) => {
                let room = Rect::from_center_size(room.center(), room.size().min(*largest));
                texture.paint_within(ui.painter(), room, Color32::WHITE);
            }
            None => icons::CROSS.paint(ui.painter(), room.center(), 2.0, RED),
        }
    }
}
