//! What each button of a gamepad does in play. The help reads this, so it is always true.

use lemmus_words::say;

use crate::bindings::KeyAction;
use crate::platform::PadButton;

/// While this is held, the others have their second meaning.
pub const SHIFT: PadButton = PadButton::Y;

/// A button, its meaning, and its second meaning.
const LAYOUT: [(PadButton, KeyAction, KeyAction); 14] = [
    (PadButton::A, KeyAction::Assign, KeyAction::TakeOver),
    (PadButton::B, KeyAction::LastAssignment, KeyAction::Hint),
    (PadButton::X, KeyAction::Pause, KeyAction::Nuke),
    (PadButton::LeftBumper, KeyAction::PreviousSkill, KeyAction::FaceLeft),
    (PadButton::RightBumper, KeyAction::NextSkill, KeyAction::FaceRight),
    (PadButton::LeftTrigger, KeyAction::Rewind, KeyAction::Slow),
    (PadButton::RightTrigger, KeyAction::Fast, KeyAction::Turbo),
    (PadButton::Start, KeyAction::Menu, KeyAction::Restart),
    (PadButton::LeftStick, KeyAction::ZoomOut, KeyAction::Ruler),
    (PadButton::RightStick, KeyAction::ZoomIn, KeyAction::Physics),
    (PadButton::Left, KeyAction::PreviousLemming, KeyAction::StepBack),
    (PadButton::Right, KeyAction::NextLemming, KeyAction::StepForward),
    (PadButton::Up, KeyAction::RateUp, KeyAction::RateMost),
    (PadButton::Down, KeyAction::RateDown, KeyAction::RateLeast),
];

pub fn action_of(button: PadButton, is_shifted: bool) -> Option<KeyAction> {
    LAYOUT.iter().find(|row| row.0 == button).map(|&(_, first, second)| if is_shifted { second } else { first })
}

/// The buttons for an action, as a player knows them: "A", or "Y + X".
pub fn label(action: KeyAction) -> Option<String> {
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
