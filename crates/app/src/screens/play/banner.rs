//! What floats at the top of the field: that a replay is playing, or that the level is won.

use eframe::egui::{self, Align2, Rect, Ui, vec2};
use lemmus_engine::Recording;

use super::{Dialog, Play};
use crate::play::Speed;
use crate::theme::{Button, GAP, GREEN, RED, SKY, TEXT, icons, widgets};

/// Finishing plays on for this many seconds, for those that are still on their way.
const STRAGGLERS_SECONDS: u32 = 180;

impl Play {
    pub(super) fn show_banner(&mut self, ui: &Ui, field: Rect) {
        let session = &mut self.session;
        let is_inserting = session.recording == Recording::Insert;
        let painter = ui.painter_at(field);
        let mood = match session.speed() {
            _ if session.is_paused() => Some("Paused"),
            Speed::Slow => Some("Slow motion"),
            _ => None,
        };
        let notes: Vec<_> = mood.into_iter().chain(is_inserting.then_some("Inserting")).collect();
        if !notes.is_empty() {
            widgets::paint_tag(&painter, field.left_top() + vec2(GAP, GAP), Align2::LEFT_TOP, &notes.join(", "), TEXT);
        }
        if let Some(misfit) = session.timeline().misfit() {
            let note = widgets::capitalised(&misfit.to_string());
            widgets::paint_tag(&painter, field.center_bottom() - vec2(0.0, GAP), Align2::CENTER_BOTTOM, &note, RED);
        }

        let is_replaying = !session.to_come().is_empty() && !is_inserting;
        if !is_replaying && !session.game().is_won() {
            return;
        }
        let area = egui::Area::new(egui::Id::unique("banner")).pivot(Align2::RIGHT_TOP).fade_in(false);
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

    pub(super) fn finish(&mut self) {
        self.session.jump(self.session.frames_in(STRAGGLERS_SECONDS) as i32);
        self.dialog = Some(Dialog::Result);
    }
}
