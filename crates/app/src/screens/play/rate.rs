//! The release rate, with buttons that step it and that jump to its ends.

use eframe::egui::{Align2, Rect, Ui};
use lemmus_engine::ReleaseRate;
use lemmus_words::say;

use crate::bindings::{Bindings, KeyAction};
use crate::theme::{self, BODY, Button, EDGE, SMALL, TEXT, icons, widgets};

const ACTIONS: [KeyAction; 4] = [KeyAction::RateLeast, KeyAction::RateDown, KeyAction::RateUp, KeyAction::RateMost];

/// The place of each button in the area.
pub fn buttons(area: Rect, is_tall: bool) -> impl Iterator<Item = (KeyAction, Rect)> {
    let row = area.with_min_y(area.top() + if is_tall { 44.0 } else { 17.0 });
    ACTIONS.into_iter().zip(widgets::cells(row, ACTIONS.len(), 1, EDGE))
}

pub fn show(ui: &Ui, area: Rect, is_tall: bool, rate: ReleaseRate, keys: &Bindings) -> Option<KeyAction> {
    theme::paint_well(ui.painter(), area);
    let (mut pressed, mut heading) = (None, area);
    for (action, rect) in buttons(area, is_tall) {
        heading.max.y = rect.top();
        let (icon, has_room) = match action {
            KeyAction::RateLeast => (icons::TO_LEAST, rate.now > rate.least),
            KeyAction::RateDown => (icons::MINUS, rate.now > rate.least),
            KeyAction::RateUp => (icons::PLUS, rate.now < rate.most),
            _ => (icons::TO_MOST, rate.now < rate.most),
        };
        let button = Button::icon(icon, action.description()).unfocusable().enabled(has_room);
        let response = button.holdable(action.repeats()).at(ui, rect);
        // The tooltip keeps clear of the number too.
        let mut with_heading = response.clone();
        with_heading.interact_rect.min.y = area.top();
        widgets::tip(with_heading, keys.tooltip(action));
        pressed = pressed.or(widgets::fires(&response).then_some(action));
    }
    let font = if is_tall { BODY } else { SMALL };
    ui.painter().text(heading.center(), Align2::CENTER_CENTER, say!("play-rate", rate = rate.now), font, TEXT);
    pressed
}
