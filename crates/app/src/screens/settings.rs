//! Sound, play, the language, the size of text, the way to the keys, and export and import.

use eframe::egui::accesskit::Action;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Align2, Id, Key, Rect, Sense, Ui, WidgetInfo, remap_clamp};
use lemmus_audio::Sounds;
use lemmus_words::{Language, say};

use crate::platform::{FileRequest, Pick};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::settings::Settings;
use crate::text_size::TextSize;
use crate::theme::{BODY, Button, EDGE, GAP, GOLD, PANEL, Page, TEXT, icons, widgets};
use crate::{Shell, backup};

/// From this width on there are two columns.
const WIDE: f32 = 800.0;

#[derive(Default)]
pub struct SettingsScreen {
    asks_for_language: bool,
    /// The button that opened the list of languages gets the focus back.
    has_asked: bool,
    /// In the last frame.
    zoom: Option<f32>,
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let is_wide = ui.max_rect().width() >= WIDE;
        let page = Page::show(ui, say!("common-settings"), if is_wide { 1000.0 } else { 560.0 });
        let (before, was_asking) = (shell.settings.value.effects_volume, self.asks_for_language);
        let go = widgets::list(ui, shell.notices.room_above(page.body), "settings", |ui| {
            ui.spacing_mut().item_spacing.x = 3.0 * GAP;
            ui.columns(1 + usize::from(is_wide), |columns| self.show_sections(columns, shell))
        });
        if shell.settings.value.effects_volume != before {
            shell.sound_sample();
        }
        if was_asking {
            (self.asks_for_language, self.has_asked) = (ask_for_language(ui, &mut shell.settings.value.language), true);
        }
        (page.wants_back && !was_asking).then_some(Go::Back).or(go)
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Settings)
    }
}

impl SettingsScreen {
    fn show_sections(&mut self, columns: &mut [Ui], shell: &mut Shell) -> Option<Go> {
        let last = columns.len() - 1;
        section(&mut columns[0], say!("settings-sound"), |ui| {
            show_sound(ui, &mut shell.settings.value, !self.has_asked)
        });
        section(&mut columns[last], say!("settings-display"), |ui| self.show_display(ui, shell));
        let go = section(&mut columns[0], say!("settings-play"), |ui| show_play(ui, &mut shell.settings.value));
        section(&mut columns[last], say!("settings-data"), |ui| show_data(ui, shell));
        go
    }

    fn show_display(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let button = Button::new(say!("settings-language")).with_icon(icons::SPEECH).detail(Language::current().name());
        self.asks_for_language |= button.focused_at_first(self.has_asked).wide(ui).clicked();
        let row = show_text_size(ui, &mut shell.settings.value.text_size);
        let zoom = ui.ctx().zoom_factor();
        // The new size has moved everything, and the player may want another step.
        if self.zoom.replace(zoom).is_some_and(|before| before != zoom) {
            ui.scroll_to_rect_animation(row, Some(Align::Center), ScrollAnimation::none());
        }
        let (by_system, chosen) = (shell.system_reduces_motion(), &mut shell.settings.value.reduced_motion);
        let before = chosen.unwrap_or(by_system);
        let mut reduces = before;
        widgets::switch(ui, say!("settings-reduced-motion"), &mut reduces);
        if reduces != before {
            *chosen = Some(reduces).filter(|_| reduces != by_system);
        }
        widgets::switch(ui, say!("settings-signs"), &mut shell.settings.value.signs);
    }
}

fn section<T>(column: &mut Ui, heading: String, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = column.vertical(|ui| {
        widgets::heading(ui, heading);
        contents(ui)
    });
    column.add_space(GAP);
    shown.inner
}

fn show_sound(ui: &mut Ui, settings: &mut Settings, has_first_focus: bool) {
    let effects = [say!("settings-effects-quieter"), say!("settings-effects-louder"), say!("settings-effects-volume")];
    show_volume(ui, say!("settings-effects"), effects, &mut settings.effects_volume, has_first_focus);
    let music = [say!("settings-music-quieter"), say!("settings-music-louder"), say!("settings-music-volume")];
    show_volume(ui, say!("settings-music"), music, &mut settings.music_volume, false);
    widgets::switch(ui, say!("settings-mute"), &mut settings.muted);
    widgets::switch(ui, say!("settings-own-sounds"), &mut settings.own_sounds);
}

fn show_play(ui: &mut Ui, settings: &mut Settings) -> Option<Go> {
    widgets::switch(ui, say!("settings-classic"), &mut settings.classic);
    widgets::note(ui, say!("settings-classic-note"));
    widgets::switch(ui, say!("settings-edge-scrolling"), &mut settings.edge_scrolling);
    Button::new(say!("settings-keys")).wide(ui).clicked().then(|| Go::into(Route::Help))
}

