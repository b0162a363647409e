//! Makes keys mean the same on every keyboard layout.

use std::collections::HashMap;

use eframe::egui::{self, Event, Key, Modifiers, RawInput};

const DIGITS: [Key; 10] =
    [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// Corrects key events before anything else sees them.
#[derive(Default)]
pub struct Layouts {
    /// What each key that is down meant when it was pressed, by its place on the keyboard.
    held: HashMap<Key, Key>,
}

impl Layouts {
    /// A French or Czech keyboard types signs on the row of digits unless Shift is held.
    fn meaning(&self, typed: Key, place: Key, modifiers: Modifiers) -> Key {
        use Key::*;
        let is_bare = modifiers.is_none() && !self.held.contains_key(&AltRight);
        // The number pad has the digits' places too, and gives these while Num Lock is off.
        let is_number_pad =
            matches!(typed, ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Home | End | PageUp | PageDown | Insert);
        if DIGITS.contains(&place) && is_bare && !is_number_pad { place } else { typed }
    }
}

impl egui::Plugin for Layouts {
    fn debug_name(&self) -> &'static str {
        "keyboard layouts"
    }

    fn input_hook(&mut self, _context: &egui::Context, input: &mut RawInput) {
        for event in &mut input.events {
            match event {
                Event::Key { key, physical_key: Some(place), pressed: true, modifiers, .. } => {
                    *key = self.meaning(*key, *place, *modifiers);
                    self.held.insert(*place, *key);
                }
                // Shift may have changed what it types since, and the first meaning would then stay down for good.
                Event::Key { key, physical_key: Some(place), .. } => *key = self.held.remove(place).unwrap_or(*key),
                Event::WindowFocused(false) => self.held.clear(),
                _ => {}
            }
        }
    }
}
