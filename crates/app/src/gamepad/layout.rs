//! What each button of a gamepad does in play. The help reads this, so it is always true.

use lemmus_words::say;

use crate::bindings::Action;
use crate::platform::PadButton;

/// While this is held, the others have their second meaning.
pub const SHIFT: PadButton = PadButton::Y;

/// A button, its meaning, and its second meaning.
const LAYOUT: [(PadButton, Action, Action); 14] = [
    (PadButton::A, Action::Assign, Action::TakeOver),
    (PadButton::B, Action::LastAssignment, Action::Hint),
    (PadButton::X, Action::Pause, Action::Nuke),
    (PadButton::LeftBumper, Action::PreviousSkill, Action::FaceLeft),
    (PadButton::RightBumper, Action::NextSkill, Action::FaceRight),
    (PadButton::LeftTrigger, Action::Rewind, Action::Slow),
    (PadButton::RightTrigger, Action::Fast, Action::Turbo),
    (PadButton::Start, Action::Menu, Action::Restart),
    (PadButton::LeftStick, Action::ZoomOut, Action::Ruler),
    (PadButton::RightStick, Action::ZoomIn, Action::Physics),
    (PadButton::Left, Action::PreviousLemming, Action::StepBack),
    (PadButton::Right, Action::NextLemming, Action::StepForward),
    (PadButton::Up, Action::RateUp, Action::RateMost),
    (PadButton::Down, Action::RateDown, Action::RateLeast),
];

pub fn action_of(button: PadButton, is_shifted: bool) -> Option<Action> {
    LAYOUT.iter().find(|row| row.0 == button).map(|&(_, first, second)| if is_shifted { second } else { first })
}

/// The buttons for an action, as a player knows them: "A", or "Y + X".
pub fn label(action: Action) -> Option<String> {
    let &(button, first, _) = LAYOUT.iter().find(|row| row.1 == action || row.2 == action)?;
    Some(if first == action { name(button) } else { format!("{} + {}", name(SHIFT), name(button)) })
}

fn name(button: PadButton) -> String {
    match button {
        PadButton::A => "A".into(),
        PadButton::B => "B".into(),
        PadButton::X => "X".into(),
        PadButton::Y => "Y".into(),
        PadButton::LeftBumper => "LB".into(),
        PadButton::RightBumper => "RB".into(),
        PadButton::LeftTrigger => "LT".into(),
        PadButton::RightTrigger => "RT".into(),
        PadButton::Select => "Select".into(),
        PadButton::Start => "Start".into(),
        PadButton::LeftStick => "L3".into(),
        PadButton::RightStick => "R3".into(),
        PadButton::Up => say!("keys-up"),
        PadButton::Down => say!("keys-down"),
        PadButton::Left => say!("keys-left"),
        PadButton::Right => say!("keys-right"),
    }
}
