//! The box that each game has on this screen.

use eframe::egui::{self, Color32, Ui, vec2};

use crate::theme::{self, BODY, BUTTON_HEIGHT, Button, GAP, PANEL, widgets};

pub fn heading(ui: &mut Ui, text: String) {
    ui.add_space(GAP);
    widgets::heading(ui, text);
}

/// `name` tells it from the other cards.
pub fn show<T>(ui: &mut Ui, name: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let ground = |rect| theme::notched(rect, PANEL);
    let shown = widgets::on_ground(ui, GAP + 2.0, ground, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        ui.push_id(name, contents).inner
    });

    shown.inner
}

/// A card's title over a line about it, with a button at the right. Returns whether that was clicked.
pub fn top(ui: &mut Ui, (title, colour): (&str, Color32), about: &str, button: Option<Button>) -> bool {
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), 0.0));
    let is_narrow = widgets::is_narrow(ui);
    let width = if is_narrow { 130.0 } else { 190.0 };
    let corner = row.with_min_x(row.right() - width).with_max_y(row.top() + BUTTON_HEIGHT);
    let room = if button.is_some() { row.width() - width - GAP } else { row.width() };
    ui.scope(|ui| {
        ui.set_max_width(room);
        ui.set_min_height(if button.is_some() { BUTTON_HEIGHT - GAP / 2.0 } else { 0.0 });
        widgets::text(ui, title, BODY, colour);
        if !is_narrow {
            widgets::note(ui, about);
        }
    });
    if is_narrow {
        widgets::note(ui, about);
    }
    button.is_some_and(|button| button.small().show(ui, id, corner).clicked())
}
