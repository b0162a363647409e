//! The buttons for time, aim and the replay.

use eframe::egui::{PointerButton, Rect, Ui};
use lemmus_engine::{Direction, Recording};
use lemmus_play::{Playthrough, SidePanel, Speed};
use lemmus_words::say;

use super::layout::{AID_BUTTONS, PlayLayout, REPLAY_BUTTONS, SPACING, TRANSPORT_BUTTONS};
use super::wish::{Wish, intent_of};
use crate::bindings::{Action, Bindings};
use crate::theme::icons::{self, Icon};
use crate::theme::{Button, widgets};

/// An action, its picture, and whether it is lit.
type Control = (Action, Icon, bool);

#[derive(Default)]
pub struct Controls {
    holds_rewind: bool,
    /// Where each button last showed.
    pub places: Vec<(Action, Rect)>,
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
        let groups: [(Rect, &[Control]); 4] = [
            (layout.menu, &[(Action::Menu, icons::MENU, false)]),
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
        control: Control,
        keys: &Bindings,
        playthrough: &Playthrough,
    ) -> Option<Action> {
        let (action, icon, is_lit) = control;
        let (mut name, mut tooltip) = (action.description(), keys.tooltip(action));
        if action == Action::Restart && !playthrough.restart_keeps_replay() {
            tooltip = tooltip.replace(&name, &say!("play-restart"));
            name = say!("play-restart");
        }
        let is_allowed = intent_of(action, playthrough.game()).is_none_or(|intent| playthrough.allows(intent));
        let button = Button::icon(icon, name).unfocusable().selected(is_lit).enabled(is_allowed);
        let button = if action.repeats() || action == Action::Rewind { button.holdable() } else { button };
        let response = widgets::tip(button.at(ui, rect), tooltip);
        let is_pressed = if action == Action::Rewind {
            // Only a pointer can hold it.
            if response.clicked() && !response.clicked_by(PointerButton::Primary) {
                return Some(Action::SecondBack);
            }
            let held_before = std::mem::replace(&mut self.holds_rewind, response.is_pointer_button_down_on());
            held_before != self.holds_rewind
        } else if action.repeats() {
            widgets::fires(&response)
        } else {
            response.clicked()
        };
        is_pressed.then_some(action)
    }
}

fn transport(playthrough: &Playthrough) -> [Control; TRANSPORT_BUTTONS] {
    let is_paused = playthrough.session().is_paused();
    let speed = if is_paused { Speed::Normal } else { playthrough.session().speed() };
    [
        (Action::Restart, icons::RESTART, false),
        (Action::LastAssignment, icons::UNDO, false),
        (Action::Rewind, icons::REWIND, speed == Speed::Rewind),
        (Action::StepBack, icons::STEP_BACK, false),
        (Action::Pause, if is_paused { icons::PLAY } else { icons::PAUSE }, is_paused),
        (Action::StepForward, icons::STEP_FORWARD, false),
        // One button goes through the speeds.
        match speed {
            Speed::Fast => (Action::Turbo, icons::FAST, true),
            Speed::Turbo => (Action::Turbo, icons::TURBO, true),
            _ => (Action::Fast, icons::FAST, false),
        },
    ]
}

fn aids(playthrough: &Playthrough, chat: Option<bool>) -> [Control; AID_BUTTONS] {
    let aim = playthrough.hand().aim();
    [
        (Action::FaceLeft, icons::LEFT, aim.facing == Some(Direction::Left)),
        // One button goes through the two ways to pass over others. The second is of use once some have abilities.
        if aim.unskilled_only {
            (Action::UnskilledOnly, icons::UNSKILLED, true)
        } else if aim.walkers_only && playthrough.game().lemmings_in_play().any(|it| !it.abilities.is_empty()) {
            (Action::UnskilledOnly, icons::WALKER, true)
        } else {
            (Action::WalkersOnly, icons::WALKER, aim.walkers_only)
        },
        (Action::FaceRight, icons::RIGHT, aim.facing == Some(Direction::Right)),
        (Action::Ruler, icons::RULER, playthrough.shows_ruler()),
        (Action::Physics, icons::EYE, playthrough.shows_physics()),
        chat.map_or((Action::Hint, icons::BULB, playthrough.tip().is_some()), |is_open| {
            (Action::Chat, icons::SPEECH, is_open)
        }),
    ]
}

fn replay(playthrough: &Playthrough) -> [Control; REPLAY_BUTTONS] {
    [
        (Action::Insert, icons::INSERT, playthrough.session().recording == Recording::Insert),
        (Action::ReplayList, icons::LIST, playthrough.panel() == Some(SidePanel::ReplayList)),
        (Action::Inspector, icons::LENS, playthrough.is_inspecting()),
    ]
}