fn show_data(ui: &mut Ui, shell: &mut Shell) {
    let [export, import] = widgets::row(ui);
    if Button::new(say!("settings-export")).at(ui, export).clicked() {
        backup::export(shell);
    }
    if Button::new(say!("settings-import")).at(ui, import).clicked() {
        shell.platform.dialogs.ask(FileRequest::Open(Pick::File));
    }
    widgets::note(ui, say!("settings-data-note"));
}

/// Returns whether the dialog stays open.
fn ask_for_language(ui: &Ui, chosen: &mut Option<String>) -> bool {
    widgets::dialog(ui, "language", 420.0, |ui| {
        widgets::heading(ui, say!("settings-language"));
        let now = chosen.as_deref().and_then(Language::from_tag);
        let choices = [None].into_iter().chain(Language::all().map(Some)).map(|language| {
            let button = Button::new(language.map_or_else(|| say!("settings-system-language"), Language::name));
            (button.selected(language == now).focused_at_first(language == now), language)
        });
        let pressed = widgets::buttons(ui, 2, choices);
        if let Some(language) = pressed {
            *chosen = language.map(|language| language.tag().into());
        }
        widgets::note(ui, say!("settings-language-note"));
        pressed.is_none() && !widgets::is_pressed(ui, Key::Escape)
    })
}

/// The name gets a share of the column.
fn stepper(ui: &mut Ui, name: &str) -> [Rect; 3] {
    widgets::stepper(ui, name, (ui.available_width() * 0.3).clamp(90.0, 150.0).round())
}

/// Returns the place of its value.
fn show_text_size(ui: &mut Ui, size: &mut TextSize) -> Rect {
    let [less, value, more] = stepper(ui, &say!("settings-text-size"));
    let steps = [
        (Button::icon(icons::MINUS, say!("settings-text-smaller")), less, size.smaller(ui.ctx())),
        (Button::icon(icons::PLUS, say!("settings-text-larger")), more, size.larger(ui.ctx())),
    ];
    let shown = say!("settings-per-cent", size = size.in_window(ui.ctx()).0);
    ui.painter().text(value.center(), Align2::CENTER_CENTER, shown, BODY, TEXT);
    if size.larger(ui.ctx()).is_none() {
        widgets::note(ui, say!("settings-text-largest"));
    }
    for (index, (button, rect, next)) in steps.into_iter().enumerate() {
        // They keep the focus when the row moves to the other column.
        let response = button.enabled(next.is_some()).show(ui, Id::unique(("text size", index)), rect);
        if let Some(next) = next.filter(|_| response.clicked()) {
            *size = next;
            response.request_focus();
        }
    }
    value
}

/// The names are those of the two buttons and of the bar, for screen readers.
fn show_volume(ui: &mut Ui, name: String, [quieter, louder, bar]: [String; 3], volume: &mut u8, is_first: bool) {
    let [less, gauge, more] = stepper(ui, &name);
    let slider = ui.interact(gauge, ui.scope_id().with(&name), Sense::CLICK | Sense::DRAG);
    let is_asked = |action| ui.input(|input| input.has_accesskit_action_request(slider.id, action));
    let quieter = Button::icon(icons::MINUS, quieter).holdable(true).focused_at_first(is_first).at(ui, less);
    if widgets::fires(&quieter) || is_asked(Action::Decrement) {
        *volume = volume.saturating_sub(1);
    }
    if widgets::fires(&Button::icon(icons::PLUS, louder).holdable(true).at(ui, more)) || is_asked(Action::Increment) {
        *volume = volume.saturating_add(1).min(Settings::FULL_VOLUME);
    }
    if let Some(at) = slider.interact_pointer_pos() {
        let (full, cells) = (f32::from(Settings::FULL_VOLUME), gauge.shrink(GAP).x_range());
        *volume = remap_clamp(at.x, cells, 0.0..=full).ceil() as u8;
    }
    slider.widget_info(|| WidgetInfo::slider(true, f64::from(*volume), &bar));
    ui.ctx().accesskit_node_builder(slider.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(Settings::FULL_VOLUME.into());
        node.add_action(Action::Decrement);
        node.add_action(Action::Increment);
    });
    for (step, cell) in (0..).zip(widgets::cells(gauge.shrink(GAP), Settings::FULL_VOLUME.into(), 1, 2.0 * EDGE)) {
        ui.painter().rect_filled(cell, 0.0, if step < *volume { GOLD } else { PANEL });
    }
}
