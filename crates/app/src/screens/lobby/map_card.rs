//! The room's map.

use std::sync::Arc;

use eframe::egui::{self, Ui, vec2};
use lemmus_library::Level;
use lemmus_render::Scene;
use lemmus_words::{say, translate};

use crate::party::RoomMap;
use crate::texture::Texture;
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
        if let (_, Some(picture)) = self.picture.get_or_insert_with(|| (bytes.clone(), draw(ui.ctx(), level))) {
            let height = (ui.available_width() / 3.0).min(ui.ctx().content_rect().height() / 4.0).round();
            let (_, frame) = ui.allocate_space(vec2(ui.available_width(), height));
            theme::paint_well(ui.painter(), frame);
            picture.paint_large(ui.painter(), frame.shrink(EDGE));
        }
        let title: String = lemmus_files::text::one_line(&level_title(&level.entry)).chars().take(100).collect();
        let detail = say!("lobby-map-detail", teams = level.entry.rules.team_count());
        Button::new(&title).detail(&detail).wide(ui).clicked()
    }
}

fn draw(context: &egui::Context, level: &Level) -> Option<Texture> {
    let art = level.landscape().ok()?;
    Some(Texture::new(context, &lemmus_render::thumbnail(&art, &Scene::of(&level.start(), &art), 960, 320)))
}
