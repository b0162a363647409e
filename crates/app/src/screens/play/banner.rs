//! What floats at the top of the field: that a replay is playing, or that the level is won.

use eframe::egui::{self, Align2, Painter, Rect, Ui, vec2};
use lemmus_engine::Recording;

use super::{Dialog, Play};
use crate::Shell;
use crate::play::Speed;
use crate::theme::{Button, GAP, GOLD, GREEN, RED, SKY, TEXT, icons, widgets};
use crate::words::capitalised;

/// Finishing plays on for this many seconds, for those that are still on their way.
const STRAGGLERS_SECONDS: u32 = 180;
const LOW_FIELD: f32 = 240.0;

impl Play {
    pub(super) fn show_banner(&mut self, ui: &Ui, field: Rect, shell: &Shell) {
        self.paint_notes(&ui.painter_at(field), field.shrink(GAP), shell);
        let is_replaying = !self.session.to_come().is_empty() && self.session.recording == Recording::Overwrite;
        if !is_replaying && !self.session.game().is_won() {
            return;
        }
        let area = egui::Area::new(egui::Id::unique(("banner", is_replaying))).pivot(Align2::RIGHT_TOP).fade_in(false);
        area.fixed_pos(field.right_top() + vec2(-GAP, GAP)).show(ui.ctx(), |ui| {
            if is_replaying {
                let button = Button::new("Replay: take over").with_icon(icons::PLAY).small().colour(SKY);
                if button.unfocusable().fitted(ui).clicked() {
                    self.session.take_over();
                }
            } else if Button::new("Finish").with_icon(icons::TICK).colour(GREEN).unfocusable().fitted(ui).clicked() {
                self.finish();
            }
        });
    }

    fn paint_notes(&self, painter: &Painter, area: Rect, shell: &Shell) {
        let session = &self.session;
        let modes = [
            (session.game().is_over(), "Play has ended"),
            (session.is_paused() && !session.game().is_over(), "Paused"),
            (session.speed() == Speed::Slow, "Slow motion"),
            (session.recording == Recording::Insert, "Inserting"),
        ];
        let modes: Vec<_> = modes.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
        let unfinished = self.inspector.unfinished().filter(|_| self.is_inspecting()).map(|(record, turn)| {
            format!("Within frame {}: {} of {} turns taken", session.frame(), turn + 1, record.turns.len())
        });
        if let Some(note) = unfinished {
            widgets::paint_tag(painter, area.left_top(), Align2::LEFT_TOP, &note, SKY);
        } else if !modes.is_empty() {
            widgets::paint_tag(painter, area.left_top(), Align2::LEFT_TOP, &modes.join(", "), TEXT);
        }
        let is_newcomer = shell.progress.value.is_empty() && session.replay().is_empty() && self.hinting.is_none();
        let (note, colour) = match (session.timeline().misfit(), self.aim.skill) {
            (Some(misfit), _) => (capitalised(&misfit.to_string()), RED),
            (None, Some(skill)) if is_newcomer => {
                (format!("Click or tap a lemming to give it the {skill} skill."), GOLD)
            }
            _ => return,
        };
        // A low field shows only a strip of the level, and the lemmings are often at its bottom.
        let anchor = if area.height() < LOW_FIELD { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        widgets::paint_tag(painter, anchor.pos_in_rect(&area), anchor, &note, colour);
    }

    pub(super) fn finish(&mut self) {
        self.session.jump(self.session.frames_in(STRAGGLERS_SECONDS) as i32);
        self.dialog = Some(Dialog::Result);
    }
}
