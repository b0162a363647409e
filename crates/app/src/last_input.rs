//! What the player used last, so that advice can name the right buttons.

use eframe::egui::{Context, Event, Id};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputKind {
    #[default]
    Mouse,
    Keys,
    Touch,
    Gamepad,
}

pub fn last_input(context: &Context) -> InputKind {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn note(context: &Context, kind: InputKind) {
    context.data_mut(|data| data.insert_temp(Id::NULL, kind));
}

/// Looks at this frame's events. A gamepad's are not among them.
pub fn follow(context: &Context) {
    let kind_of = |event: &Event| match event {
        Event::Touch { .. } => Some(InputKind::Touch),
        Event::PointerMoved(_) | Event::PointerButton { pressed: true, .. } => Some(InputKind::Mouse),
        Event::Key { pressed: true, .. } => Some(InputKind::Keys),
        _ => None,
    };
    // A finger moves the pointer too.
    let kind = context.input(|input| input.events.iter().filter_map(kind_of).max_by_key(|&it| it == InputKind::Touch));
    if let Some(kind) = kind {
        note(context, kind);
    }
}
