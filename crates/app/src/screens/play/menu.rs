//! The menu over a game.

use eframe::egui::Ui;
use lemmus_play::{Intent, Playthrough};
use lemmus_words::say;

use super::wish::Wish;
use crate::Stage;
use crate::screen::Route;
use crate::screens::talismans;
use crate::theme::{Button, GREEN, widgets};
use crate::words::level_title;

pub fn show(ui: &Ui, stage: &Stage, playthrough: &Playthrough) -> Option<Wish> {
    widgets::dialog(ui, "menu", 420.0, |ui| {
        widgets::heading(ui, level_title(&stage.level.entry));
        talismans::show_in_dialog(ui, &stage.level.entry, playthrough.game());
        let mut first = vec![(Button::new(say!("play-on")).primary(), Wish::CloseDialog)];
        if playthrough.session().can_restore_replay() {
            first.push((Button::new(say!("play-restore-replay")), Wish::Resume(Intent::RestoreReplay)));
        }
        let others = [
            (Button::new(say!("play-start-afresh")), Wish::Resume(Intent::StartAfresh)),
            // A game in which they only walk to and fro has no other end but the nuke.
            (Button::new(say!("play-finish")).colour_if(playthrough.game().is_won(), GREEN), Wish::Finish),
            (Button::new(say!("play-copy-link")), Wish::CopyLink),
            (Button::new(say!("play-save-replay")), Wish::SaveReplay),
            (Button::new(say!("common-settings")), Wish::Open(Route::Settings)),
            (Button::new(say!("play-help")), Wish::Open(Route::Help)),
            (Button::new(say!("common-edit")).enabled(stage.can_be_edited()), Wish::Edit),
            (Button::new(say!("play-leave-level")), Wish::Leave),
        ];
        widgets::buttons(ui, 2, first).or(widgets::buttons(ui, 2, others))
    })
}

/// A match's time is everybody's, so there is little to offer.
pub fn show_in_match(ui: &Ui, stage: &Stage, goes_on: bool) -> Option<Wish> {
    widgets::dialog(ui, "match menu", 420.0, |ui| {
        widgets::heading(ui, level_title(&stage.level.entry));
        if goes_on {
            widgets::note(ui, say!("play-match-goes-on"));
        }
        let plays_on = Button::new(say!("play-on")).primary().wide(ui).clicked();
        let others = [
            (Button::new(say!("common-settings")), Wish::Open(Route::Settings)),
            (Button::new(say!("play-help")), Wish::Open(Route::Help)),
            (Button::new(say!("play-leave-match")), Wish::Leave),
        ];
        widgets::buttons(ui, 2, others).or(plays_on.then_some(Wish::CloseDialog))
    })
}

/// The buttons that hand a finished game on.
pub fn sharing() -> [(Button<'static>, Wish); 3] {
    [
        (Button::new(say!("play-copy-link")), Wish::CopyLink),
        (Button::new(say!("play-save-replay")), Wish::SaveReplay),
        (Button::new(say!("play-save-video")), Wish::SaveVideo),
    ]
}
