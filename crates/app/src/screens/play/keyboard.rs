//! What the keys and a gamepad's buttons say during play.

use eframe::egui::{self, Vec2, vec2};
use lemmus_engine::{Direction, Skill};
use lemmus_play::{Intent, Playthrough};

use crate::bindings::{Bindings, KeyAction};
use crate::gamepad::PadInput;

/// What lies over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayDialog {
    Menu,
    Result,
}

/// The actions whose keys went down, and which mean something with this dialog open.
pub fn pressed(context: &egui::Context, keys: &Bindings, dialog: Option<PlayDialog>) -> Vec<KeyAction> {
    let mut actions = keys.pressed(context);
    // These keys work while they are held; only their buttons latch.
    actions.retain(|it| {
        !matches!(it, KeyAction::FaceLeft | KeyAction::FaceRight | KeyAction::WalkersOnly | KeyAction::UnskilledOnly)
    });
    actions.extend(PadInput::of(context).pressed);
    actions.retain(|action| match dialog {
        None => true,
        Some(PlayDialog::Menu) => matches!(action, KeyAction::Menu | KeyAction::Help),
        Some(PlayDialog::Result) => {
            action.winds_back() || matches!(action, KeyAction::Menu | KeyAction::Hint | KeyAction::Inspector)
        }
    });
    actions
}

pub fn narrowing(context: &egui::Context, keys: &Bindings) -> Intent {
    let facing = match (keys.is_held(context, KeyAction::FaceLeft), keys.is_held(context, KeyAction::FaceRight)) {
        (true, false) => Some(Direction::Left),
        (false, true) => Some(Direction::Right),
        _ => None,
    };
    let [walkers_only, unskilled_only] =
        [KeyAction::WalkersOnly, KeyAction::UnskilledOnly].map(|it| keys.is_held(context, it));
    Intent::Narrow { facing, walkers_only, unskilled_only }
}

pub fn holds_rewind(context: &egui::Context, keys: &Bindings) -> bool {
    keys.is_held(context, KeyAction::Rewind) || PadInput::of(context).held.contains(&KeyAction::Rewind)
}

/// The skill beside that in hand, going round. Those that are used up are passed over.
pub fn skill_beside(playthrough: &Playthrough, is_next: bool) -> Option<Skill> {
    let panel = playthrough.game().panel_of(playthrough.session().team());
    let mut skills = panel.skills().to_vec();
    if !is_next {
        skills.reverse();
    }
    let held = skills.iter().position(|&skill| Some(skill) == playthrough.hand().aim().skill);
    skills.rotate_left(held.map_or(0, |place| place + 1));
    skills.into_iter().find(|&skill| !panel.stock(skill).is_empty())
}

/// Each part is from -1 to 1.
pub fn scrolling(context: &egui::Context, keys: &Bindings) -> Vec2 {
    let axis = |less, more| f32::from(keys.is_held(context, more)) - f32::from(keys.is_held(context, less));
    vec2(axis(KeyAction::ScrollLeft, KeyAction::ScrollRight), axis(KeyAction::ScrollUp, KeyAction::ScrollDown))
        + PadInput::of(context).scroll
}
