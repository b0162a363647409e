//! The menu over a game.

use eframe::egui::{Rect, Ui};
use lemmus_engine::Replay;
use lemmus_play::{Intent, Playthrough};

use super::wish::Wish;
use crate::screen::{Go, Route};
use crate::screens::talismans;
use crate::theme::{BODY, Button, GOLD, GREEN, widgets};
use crate::{Shell, Stage, open, sharing};

pub fn show(ui: &Ui, shell: &mut Shell, stage: &Stage, playthrough: &Playthrough) -> Vec<Wish> {
    widgets::dialog(ui, "menu", 420.0, |ui| {
        let mut wishes = Vec::new();
        widgets::text(ui, stage.title(), BODY, GOLD);
        talismans::show_in_dialog(ui, playthrough.game());
        let [mut play_on, restore] = widgets::row(ui);
        if !playthrough.session().can_restore_replay() {
            play_on = play_on.union(restore);
        } else if Button::new("Restore replay").at(ui, restore).clicked() {
            wishes.extend([Wish::Intent(Intent::RestoreReplay), Wish::CloseDialog]);
        }
        if Button::new("Play on").primary().at(ui, play_on).clicked() {
            wishes.push(Wish::CloseDialog);
        }
        let [afresh, finish] = widgets::row(ui);
        if Button::new("Start afresh").at(ui, afresh).clicked() {
            wishes.extend([Wish::Intent(Intent::StartAfresh), Wish::CloseDialog]);
        }
        if Button::new("Finish").colour(GREEN).enabled(playthrough.game().is_won()).at(ui, finish).clicked() {
            wishes.push(Wish::Finish);
        }
        let cells = widgets::row(ui);
        show_sharing(ui, cells, shell, stage, playthrough.session().replay());
        let [settings, help] = widgets::row(ui);
        if Button::new("Settings").at(ui, settings).clicked() {
            wishes.push(Wish::Go(Go::into(Route::Settings)));
        }
        if Button::new("Help").at(ui, help).clicked() {
            wishes.push(Wish::Go(Go::into(Route::Help)));
        }
        let [edit, leave] = widgets::row(ui);
        if Button::new("Edit").enabled(stage.can_be_edited()).at(ui, edit).clicked() {
            wishes.extend(open::editor_of(stage, shell).map(Go::into).map(Wish::Go));
        }
        if Button::new("Leave the level").at(ui, leave).clicked() {
            wishes.push(Wish::Go(Go::Back));
        }
        wishes
    })
}

pub fn show_sharing(ui: &Ui, [link, file]: [Rect; 2], shell: &mut Shell, stage: &Stage, replay: &Replay) {
    if Button::new("Copy link").at(ui, link).clicked() {
        sharing::copy_link(shell, ui.ctx(), stage, replay);
    }
    if Button::new("Save replay").at(ui, file).clicked() {
        sharing::offer_replay(shell, stage, replay);
    }
}
