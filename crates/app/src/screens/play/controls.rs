//! The buttons for time, aim and the replay.

use eframe::egui::{Rect, Ui};
use lemmus_engine::{Direction, Recording};

use super::layout::{AID_BUTTONS, Layout, REPLAY_BUTTONS, SPACING, TRANSPORT_BUTTONS};
use super::{Play, Side};
use crate::Shell;
use crate::bindings::Action;
use crate::play::{Aim, Speed};
use crate::theme::icons::{self, Icon};
use crate::theme::{Button, widgets};

/// An action, its picture, and whether it is lit.
type Control = (Action, Icon, bool);

impl Play {
    pub(super) fn show_controls(&mut self, ui: &Ui, shell: &Shell, layout: &Layout, aim: Aim) -> Vec<Action> {
        let replay: [Control; REPLAY_BUTTONS] = [
            (Action::Insert, icons::INSERT, self.session.recording == Recording::Insert),
            (Action::ReplayList, icons::LIST, self.side == Some(Side::ReplayList)),
            (Action::Inspector, icons::LENS, self.is_inspecting()),
        ];
        let groups: [(Rect, &[Control]); 4] = [
            (layout.menu, &[(Action::Menu, icons::MENU, false)]),
            (layout.aids, &self.aids(aim)),
            (layout.transport, &self.transport()),
            (layout.replay_buttons, &replay),
        ];
        let mut actions = Vec::new();
        for (area, controls) in groups.into_iter().filter(|(area, _)| area.is_positive()) {
            for (rect, &(action, icon, is_lit)) in widgets::cells(area, controls.len(), 1, SPACING).zip(controls) {
                let button = Button::icon(icon, action.listing().description).unfocusable().selected(is_lit);
                let response = button.enabled(self.allows(action, shell)).at(ui, rect);
                let response = response.on_hover_text(shell.settings.value.keys.tooltip(action));
                let is_pressed = if action == Action::Rewind {
                    let was_pressed =
                        std::mem::replace(&mut self.is_rewind_pressed, response.is_pointer_button_down_on());
                    was_pressed != self.is_rewind_pressed
                } else if action.repeats() {
                    widgets::fires(&response)
                } else {
                    response.clicked()
                };
                actions.extend(is_pressed.then_some(action));
            }
        }
        actions
    }

    fn transport(&self) -> [Control; TRANSPORT_BUTTONS] {
        let is_paused = self.session.is_paused();
        let speed = if is_paused { Speed::Normal } else { self.session.speed() };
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

    fn aids(&self, aim: Aim) -> [Control; AID_BUTTONS] {
        [
            (Action::FaceLeft, icons::LEFT, aim.facing == Some(Direction::Left)),
            (Action::WalkersOnly, icons::WALKER, aim.walkers_only),
            (Action::FaceRight, icons::RIGHT, aim.facing == Some(Direction::Right)),
            (Action::Ruler, icons::RULER, self.field.shows_ruler),
            (Action::Physics, icons::EYE, self.field.shows_physics),
            (Action::Hint, icons::BULB, self.hinting.is_some()),
        ]
    }
}
