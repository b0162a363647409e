//! Skills as the panel and the briefing show them.

use std::collections::HashMap;

use eframe::egui::{Color32, Rect, Ui};
use lemmus_engine::{Skill, Stock};
use lemmus_play::coach::Novelty;
use lemmus_render::Art;
use lemmus_words::{message, say};

use crate::texture::Texture;

/// One level's skill icons, as textures.
#[derive(Default)]
pub struct SkillIcons(HashMap<Skill, Option<Texture>>);

impl SkillIcons {
    pub fn paint(&mut self, ui: &Ui, art: &Art, skill: Skill, room: Rect, tint: Color32) {
        let load = || art.icon(skill).map(|icon| Texture::new(ui.ctx(), icon));
        if let Some(icon) = self.0.entry(skill).or_insert_with(load) {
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

/// What a skill or a gadget does, in a line.
pub fn explanation(novelty: Novelty) -> String {
    message(&format!("coach-about-{}", novelty.name()), &[])
}
