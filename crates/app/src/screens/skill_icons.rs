//! Skills as the panel and the briefing show them.

use std::collections::HashMap;

use eframe::egui::{Color32, Painter, Rect, Ui};
use lemmus_engine::{Skill, Stock};
use lemmus_play::coach::Novelty;
use lemmus_render::Art;
use lemmus_words::{message, say};

use crate::texture::Texture;
use crate::theme::{self, SMALL};

/// One level's skill icons, as textures.
#[derive(Default)]
pub struct SkillIcons(HashMap<Skill, Option<Texture>>);

impl SkillIcons {
    pub fn paint(&mut self, ui: &Ui, art: &Art, skill: Skill, room: Rect, tint: Color32) {
        if let Some(icon) =
            self.0.entry(skill).or_insert_with(|| art.icon(skill).map(|icon| Texture::new(ui.ctx(), icon)))
        {
            icon.paint_within(ui.painter(), room, tint);
        }
    }
}

pub fn count(stock: Stock) -> String {
    match stock {
        Stock::Limited(count) => count.to_string(),
        Stock::Unlimited => say!("play-unlimited"),
    }
}

/// A few words in the middle of an area, made to fit it.
pub fn paint_caption(painter: &Painter, area: Rect, caption: &str, colour: Color32) {
    let line = theme::fitted(painter, caption, SMALL, colour, area.size());
    painter.galley(area.center() - line.rect.center().to_vec2(), line, colour);
}

/// What a skill or a gadget does, in a line.
pub fn explanation(novelty: Novelty) -> String {
    message(&format!("coach-about-{}", novelty.name()), &[])
}
