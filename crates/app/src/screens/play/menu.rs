//! The menu over a game.

use eframe::egui::{Rect, Ui};
use lemmus_engine::Replay;
use lemmus_play::{Intent, Playthrough};
use lemmus_words::say;

use super::wish::Wish;
use crate::screen::{Go, Route};
use crate::screens::talismans;
use crate::theme::{BODY, Button, FAINT, GOLD, GREEN, SMALL, widgets};
use crate::words::level_title;
use crate::{Shell, Stage, open, sharing};

pub fn show(ui: &Ui, shell: &mut Shell, stage: &Stage, playthrough: &Playthrough) -> Vec<Wish> {
    widgets::dialog(ui, "menu", 420.0, |ui| {
        let mut wishes = Vec::new();
        widgets::text(ui, level_title(&stage.level.entry), BODY, GOLD);
        talismans::show_in_dialog(ui, &stage.level.entry, playthrough.game());
        let [mut play_on, restore] = widgets::row(ui);
        if !playthrough.session().can_restore_replay() {
            play_on = play_on.union(restore);
        } else if Button::new(say!("play-restore-replay")).at(ui, restore).clicked() {
            wishes.extend([Wish::Intent(Intent::RestoreReplay), Wish::CloseDialog]);
        }
        if Button::new(say!("play-on")).primary().at(ui, play_on).clicked() {
            wishes.push(Wish::CloseDialog);
        }
        let [afresh, finish] = widgets::row(ui);
        if Button::new(say!("play-start-afresh")).at(ui, afresh).clicked() {
            wishes.extend([Wish::Intent(Intent::StartAfresh), Wish::CloseDialog]);
        }
        // A game in which they only walk to and fro has no other end but the nuke.
        let button = Button::new(say!("play-finish"));
        let button = if playthrough.game().is_won() { button.colour(GREEN) } else { button };
        if button.at(ui, finish).clicked() {
            wishes.push(Wish::Finish);
        }
        let cells = widgets::row(ui);
        show_sharing(ui, cells, shell, stage, playthrough.session().replay());
        let [settings, help] = widgets::row(ui);
        if Button::new(say!("common-settings")).at(ui, settings).clicked() {
            wishes.push(Wish::Go(Go::into(Route::Settings)));
        }
        if Button::new(say!("play-help")).at(ui, help).clicked() {
            wishes.push(Wish::Go(Go::into(Route::Help)));
        }
        let [edit, leave] = widgets::row(ui);
        if Button::new(say!("common-edit")).enabled(stage.can_be_edited()).at(ui, edit).clicked() {
            wishes.extend(open::editor_of(stage, shell).map(Go::into).map(Wish::Go));
        }
        if Button::new(say!("play-leave-level")).at(ui, leave).clicked() {
            wishes.push(Wish::Go(Go::Back));
        }
        wishes
    })
}

/// A match's time is everybody's, so there is little to offer.
pub fn show_in_match(ui: &Ui, stage: &Stage, goes_on: bool) -> Vec<Wish> {
    widgets::dialog(ui, "match menu", 420.0, |ui| {
        widgets::text(ui, level_title(&stage.level.entry), BODY, GOLD);
        if goes_on {
            widgets::text(ui, say!("play-match-goes-on"), SMALL, FAINT);
        }
        let ([play_on], [settings, help], [leave]) = (widgets::row(ui), widgets::row(ui), widgets::row(ui));
        let buttons = [
            (Button::new(say!("play-on")).primary(), play_on, Wish::CloseDialog),
            (Button::new(say!("common-settings")), settings, Wish::Go(Go::into(Route::Settings))),
            (Button::new(say!("play-help")), help, Wish::Go(Go::into(Route::Help))),
            (Button::new(say!("play-leave-match")), leave, Wish::Go(Go::Back)),
        ];
        buttons.into_iter().filter_map(|(button, rect, wish)| button.at(ui, rect).clicked().then_some(wish)).collect()
    })
}

pub fn show_sharing(ui: &Ui, [link, file]: [Rect; 2], shell: &mut Shell, stage: &Stage, replay: &Replay) {
    if Button::new(say!("play-copy-link")).at(ui, link).clicked() {
        sharing::copy_link(shell, ui.ctx(), stage, replay);
    }
    if Button::new(say!("play-save-replay")).at(ui, file).clicked() {
        sharing::offer_replay(shell, stage, replay);
    }
}
