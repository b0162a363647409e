//! What a keyboard, a mouse and fingers tell egui.

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase,
    vec2,
};

pub fn key(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

/// Down and up again.
pub fn stroke(which: Key, modifiers: Modifiers) -> Vec<Event> {
    vec![key(which, true, modifiers), key(which, false, modifiers)]
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

pub fn wheel(unit: MouseWheelUnit, upwards: f32) -> Event {
    let (delta, source) = (vec2(0.0, upwards), MouseWheelSource::Wheel);
    Event::MouseWheel { unit, delta, source, phase: TouchPhase::Move, modifiers: Modifiers::NONE }
}

pub fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}
