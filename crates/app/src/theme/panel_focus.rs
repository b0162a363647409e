//! Reaching the buttons round a level with keys or a gamepad.
//!
//! In play and in the editor, Space, Enter and the arrows work on the level, so the buttons take no focus. Once the
//! player steps onto the panel they do, and those keys are theirs until Escape.

use eframe::egui::accesskit::{Action, ActionRequest, TreeId};
use eframe::egui::{Context, Event, Id, Key, Rect, Response, Sense, StrokeKind, Ui};

use super::look::{EDGE, TEXT};

const ITS_KEYS: [Key; 7] =
    [Key::Enter, Key::Space, Key::Escape, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

#[derive(Clone, Copy, Default)]
struct OnPanel {
    /// Of the panel's button that had the focus last. A screen with no panel never has one.
    place: Option<Rect>,
}

fn state(context: &Context) -> Option<OnPanel> {
    context.data(|data| data.get_temp(Id::NULL))
}

pub fn is_on(context: &Context) -> bool {
    state(context).is_some()
}

pub fn step_on(context: &Context) {
    context.data_mut(|data| _ = data.get_temp_mut_or_default::<OnPanel>(Id::NULL));
}

pub fn step_off(context: &Context) {
    context.data_mut(|data| data.remove::<OnPanel>(Id::NULL));
}

/// For a control of the panel that is no [`Button`](super::Button). It leaves room round itself for the focus ring.
pub fn interact(ui: &Ui, rect: Rect, id: Id, sense: Sense) -> Response {
    let response = ui.interact(rect, id, if admits(ui, id, rect) { sense | Sense::FOCUSABLE } else { sense });
    if response.has_focus() {
        response.scroll_to_me(None);
        ui.painter().rect_stroke(rect, 0.0, (EDGE, TEXT), StrokeKind::Outside);
    }
    response
}

/// For a control of the panel, before it is shown. Returns whether it may have the focus now.
pub(super) fn admits(ui: &Ui, id: Id, rect: Rect) -> bool {
    let Some(OnPanel { place }) = state(ui.ctx()) else { return false };
    // A button that changes when it is pressed, as that for speed does, has a new id.
    let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    if place == Some(rect) && !is_tabbing && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, OnPanel { place: Some(rect) }));
    }
    true
}

/// To be called before the screen reads its keys, so that it never sees those that are the panel's.
pub fn take_keys(context: &Context) {
    if context.input(|input| input.pointer.any_pressed()) || context.memory(|memory| memory.top_modal_layer().is_some())
    {
        step_off(context);
    }
    if state(context).is_none_or(|state| state.place.is_none()) || context.text_edit_focused() {
        return;
    }
    if context.input(|input| input.key_pressed(Key::Escape)) {
        step_off(context);
    }
    let focused = context.memory(|memory| memory.focused());
    context.input_mut(|input| {
        let pressed = focused.filter(|_| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
        input.events.retain(|event| !matches!(event, Event::Key { key, .. } if ITS_KEYS.contains(key)));
        input.keys_down.retain(|key| !ITS_KEYS.contains(key));
        input.events.extend(pressed.map(|id| {
            let (target_tree, target_node) = (TreeId::ROOT, id.accesskit_id());
            Event::AccessKitActionRequest(ActionRequest { action: Action::Click, target_tree, target_node, data: None })
        }));
    });
}
