//! Skills as the panel and the briefing show them.

use std::collections::HashMap;

use eframe::egui::{Color32, Rect, Ui};
use lemmus_engine::{Skill, Stock};
use lemmus_render::Art;

use crate::texture::Texture;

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
        Stock::Unlimited => "Any".into(),
    }
}

/// What a lemming does with a skill, for those who have not played before.
pub fn explanation(skill: Skill) -> String {
    let deed = match skill {
        Skill::Walker => "stops its work, or turns round",
        Skill::Jumper => "leaps forward",
        Skill::Runner => "moves faster and jumps further, for good",
        Skill::Climber => "goes up every wall, for good",
        Skill::Floater => "survives every fall, for good",
        Skill::Batter => "knocks others into the air",
        Skill::Bomber | Skill::Imploder => "blows a hole, and is lost",
        Skill::Exploder => "blows a hole, flings others away, and is lost",
        Skill::Blocker => "stands still and turns the others round",
        Skill::Cuber => "turns into a block of ground",
        Skill::Builder => "lays a staircase",
        Skill::Platformer => "lays a flat bridge",
        Skill::Basher => "tunnels straight ahead",
        Skill::Miner => "tunnels down a slope",
        Skill::Digger => "digs straight down",
        Skill::Shimmier => "jumps for the ceiling and swings along it",
        Skill::Slider => "slides down every wall, for good",
        Skill::Swimmer => "swims across water, for good",
        Skill::Glider => "glides forward instead of falling, for good",
        Skill::Disarmer => "disarms every trap that it walks into, for good",
        Skill::Stoner => "turns into a pillar of stone, even in the air",
        Skill::Stacker => "piles up a wall",
        Skill::Laserer => "burns a tunnel upwards from afar",
        Skill::Fencer => "tunnels up a slope",
        Skill::Cloner => "makes a copy of itself that goes the other way",
    };
    format!("The {skill} {deed}.")
}
