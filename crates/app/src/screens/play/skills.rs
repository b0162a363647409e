//! The skill panel, between the release rate and the nuke.

use std::time::Duration;

use eframe::egui::{self, Align2, Color32, Rect, Ui, Vec2, vec2};
use lemmus_engine::Skill;
use lemmus_play::Playthrough;
use lemmus_play::coach::Novelty;
use lemmus_render::Art;
use lemmus_words::say;

use super::layout::{PlayLayout, SPACING};
use super::rate;
use crate::bindings::{Bindings, KeyAction};
use crate::screens::skill_icons::{SkillIcons, count, explanation};
use crate::theme::{self, BODY, Button, EDGE, FAINT, GOLD, NIGHT, RAISED, RED, SMALL, TEXT, icons, widgets};
use crate::words::skill_name;

/// A button this tall has room for a name, and one this wide for all of it.
const ROOMY: Vec2 = vec2(76.0, 90.0);
/// The release rate is as wide as so many skills, but in a single row no wider than this.
const RATE_CELLS: usize = 3;
const WIDEST_RATE: f32 = 260.0;
/// How long the nuke waits for its second press.
const NUKE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct SkillPanel {
    icons: SkillIcons,
    /// Until when a second press sets off the nuke.
    nuke_armed_until: Option<f64>,
    /// Where each button last showed.
    pub places: Vec<(KeyAction, Rect)>,
}

impl SkillPanel {
    /// Takes a press of the nuke, and says whether it is the second.
    pub fn confirms_nuke(&mut self, context: &egui::Context) -> bool {
        let is_second = self.is_nuke_armed(context);
        self.nuke_armed_until = (!is_second).then(|| context.time() + NUKE_PATIENCE.as_secs_f64());
        if !is_second {
            crate::screen::wake_after(context, NUKE_PATIENCE);
        }
        is_second
    }

    fn is_nuke_armed(&self, context: &egui::Context) -> bool {
        self.nuke_armed_until.is_some_and(|until| context.time() < until)
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        layout: &PlayLayout,
        keys: &Bindings,
        art: &Art,
        playthrough: &Playthrough,
    ) -> Vec<KeyAction> {
        let (game, team) = (playthrough.game(), playthrough.session().team());
        let (skills, rate) = (game.panel_of(team).skills(), game.status().release_rate);
        let keys = &keys.for_panel(skills);
        let (rate_area, cells, nuke) = divide(layout, rate.is_some(), skills.len());

        let mut actions = Vec::new();
        self.places.clear();
        if let Some((rate, area)) = rate.zip(rate_area) {
            self.places.extend(rate::buttons(area, area.height() >= ROOMY.y));
            actions.extend(rate::show(ui, area, area.height() >= ROOMY.y, rate, keys));
        }
        for (&rect, &skill) in cells.iter().zip(skills) {
            self.places.push((KeyAction::choosing(skill), rect));
            actions.extend(self.show_skill(ui, rect, skill, keys, art, playthrough));
        }
        actions.extend(show_nuke(ui, nuke, keys, self.is_nuke_armed(ui.ctx()), game.status_of(team).nuked));
        actions
    }

