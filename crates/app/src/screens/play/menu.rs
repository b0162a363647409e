//! The menu over a game.

use eframe::egui::{Rect, Ui};

use super::Play;
use crate::Shell;
use crate::screens::keys::Keys;
use crate::screens::settings::SettingsScreen;
use crate::screens::{Editor, Go};
use crate::theme::{BODY, Button, GOLD, GREEN, widgets};

impl Play {
    pub(super) fn show_menu(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Go> {
        widgets::dialog(ui, "menu", 420.0, |ui| {
            widgets::text(ui, self.stage.title(), BODY, GOLD);
            let mut is_done = Button::new("Play on").primary().wide(ui).clicked();
            let [afresh, finish] = widgets::row(ui);
            if Button::new("Start afresh").at(ui, afresh).clicked() {
                self.session.start_afresh();
                is_done = true;
            }
            if Button::new("Finish").colour(GREEN).enabled(self.session.game().is_won()).at(ui, finish).clicked() {
                self.finish();
            }
            if is_done {
                self.dialog = None;
                ui.ctx().request_repaint();
            }
            let cells = widgets::row(ui);
            self.show_sharing(ui, shell, cells);
            let [settings, help] = widgets::row(ui);
            let settings = Button::new("Settings").at(ui, settings).clicked().then(|| Go::into(SettingsScreen));
            let help = Button::new("Help").at(ui, help).clicked().then(|| Go::into(Keys::default()));
            let [edit, leave] = widgets::row(ui);
            if Button::new("Edit").enabled(Editor::can_edit(&self.stage)).at(ui, edit).clicked() {
                return Editor::of_stage(&self.stage, shell).map(Go::into);
            }
            Button::new("Leave the level").at(ui, leave).clicked().then_some(Go::Back).or(settings).or(help)
        })
    }

    pub(super) fn show_sharing(&self, ui: &Ui, shell: &mut Shell, [link, file]: [Rect; 2]) {
        if Button::new("Copy link").at(ui, link).clicked() {
            shell.copy_link(ui.ctx(), &self.stage, self.session.replay());
        }
        if Button::new("Save replay").at(ui, file).clicked() {
            shell.offer_replay(&self.stage, self.session.replay());
        }
    }
}
