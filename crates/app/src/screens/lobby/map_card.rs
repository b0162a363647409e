//! The room's map.

use std::sync::Arc;

use eframe::egui::Ui;
use lemmus_words::{say, translate};

use crate::party::RoomMap;
use crate::texture::{Texture, thumbnail};
use crate::theme::{self, Button, EDGE, RED, SMALL, widgets};
use crate::words::level_title;

#[derive(Default)]
pub struct MapCard {
    /// With the file that it shows.
    picture: Option<(Arc<[u8]>, Option<Texture>)>,
}

impl MapCard {
    /// Returns whether the player wants another.
    pub fn show(&mut self, ui: &mut Ui, map: Option<&RoomMap>) -> bool {
        let Some(RoomMap { bytes, level }) = map else {
            return Button::new(say!("lobby-choose-map")).primary().wide(ui).clicked();
        };
        let level = match level {
            Ok(level) => level,
            Err(error) => {
                let cause: String = lemmus_files::text::one_line(&error.cause).chars().take(300).collect();
                widgets::text(ui, say!("lobby-map-unplayable", cause = translate(&cause)), SMALL, RED);
                return Button::new(say!("lobby-choose-map")).primary().wide(ui).clicked();
            }
        };
        self.picture.take_if(|(shown, _)| !Arc::ptr_eq(shown, bytes));
        let draw = || (bytes.clone(), thumbnail(level, 960, 320).map(|picture| Texture::new(ui.ctx(), &picture)));
        if let (_, Some(picture)) = self.picture.get_or_insert_with(draw) {
            let height = (ui.available_width() / 3.0).min(ui.ctx().content_rect().height() / 4.0).round();
            let frame = widgets::strip(ui, height);
            theme::paint_well(ui.painter(), frame);
            picture.paint_large(ui.painter(), frame.shrink(EDGE));
        }
        let title: String = lemmus_files::text::one_line(&level_title(&level.entry)).chars().take(100).collect();
        let detail = say!("lobby-map-detail", teams = level.entry.rules.team_count());
        Button::new(&title).detail(&detail).wide(ui).clicked()
    }
}
