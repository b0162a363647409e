//! Which key does what. The help and the tooltips read this, so they are always true.

mod action;
mod layouts;

use std::collections::BTreeMap;

use eframe::egui::{self, Event, Key, Modifiers};
use lemmus_engine::Skill;
use lemmus_files::text::nearest;
use lemmus_words::say;
use serde::{Deserialize, Serialize};

pub use self::action::{KeyAction, KeyGroup};
pub(crate) use self::layouts::Layouts;

type Names = BTreeMap<String, Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Names", into = "Names")]
pub struct Bindings {
    /// Where the player has departed from the default.
    changed: BTreeMap<KeyAction, Vec<Key>>,
}

impl Bindings {
    pub fn keys(&self, action: KeyAction) -> &[Key] {
        self.changed.get(&action).map_or(action.listing().default_keys, Vec::as_slice)
    }

    /// Makes this the action's only key. Returns the action that has lost it, if any.
    pub fn bind(&mut self, action: KeyAction, key: Key) -> Option<KeyAction> {
        let loser = self.action(key).filter(|&other| other != action);
        if let Some(loser) = loser {
            let rest = self.keys(loser).iter().copied().filter(|&other| other != key).collect();
            self.changed.insert(loser, rest);
        }
        self.changed.insert(action, vec![key]);
        loser
    }

    /// There are more skills than keys. So each on this panel that has none borrows that of one that is not on it.
    pub fn for_panel(&self, skills: &[Skill]) -> Self {
        let (mut bindings, offered) = (self.clone(), Vec::from_iter(skills.iter().copied().map(KeyAction::choosing)));
        let absent = Skill::ALL.map(KeyAction::choosing).into_iter().filter(|action| !offered.contains(action));
        let mut spare: Vec<Key> = absent.filter_map(|action| self.keys(action).first().copied()).collect();
        spare.sort_by_key(|key| (!(Key::Num1..=Key::Num9).contains(key), *key));
        spare.dedup();
        for (&action, key) in offered.iter().filter(|&&action| self.keys(action).is_empty()).zip(spare) {
            bindings.bind(action, key);
        }
        bindings
    }

    /// The actions whose keys went down since the last frame, in order.
    pub fn pressed(&self, context: &egui::Context) -> Vec<KeyAction> {
        let action_of = |event: &Event| match *event {
            Event::Key { key, pressed: true, repeat, modifiers, .. } if !is_shortcut(key, modifiers) => {
                self.action(key).filter(|action| !repeat || action.repeats())
            }
            _ => None,
        };
        if context.text_edit_focused() {
            return Vec::new();
        }
        context.input(|input| input.events.iter().filter_map(action_of).collect())
    }

    pub fn is_held(&self, context: &egui::Context, action: KeyAction) -> bool {
        !context.text_edit_focused() && context.input(|input| self.keys(action).iter().any(|&key| input.key_down(key)))
    }

    /// The action's keys as a player knows them: "F1 or H".
    pub fn label(&self, action: KeyAction) -> String {
        let labels = self.keys(action).iter().map(|&key| key_label(key));
        labels.reduce(|one, other| say!("keys-either", one = one, other = other)).unwrap_or_default()
    }

    pub fn tooltip(&self, action: KeyAction) -> String {
        let description = action.description();
        if self.keys(action).is_empty() { description } else { format!("{description}  [{}]", self.label(action)) }
    }

    /// Every key that does something, with what it does.
    pub fn all(&self) -> impl Iterator<Item = (Key, KeyAction)> {
        KeyAction::all().flat_map(|action| self.keys(action).iter().map(move |&key| (key, action)))
    }

    fn action(&self, key: Key) -> Option<KeyAction> {
        // A key that the player chose wins over another action's default.
        let holders = KeyAction::all().filter(|&action| self.keys(action).contains(&key));
        holders.max_by_key(|action| self.changed.contains_key(action))
    }
}

pub fn is_modifier(key: Key) -> bool {
    use Key::*;
    matches!(key, ShiftLeft | ShiftRight | ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight)
}

