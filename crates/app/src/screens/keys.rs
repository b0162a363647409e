//! The help, which is also where keys are changed: it shows the real bindings.

use eframe::egui::{Event, FocusDirection, Key, Ui, vec2};
use lemmus_words::say;
use strum::IntoEnumIterator;

use crate::bindings::{Bindings, KeyAction, KeyGroup, is_modifier, is_shortcut};
use crate::last_input::{InputKind, last_input};
use crate::screen::{Go, Screen, Whereabouts};
use crate::theme::{Button, GAP, GOLD, PANEL, Page, SMALL, TEXT, widgets};
use crate::{Shell, gamepad};

const COLUMN_WIDTH: f32 = 390.0;
const MOST_COLUMNS: usize = 3;
const SWITCH_WIDTH: f32 = 100.0;

#[derive(Default)]
pub struct Keys {
    /// The action that the next key will be bound to.
    listening: Option<KeyAction>,
    /// A key such as Shift that has gone down meanwhile. It is bound only if it comes up with no other key pressed.
    modifier: Option<Key>,
    /// Its buttons in place of the keys. At first this goes by what the player holds.
    shows_gamepad: Option<bool>,
}

impl Screen for Keys {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        self.listen(ui, shell);
        let has_gamepad = shell.platform.gamepad.is_some();
        let page = Page::leaving_room(ui, say!("keys-heading"), 1240.0, SWITCH_WIDTH + GAP);
        let shows_gamepad = self.shows_gamepad.get_or_insert(last_input(ui.ctx()) == InputKind::Gamepad);
        if has_gamepad {
            let button = Button::new(say!("keys-gamepad")).small().selected(*shows_gamepad);
            *shows_gamepad ^= button.at(ui, page.corner(SWITCH_WIDTH)).clicked();
        }
        let (shows_gamepad, bindings) = (*shows_gamepad, &mut shell.settings.value.keys);
        let count = ((page.body.width() / COLUMN_WIDTH) as usize).clamp(1, MOST_COLUMNS);
        widgets::list(ui, shell.notices.room_above(page.body), ("keys", shows_gamepad), |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0 * GAP, GAP / 2.0);
            ui.columns(count, |columns| show_guide(columns, shows_gamepad));
            ui.add_space(GAP);
            ui.columns(count, |columns| self.show_groups(columns, bindings, shows_gamepad));
            if shows_gamepad {
                return;
            }
            widgets::note(ui, say!("keys-how-to-change"));
            if Button::new(say!("keys-restore")).small().destructive().fitted(ui).clicked() {
                *bindings = Bindings::default();
            }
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

fn show_guide(columns: &mut [Ui], is_for_gamepad: bool) {
    let game = (say!("keys-guide-game"), say!("keys-guide-game-text"));
    let guide = if is_for_gamepad {
        let play = (say!("keys-guide-pad-play"), say!("keys-guide-pad-play-text"));
        [game, play, (say!("keys-guide-pad-menus"), say!("keys-guide-pad-menus-text"))]
    } else {
        let mouse = (say!("keys-guide-mouse"), say!("keys-guide-mouse-text"));
        [game, mouse, (say!("keys-guide-touch"), say!("keys-guide-touch-text"))]
    };
    for (index, (heading, words)) in guide.into_iter().enumerate() {
        columns[index % columns.len()].vertical(|ui| {
            widgets::heading(ui, heading);
            widgets::text(ui, words, SMALL, TEXT);
        });
    }
}

/// Returns whether it was pressed.
fn show_row(ui: &mut Ui, action: KeyAction, keys: String, is_listening: bool) -> bool {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), if widgets::is_narrow(ui) { 38.0 } else { 34.0 }));
    let wants_focus = action == KeyAction::Pause && widgets::is_pressed(ui, Key::ArrowDown);
    let button = Button::new(action.description()).detail(keys).small().focused_at_first(wants_focus);
    button.colour(if is_listening { GOLD } else { PANEL }).show(ui, id, rect).clicked()
}

impl Keys {
    /// Each group goes in the column that is shortest so far.
    fn show_groups(&mut self, columns: &mut [Ui], bindings: &Bindings, is_for_gamepad: bool) {
        for group in KeyGroup::iter() {
            let Some(ui) = columns.iter_mut().min_by_key(|ui| ui.cursor().top() as i32) else { return };
            ui.vertical(|ui| {
                widgets::heading(ui, group.heading());
                for action in KeyAction::all().filter(|action| action.listing().group == group) {
                    if !is_for_gamepad {
                        self.show_keys(ui, action, bindings);
                    } else if let Some(buttons) = gamepad::label(action) {
                        show_row(ui, action, buttons, false);
                    }
                }
                ui.add_space(GAP);
            });
        }
    }

    fn show_keys(&mut self, ui: &mut Ui, action: KeyAction, bindings: &Bindings) {
        let is_listening = self.listening == Some(action);
        let keys = match bindings.label(action) {
            _ if is_listening => say!("keys-press-a-key"),
            keys if keys.is_empty() && matches!(action, KeyAction::Skill(_)) => say!("keys-as-its-button-says"),
            keys if keys.is_empty() => say!("keys-none"),
            keys => keys,
        };
        if show_row(ui, action, keys, is_listening) {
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
                    shell.notices.warn(say!("keys-no-shortcuts"));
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
        // A gamepad's buttons come as keys too.
        if key == Key::Escape && action != KeyAction::Menu || last_input(ui.ctx()) == InputKind::Gamepad {
            return;
        }
        if let Some(loser) = shell.settings.value.keys.bind(action, key) {
            shell.notices.tell(say!("keys-moved", action = loser.description()));
        }
    }
}
