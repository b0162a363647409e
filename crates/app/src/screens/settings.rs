//! Sound, the classic switch, and the way to the keys.

use eframe::egui::{Ui, vec2};

use super::keys::Keys;
use super::{Go, Screen};
use crate::Shell;
use crate::storage::Settings;
use crate::theme::widgets::{self, Page};
use crate::theme::{self, BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GOLD, PANEL, SMALL, TEXT, icons};

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let page = Page::show(ui, "Settings", 560.0);
        let before = shell.settings.value.effects_volume;
        let go = widgets::within(ui, page.body, |ui| {
            widgets::scrolling("settings").show(ui, |ui| show_choices(ui, &mut shell.settings.value)).inner
        });
        if shell.settings.value.effects_volume != before {
            shell.sound_sample();
        }
        shell.tune = Some(0);
        page.wants_back.then_some(Go::Back).or(go)
    }
}

fn show_choices(ui: &mut Ui, settings: &mut Settings) -> Option<Go> {
    widgets::text(ui, "Sound", BODY, GOLD);
    show_volume(ui, "Effects", &mut settings.effects_volume);
    show_volume(ui, "Music", &mut settings.music_volume);
    widgets::switch(ui, "Mute", &mut settings.muted);
    ui.add_space(GAP);
    widgets::text(ui, "Play", BODY, GOLD);
    widgets::switch(ui, "Classic game", &mut settings.classic);
    let note = "A classic game has no rewinding, hints or other aids, and takes no assignments while paused.";
    widgets::text(ui, note, SMALL, FAINT);
    widgets::switch(ui, "Scroll at the edges", &mut settings.edge_scrolling);
    ui.add_space(GAP);
    Button::new("Change the keys").focused_at_first(true).wide(ui).clicked().then(|| Go::into(Keys::default()))
}

fn show_volume(ui: &mut Ui, name: &str, volume: &mut u8) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
    let (label, controls) = row.split_left_right_at_x(row.left() + 110.0);
    widgets::paint_line(ui.painter(), label, name, BODY, TEXT);
    let gauge = controls.shrink2(vec2(BUTTON_HEIGHT + GAP, 0.0));
    let (down, up) = (controls.with_max_x(gauge.left() - GAP), controls.with_min_x(gauge.right() + GAP));
    if widgets::fires(&Button::icon(icons::MINUS, &format!("{name} quieter")).holdable().at(ui, down)) {
        *volume = volume.saturating_sub(1);
    }
    if widgets::fires(&Button::icon(icons::PLUS, &format!("{name} louder")).holdable().at(ui, up)) {
        *volume = volume.saturating_add(1).min(Settings::FULL_VOLUME);
    }
    theme::paint_well(ui.painter(), gauge);
    for (step, cell) in (0..).zip(widgets::cells(gauge.shrink(GAP), Settings::FULL_VOLUME.into(), 1, 2.0 * EDGE)) {
        ui.painter().rect_filled(cell, 0.0, if step < *volume { GOLD } else { PANEL });
    }
}
