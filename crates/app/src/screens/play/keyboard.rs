//! What the keys say during play.

use eframe::egui::{self, Vec2, vec2};
use lemmus_engine::Direction;
use lemmus_play::Intent;

use crate::bindings::{Action, Bindings};

/// What lies over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayDialog {
    Menu,
    Result,
}

/// The actions whose keys went down, and which mean something with this dialog open.
pub fn pressed(context: &egui::Context, keys: &Bindings, dialog: Option<PlayDialog>) -> Vec<Action> {
    let mut actions = keys.pressed(context);
    actions.retain(|action| match dialog {
        // These keys work while they are held; only their buttons latch.
        None => !matches!(action, Action::FaceLeft | Action::FaceRight | Action::WalkersOnly | Action::UnskilledOnly),
        Some(PlayDialog::Menu) => matches!(action, Action::Menu | Action::Help),
        Some(PlayDialog::Result) => {
            action.winds_back() || matches!(action, Action::Menu | Action::Hint | Action::Inspector)
        }
    });
    actions
}

pub fn narrowing(context: &egui::Context, keys: &Bindings) -> Intent {
    let facing = match (keys.is_held(context, Action::FaceLeft), keys.is_held(context, Action::FaceRight)) {
        (true, false) => Some(Direction::Left),
        (false, true) => Some(Direction::Right),
        _ => None,
    };
    let [walkers_only, unskilled_only] =
        [Action::WalkersOnly, Action::UnskilledOnly].map(|it| keys.is_held(context, it));
    Intent::Narrow { facing, walkers_only, unskilled_only }
}

/// Each part is -1, 0 or 1.
pub fn scrolling(context: &egui::Context, keys: &Bindings) -> Vec2 {
    let axis = |less, more| f32::from(keys.is_held(context, more)) - f32::from(keys.is_held(context, less));
    vec2(axis(Action::ScrollLeft, Action::ScrollRight), axis(Action::ScrollUp, Action::ScrollDown))
}
