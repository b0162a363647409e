//! What the parts of the play screen ask of it. They only draw; the screen makes the changes.

use lemmus_engine::{Direction, Game};
use lemmus_play::hint::HintStep;
use lemmus_play::lab::{Switch, Until};
use lemmus_play::{Intent, SidePanel, Speed};

use crate::bindings::KeyAction;
use crate::screen::Route;

pub enum Wish {
    /// What a key does, or the button that stands for it.
    Action(KeyAction),
    Intent(Intent),
    /// Closes the dialog too.
    Resume(Intent),
    CloseDialog,
    /// Winds on, and shows the result.
    Finish,
    Throw(Switch),
    NextLesson,
    /// After a game's last level, this leaves.
    NextLevel,
    CopyLink,
    SaveReplay,
    SaveVideo,
    /// Lets the solver look for a better win.
    Improve,
    Edit,
    /// Against bots.
    Rematch,
    WatchAgain,
    Open(Route),
    Leave,
}

/// `None` for an action that only concerns the screen.
pub fn intent_of(action: KeyAction, game: &Game) -> Option<Intent> {
    Some(match action {
        KeyAction::Skill(_) => {
            Intent::TakeUp(game.panel().skills().iter().copied().find(|&skill| KeyAction::choosing(skill) == action)?)
        }
        KeyAction::RateDown => Intent::ChangeRate(-1),
        KeyAction::RateUp => Intent::ChangeRate(1),
        KeyAction::RateLeast => Intent::ChangeRate(i8::MIN),
        KeyAction::RateMost => Intent::ChangeRate(i8::MAX),
        KeyAction::Nuke => Intent::Nuke,
        KeyAction::Pause => Intent::TogglePause,
        KeyAction::Slow => Intent::ToggleSpeed(Speed::Slow),
        KeyAction::Fast => Intent::ToggleSpeed(Speed::Fast),
        KeyAction::Turbo => Intent::ToggleSpeed(Speed::Turbo),
        KeyAction::StepBack => Intent::StepBack,
        KeyAction::StepForward => Intent::StepForward,
        KeyAction::SecondBack => Intent::JumpSeconds(-1),
        KeyAction::SecondForward => Intent::JumpSeconds(1),
        KeyAction::LeapBack => Intent::JumpSeconds(-10),
        KeyAction::LeapForward => Intent::JumpSeconds(10),
        KeyAction::Rewind => Intent::HoldRewind(true),
        KeyAction::LastAssignment => Intent::GoToLastAssignment,
        KeyAction::Restart => Intent::Restart,
        KeyAction::TakeOver => Intent::TakeOver,
        KeyAction::Insert => Intent::ToggleInsert,
        KeyAction::ReplayList => Intent::TogglePanel(SidePanel::ReplayList),
        KeyAction::DeleteLast => Intent::DeleteLast,
        KeyAction::Earlier => Intent::ShiftLast(-1),
        KeyAction::Later => Intent::ShiftLast(1),
        KeyAction::FaceLeft => Intent::ToggleFacing(Direction::Left),
        KeyAction::FaceRight => Intent::ToggleFacing(Direction::Right),
        KeyAction::WalkersOnly => Intent::ToggleWalkersOnly,
        KeyAction::UnskilledOnly => Intent::ToggleUnskilledOnly,
        KeyAction::PreviousLemming => Intent::Mark(Direction::Left),
        KeyAction::NextLemming => Intent::Mark(Direction::Right),
        KeyAction::Assign => Intent::Assign,
        KeyAction::Ruler => Intent::ToggleRuler,
        KeyAction::Hint => Intent::Hint,
        KeyAction::WatchHint => Intent::HintStep(HintStep::Watch),
        KeyAction::Physics => Intent::TogglePhysics,
        KeyAction::Inspector => Intent::TogglePanel(SidePanel::Inspector),
        KeyAction::PreviousTurn => Intent::PreviousTurn,
        KeyAction::NextTurn => Intent::NextTurn,
        KeyAction::UntilChange => Intent::RunUntil(Until::ItChanges),
        KeyAction::UntilDeath => Intent::RunUntil(Until::AnyoneDies),
        KeyAction::ScrollLeft | KeyAction::ScrollRight | KeyAction::ScrollUp | KeyAction::ScrollDown => return None,
        KeyAction::Chat | KeyAction::PreviousSkill | KeyAction::NextSkill => return None,
        KeyAction::ZoomIn
        | KeyAction::ZoomOut
        | KeyAction::Menu
        | KeyAction::Help
        | KeyAction::Mute
        | KeyAction::FullScreen => {
            return None;
        }
    })
}