/// Whether it is one such as Ctrl+S, which no binding takes. Windows reports AltGr as Ctrl with Alt.
pub fn is_shortcut(key: Key, modifiers: Modifiers) -> bool {
    modifiers.command && !modifiers.alt && !is_modifier(key)
}

fn key_label(key: Key) -> String {
    match key {
        Key::ShiftLeft => say!("keys-left-shift"),
        Key::ShiftRight => say!("keys-right-shift"),
        Key::ControlLeft => say!("keys-left-ctrl"),
        Key::ControlRight => say!("keys-right-ctrl"),
        Key::AltLeft => say!("keys-left-alt"),
        Key::AltRight => say!("keys-right-alt"),
        Key::PageUp => say!("keys-page-up"),
        Key::PageDown => say!("keys-page-down"),
        Key::Home => say!("keys-home"),
        Key::End => say!("keys-end"),
        Key::Insert => say!("keys-insert"),
        Key::Delete => say!("keys-delete"),
        Key::Backspace => say!("keys-backspace"),
        Key::Enter => say!("keys-enter"),
        Key::Escape => say!("keys-escape"),
        Key::Space => say!("keys-space"),
        Key::Comma => say!("keys-comma"),
        Key::Period => say!("keys-period"),
        Key::ArrowLeft => say!("keys-left"),
        Key::ArrowRight => say!("keys-right"),
        Key::ArrowUp => say!("keys-up"),
        Key::ArrowDown => say!("keys-down"),
        Key::Minus => "-".into(),
        _ if key.symbol_or_name().is_ascii() => key.symbol_or_name().into(),
        _ => key.name().into(),
    }
}

impl From<Bindings> for Names {
    fn from(bindings: Bindings) -> Self {
        let names = |keys: Vec<Key>| keys.into_iter().map(|key| key.name().to_owned()).collect();
        bindings.changed.into_iter().map(|(action, keys)| (action.name().to_owned(), names(keys))).collect()
    }
}

impl TryFrom<Names> for Bindings {
    type Error = String;

    fn try_from(names: Names) -> Result<Self, String> {
        let key = |name: &String| {
            let known = Key::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name.trim()));
            known.or_else(|| Key::from_name(name.trim())).ok_or_else(|| format!("there is no key called {name:?}"))
        };
        let action = |name: &str| {
            KeyAction::all().find(|known| known.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
                let suggestion = nearest(name, KeyAction::all().map(KeyAction::name))
                    .map(|near| format!("; did you mean {near:?}?"));
                format!("there is no action called {name:?}{}", suggestion.unwrap_or_default())
            })
        };
        let changed =
            names.iter().map(|(name, keys)| Ok((action(name)?, keys.iter().map(key).collect::<Result<_, _>>()?)));
        Ok(Self { changed: changed.collect::<Result<_, String>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_does_its_own_action() {
        for action in KeyAction::all() {
            for &key in action.listing().default_keys {
                assert_eq!(Bindings::default().action(key), Some(action));
            }
        }
    }

    #[test]
    fn every_skill_on_a_panel_has_a_key_of_its_own() {
        for panel in Skill::ALL.windows(10) {
            let bindings = Bindings::default().for_panel(panel);
            for action in panel.iter().copied().map(KeyAction::choosing) {
                assert_eq!(bindings.action(bindings.keys(action)[0]), Some(action));
            }
        }
    }

    #[test]
    fn a_skill_with_no_key_borrows_the_first_number_that_the_panel_leaves_free() {
        let panel = [Skill::Slider, Skill::Climber, Skill::Builder, Skill::Cloner];
        let bindings = Bindings::default().for_panel(&panel);
        assert_eq!(panel.map(|skill| bindings.label(KeyAction::choosing(skill))), ["2", "1", "5", "3"]);
    }

    #[test]
    fn a_key_moves_to_its_new_action() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(KeyAction::Pause, Key::H), Some(KeyAction::Help));
        assert_eq!(bindings.tooltip(KeyAction::Pause), "Pause  [H]");
        assert_eq!(bindings.label(KeyAction::Help), "F1");
        assert_eq!(bindings.action(Key::Space), None);
        assert_eq!(Bindings::try_from(Names::from(bindings.clone())), Ok(bindings));
    }
}
