//! The help, which is also where keys are changed: it shows the real bindings.

use eframe::egui::{Event, FocusDirection, Key, Ui, vec2};
use strum::IntoEnumIterator;

use crate::Shell;
use crate::bindings::{Action, Bindings, Group, is_modifier, is_shortcut};
use crate::screen::{Go, Screen, Whereabouts};
use crate::theme::widgets::{self, Page};
use crate::theme::{BODY, Button, FAINT, GAP, GOLD, PANEL, SMALL, TEXT};

const COLUMN_WIDTH: f32 = 390.0;
const GUIDE: [(&str, &str); 3] = [
    (
        "The game",
        "Lemmings walk until something stops them. Pick a skill, give it to one of them, and get enough to the exit. \
         A mistake costs nothing: wind back and try something else.",
    ),
    (
        "Mouse",
        "Point at a lemming to see what the skill would do, and click to give it. Drag to scroll, and turn the wheel \
         to zoom. The right button picks walkers only. A click on nothing takes over from a replay.",
    ),
    (
        "Touch",
        "Tap near a lemming to give it the skill, or rest a finger there first to see what it would do. Drag to \
         scroll, and pinch to zoom. It is easiest while paused.",
    ),
];

#[derive(Default)]
pub struct Keys {
    /// The action that the next key will be bound to.
    listening: Option<Action>,
    /// A key such as Shift that has gone down meanwhile. It is bound only if it comes up with no other key pressed.
    modifier: Option<Key>,
}

impl Screen for Keys {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        self.listen(ui, shell);
        let page = Page::show(ui, "Help and keys", 1240.0);
        let bindings = &mut shell.settings.value.keys;
        let count = ((page.body.width() / COLUMN_WIDTH) as usize).clamp(1, GUIDE.len());
        widgets::within(ui, shell.notices.room_above(page.body), |ui| {
            widgets::scrolling("keys").show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(2.0 * GAP, GAP / 2.0);
                ui.columns(count, |columns| {
                    for (index, (heading, words)) in GUIDE.into_iter().enumerate() {
                        columns[index % count].vertical(|ui| {
                            widgets::text(ui, heading, BODY, GOLD);
                            widgets::text(ui, words, SMALL, TEXT);
                        });
                    }
                });
                ui.add_space(GAP);
                ui.columns(count, |columns| self.show_groups(columns, bindings));
                ui.add_space(GAP);
                widgets::text(ui, "To change a key, choose its row and press the new one.", SMALL, FAINT);
                if Button::new("Restore the usual keys").small().destructive().fitted(ui).clicked() {
                    *bindings = Bindings::default();
                }
            })
        });
        page.wants_back.then_some(Go::Back)
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Help)
    }

    fn takes_every_key(&self) -> bool {
        self.listening.is_some()
    }
}

impl Keys {
    /// Each group goes in the column that is shortest so far.
    fn show_groups(&mut self, columns: &mut [Ui], bindings: &Bindings) {
        for group in Group::iter() {
            let Some(ui) = columns.iter_mut().min_by_key(|ui| ui.cursor().top() as i32) else { return };
            widgets::text(ui, group.to_string(), BODY, GOLD);
            for action in Action::all().filter(|action| action.listing().group == group) {
                self.show_row(ui, action, bindings);
            }
            ui.add_space(GAP);
        }
    }

    fn show_row(&mut self, ui: &mut Ui, action: Action, bindings: &Bindings) {
        let is_listening = self.listening == Some(action);
        let keys = match bindings.label(action) {
            _ if is_listening => "Press a key".into(),
            keys if keys.is_empty() && matches!(action, Action::Skill(_)) => "As its button says".into(),
            keys if keys.is_empty() => "No key".into(),
            keys => keys,
        };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
        let wants_focus = action == Action::Pause && ui.input(|input| input.key_pressed(Key::ArrowDown));
        let button = Button::new(action.listing().description).detail(&keys).small().focused_at_first(wants_focus);
        let response = button.colour(if is_listening { GOLD } else { PANEL }).show(ui, id, rect);

        if response.clicked() {
            self.listening = Some(action).filter(|_| !is_listening);
        }
    }

    fn chosen_key(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Key> {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Key { key, pressed: false, .. } if self.modifier == Some(key) => return Some(key),
                Event::Key { pressed: false, .. } | Event::Key { repeat: true, .. } => {}
                Event::Key { key, .. } if is_modifier(key) => self.modifier = Some(key),
                Event::Key { key, modifiers, .. } if !is_shortcut(key, modifiers) => return Some(key),
                Event::Key { .. } | Event::Copy | Event::Cut | Event::Paste(_) => {
                    self.modifier = None;
                    shell.notices.warn("A shortcut of two keys cannot be chosen. Press one key by itself.");
                }
                _ => {}
            }
        }
        None
    }

    fn listen(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(action) = self.listening else { return };
        let Some(key) = self.chosen_key(ui, shell) else { return };
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        (self.listening, self.modifier) = (None, None);
        if key == Key::Escape && action != Action::Menu {
            return;
        }
        if let Some(loser) = shell.settings.value.keys.bind(action, key) {
            shell.notices.tell(format!("That key no longer means \"{}\".", loser.listing().description));
        }
    }
}
