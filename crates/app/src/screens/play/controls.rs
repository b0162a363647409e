//! The buttons for time, aim and the replay.

use eframe::egui::{PointerButton, Rect, Ui};
use lemmus_engine::{Direction, Recording};
use lemmus_play::{Playthrough, SidePanel, Speed};
use lemmus_words::say;

use super::layout::{AID_BUTTONS, PlayLayout, REPLAY_BUTTONS, SPACING, TRANSPORT_BUTTONS};
use super::wish::{Wish, intent_of};
use crate::bindings::{Bindings, KeyAction};
use crate::theme::icons::{self, Icon};
use crate::theme::{Button, widgets};

/// An action, its picture, and whether it is lit.
type ActionButton = (KeyAction, Icon, bool);

#[derive(Default)]
pub struct Controls {
    holds_rewind: bool,
    /// Where each button last showed.
    pub places: Vec<(KeyAction, Rect)>,
}

impl Controls {
    pub fn holds_rewind(&self) -> bool {
        self.holds_rewind
    }

    /// `chat` says whether the chat is open, if there is one.
    pub fn show(
        &mut self,
        ui: &Ui,
        layout: &PlayLayout,
        keys: &Bindings,
        playthrough: &Playthrough,
        chat: Option<bool>,
    ) -> Vec<Wish> {
        let groups: [(Rect, &[ActionButton]); 4] = [
            (layout.menu, &[(KeyAction::Menu, icons::MENU, false)]),
            (layout.aids, &aids(playthrough, chat)),
            (layout.transport, &transport(playthrough)),
            (layout.replay_buttons, &replay(playthrough)),
        ];
        let mut wishes = Vec::new();
        self.places.clear();
        for (area, controls) in groups.into_iter().filter(|(area, _)| area.is_positive()) {
            for (rect, &control) in widgets::cells(area, controls.len(), 1, SPACING).zip(controls) {
                self.places.push((control.0, rect));
                wishes.extend(self.show_one(ui, rect, control, keys, playthrough).map(Wish::Action));
            }
        }
        wishes
    }

    /// Returns what it is to do, if it was pressed.
    fn show_one(
        &mut self,
        ui: &Ui,
        rect: Rect,
        control: ActionButton,
        keys: &Bindings,
        playthrough: &Playthrough,
    ) -> Option<KeyAction> {
        let (action, icon, is_lit) = control;
        let (mut name, mut tooltip) = (action.description(), keys.tooltip(action));
        if action == KeyAction::Restart && !playthrough.restart_keeps_replay() {
            tooltip = tooltip.replace(&name, &say!("play-restart"));
            name = say!("play-restart");
        }
        let is_allowed = intent_of(action, playthrough.game()).is_none_or(|intent| playthrough.allows(intent));
        let button = Button::icon(icon, name).unfocusable().selected(is_lit).enabled(is_allowed);
        let button = button.holdable(action.repeats() || action == KeyAction::Rewind);
        let response = widgets::tip(button.at(ui, rect), tooltip);
        let is_pressed = if action == KeyAction::Rewind {
            // Only a pointer can hold it.
            if response.clicked() && !response.clicked_by(PointerButton::Primary) {
                return Some(KeyAction::SecondBack);
            }
            let held_before = std::mem::replace(&mut self.holds_rewind, response.is_pointer_button_down_on());
            held_before != self.holds_rewind
        } else {
            widgets::fires(&response)
        };
        is_pressed.then_some(action)
    }
}

fn transport(playthrough: &Playthrough) -> [ActionButton; TRANSPORT_BUTTONS] {
    let is_paused = playthrough.session().is_paused();
    let speed = if is_paused { Speed::Normal } else { playthrough.session().speed() };
    [
        (KeyAction::Restart, icons::RESTART, false),
        (KeyAction::LastAssignment, icons::UNDO, false),
        (KeyAction::Rewind, icons::REWIND, speed == Speed::Rewind),
        (KeyAction::StepBack, icons::STEP_BACK, false),
        (KeyAction::Pause, if is_paused { icons::PLAY } else { icons::PAUSE }, is_paused),
        (KeyAction::StepForward, icons::STEP_FORWARD, false),
        // One button goes through the speeds.
        match speed {
            Speed::Fast => (KeyAction::Turbo, icons::FAST, true),
            Speed::Turbo => (KeyAction::Turbo, icons::TURBO, true),
            _ => (KeyAction::Fast, icons::FAST, false),
        },
    ]
}

fn aids(playthrough: &Playthrough, chat: Option<bool>) -> [ActionButton; AID_BUTTONS] {
    let aim = playthrough.hand().aim();
    [
        (KeyAction::FaceLeft, icons::LEFT, aim.facing == Some(Direction::Left)),
        // One button goes through the two ways to pass over others. The second is of use once some have abilities.
        if aim.unskilled_only {
            (KeyAction::UnskilledOnly, icons::UNSKILLED, true)
        } else if aim.walkers_only && playthrough.game().lemmings_in_play().any(|it| !it.abilities.is_empty()) {
            (KeyAction::UnskilledOnly, icons::WALKER, true)
        } else {
            (KeyAction::WalkersOnly, icons::WALKER, aim.walkers_only)
        },
        (KeyAction::FaceRight, icons::RIGHT, aim.facing == Some(Direction::Right)),
        (KeyAction::Ruler, icons::RULER, playthrough.shows_ruler()),
        (KeyAction::Physics, icons::EYE, playthrough.shows_physics()),
        chat.map_or((KeyAction::Hint, icons::BULB, playthrough.tip().is_some()), |is_open| {
            (KeyAction::Chat, icons::SPEECH, is_open)
        }),
    ]
}

fn replay(playthrough: &Playthrough) -> [ActionButton; REPLAY_BUTTONS] {
    [
        (KeyAction::Insert, icons::INSERT, playthrough.session().recording == Recording::Insert),
        (KeyAction::ReplayList, icons::LIST, playthrough.panel() == Some(SidePanel::ReplayList)),
        (KeyAction::Inspector, icons::LENS, playthrough.is_inspecting()),
    ]
}