    fn show_skill(
        &mut self,
        ui: &Ui,
        rect: Rect,
        skill: Skill,
        keys: &Bindings,
        art: &Art,
        playthrough: &Playthrough,
    ) -> Option<KeyAction> {
        let panel = playthrough.game().panel_of(playthrough.session().team());
        let (action, stock, name) = (KeyAction::choosing(skill), panel.stock(skill), skill_name(skill));
        let is_chosen = playthrough.hand().aim().skill == Some(skill);
        let painter = ui.painter();
        if is_chosen {
            painter.add(theme::notched(rect.expand(EDGE), GOLD));
        }
        let colour = if is_chosen { theme::lighter(RAISED) } else { RAISED };
        let button = Button::blank(&name).unfocusable().colour(colour).selected(is_chosen).enabled(!stock.is_empty());
        let response = button.at(ui, if is_chosen { rect.shrink(1.0) } else { rect });

        let ink = if stock.is_empty() {
            FAINT.gamma_multiply(0.5)
        } else if is_chosen {
            GOLD
        } else {
            TEXT
        };
        let is_tall = rect.height() >= ROOMY.y;
        let (top, mut picture) =
            rect.shrink(EDGE).split_top_bottom_at_y(rect.top() + if is_tall { 28.0 } else { 17.0 });
        if !stock.is_empty() || panel.used_of(skill) > 0 {
            let font = if is_tall { BODY } else { SMALL };
            painter.text(top.center() + vec2(0.0, 1.0), Align2::CENTER_CENTER, count(stock), font, ink);
        }
        if is_tall {
            let key = keys.label(action);
            let caption = if rect.width() >= ROOMY.x { &name } else { &key };
            picture.max.y = paint_caption(ui, rect, caption, if stock.is_empty() || is_chosen { ink } else { FAINT });
            if rect.width() >= ROOMY.x && key.len() <= 2 {
                painter.text(top.left_top() + vec2(5.0, 1.0), Align2::LEFT_TOP, key, SMALL, FAINT.gamma_multiply(0.6));
            }
        }
        let tint = Color32::WHITE.gamma_multiply(if stock.is_empty() { 0.25 } else { 1.0 });
        self.icons.paint(ui, art, skill, picture, tint);
        let tip = say!("play-with-keys", text = explanation(Novelty::Skill(skill)), keys = keys.label(action));
        widgets::tip(response, tip).clicked().then_some(action)
    }
}

/// The places of the release rate, of each skill, and of the nuke, which takes what is left of its row.
fn divide(layout: &PlayLayout, has_rate: bool, skills: usize) -> (Option<Rect>, Vec<Rect>, Rect) {
    let (area, rows, rate_cells) = (layout.skills, layout.skill_rows, if has_rate { RATE_CELLS } else { 0 });
    let count = (rate_cells + skills + 1).max(rate_cells * rows).next_multiple_of(rows);
    let mut cells: Vec<_> = widgets::cells(area, count, rows, SPACING).collect();
    let mut rate = cells.drain(..rate_cells).reduce(Rect::union);
    if let Some(rate) = rate.as_mut().filter(|rate| rows == 1 && rate.width() > WIDEST_RATE) {
        rate.set_width(WIDEST_RATE);
        cells = widgets::cells(area.with_min_x(rate.right() + SPACING), cells.len(), 1, SPACING).collect();
    }
    let nuke = cells.drain(skills..).fold(Rect::NOTHING, Rect::union);
    (rate, cells, nuke)
}

/// Returns the y of its top.
fn paint_caption(ui: &Ui, button: Rect, caption: &str, colour: Color32) -> f32 {
    let foot = button.shrink(EDGE).with_min_y(button.bottom() - 2.0 * EDGE - SMALL.size - EDGE);
    widgets::paint_centred(ui.painter(), foot.with_max_y(foot.bottom() - EDGE), caption, SMALL, colour);
    foot.top() + EDGE
}

fn show_nuke(ui: &Ui, rect: Rect, keys: &Bindings, is_armed: bool, is_set_off: bool) -> Option<KeyAction> {
    let (fill, ink) = if is_armed || is_set_off { (RED, NIGHT) } else { (RAISED, RED) };
    let response = Button::blank(say!("common-nuke")).unfocusable().colour(fill).at(ui, rect);
    let mut picture = rect;
    if is_armed || rect.height() >= ROOMY.y {
        picture.max.y =
            paint_caption(ui, rect, &if is_armed { say!("play-nuke-sure") } else { say!("play-nuke") }, ink);
    }
    icons::NUKE.paint(ui.painter(), picture.center(), (picture.size().min_elem() / 16.0).floor().max(EDGE), ink);
    widgets::tip(response, keys.tooltip(KeyAction::Nuke)).clicked().then_some(KeyAction::Nuke)
}
