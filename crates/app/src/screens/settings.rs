//! Sound, the classic switch, the way to the keys, and export and import.

use eframe::egui::{Sense, Ui, WidgetInfo, remap_clamp, vec2};
use lemmus_audio::Sounds;

use crate::platform::{FileRequest, Pick};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::settings::Settings;
use crate::theme::widgets::{self, Page};
use crate::theme::{self, BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GOLD, PANEL, SMALL, TEXT, icons};
use crate::{Shell, backup};

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let page = Page::show(ui, "Settings", 560.0);
        let before = shell.settings.value.effects_volume;
        let go = widgets::within(ui, shell.notices.room_above(page.body), |ui| {
            let shown = widgets::scrolling("settings").show(ui, |ui| {
                let go = show_choices(ui, &mut shell.settings.value);
                show_data(ui, shell);
                go
            });
            shown.inner
        });
        if shell.settings.value.effects_volume != before {
            shell.sound_sample();
        }
        page.wants_back.then_some(Go::Back).or(go)
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Settings)
    }
}

fn show_choices(ui: &mut Ui, settings: &mut Settings) -> Option<Go> {
    widgets::text(ui, "Sound", BODY, GOLD);
    show_volume(ui, "Effects", &mut settings.effects_volume, true);
    show_volume(ui, "Music", &mut settings.music_volume, false);
    show_pair(ui, [("Mute", &mut settings.muted), ("Lemmus sounds only", &mut settings.own_sounds)]);
    ui.add_space(GAP);
    widgets::text(ui, "Play", BODY, GOLD);
    widgets::switch(ui, "Classic game", &mut settings.classic);
    let note = "A classic game has no rewinding, hints or other aids, and takes no assignments while paused.";
    widgets::text(ui, note, SMALL, FAINT);
    widgets::switch(ui, "Scroll at the edges", &mut settings.edge_scrolling);
    ui.add_space(GAP);
    Button::new("Change the keys").wide(ui).clicked().then(|| Go::into(Route::Help))
}

/// Side by side where there is room.
fn show_pair(ui: &mut Ui, switches: [(&str, &mut bool); 2]) {
    if ui.available_width() < 500.0 {
        for (label, is_on) in switches {
            widgets::switch(ui, label, is_on);
        }
    } else {
        for (area, (label, is_on)) in widgets::row::<2>(ui).into_iter().zip(switches) {
            widgets::within(ui, area, |ui| widgets::switch(ui, label, is_on));
        }
    }
}

fn show_data(ui: &mut Ui, shell: &mut Shell) {
    ui.add_space(GAP);
    widgets::text(ui, "Your data", BODY, GOLD);
    let [export, import] = widgets::row(ui);
    if Button::new("Export").at(ui, export).clicked() {
        backup::export(shell);
    }
    if Button::new("Import").at(ui, import).clicked() {
        shell.platform.dialogs.ask(FileRequest::Open(Pick::File));
    }
    let note = "One file holds your wins, replays, levels, settings and zipped games, to keep or to take to another \
                device. Importing it adds to what is here, and replaces nothing.";
    widgets::text(ui, note, SMALL, FAINT);
}

fn show_volume(ui: &mut Ui, name: &str, volume: &mut u8, is_first: bool) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
    let (label, controls) = row.split_left_right_at_x(row.left() + 110.0);
    widgets::paint_line(ui.painter(), label, name, BODY, TEXT);
    let gauge = controls.shrink2(vec2(BUTTON_HEIGHT + GAP, 0.0));
    let (down, up) = (controls.with_max_x(gauge.left() - GAP), controls.with_min_x(gauge.right() + GAP));
    if widgets::fires(
        &Button::icon(icons::MINUS, &format!("{name} quieter")).holdable().focused_at_first(is_first).at(ui, down),
    ) {
        *volume = volume.saturating_sub(1);
    }
    if widgets::fires(&Button::icon(icons::PLUS, &format!("{name} louder")).holdable().at(ui, up)) {
        *volume = volume.saturating_add(1).min(Settings::FULL_VOLUME);
    }
    let bar = ui.interact(gauge, ui.scope_id().with(name), Sense::CLICK | Sense::DRAG);
    bar.widget_info(|| WidgetInfo::slider(true, f64::from(*volume), format!("{name} volume")));
    if let Some(at) = bar.interact_pointer_pos() {
        let (full, cells) = (f32::from(Settings::FULL_VOLUME), gauge.shrink(GAP).x_range());
        *volume = remap_clamp(at.x, cells, 0.0..=full).ceil() as u8;
    }
    theme::paint_well(ui.painter(), gauge);
    for (step, cell) in (0..).zip(widgets::cells(gauge.shrink(GAP), Settings::FULL_VOLUME.into(), 1, 2.0 * EDGE)) {
        ui.painter().rect_filled(cell, 0.0, if step < *volume { GOLD } else { PANEL });
    }
}
