//! What the parts of the play screen ask of it. They only draw; the screen makes the changes.

use lemmus_engine::{Direction, Game};
use lemmus_play::hint::HintStep;
use lemmus_play::lab::{Switch, Until};
use lemmus_play::{Intent, SidePanel, Speed};

use crate::bindings::Action;
use crate::screen::Go;

pub enum Wish {
    /// What a key does, or the button that stands for it.
    Action(Action),
    Intent(Intent),
    CloseDialog,
    /// Winds on, and shows the result.
    Finish,
    Throw(Switch),
    NextLesson,
    Go(Go),
}

/// `None` for an action that only concerns the screen.
pub fn intent_of(action: Action, game: &Game) -> Option<Intent> {
    Some(match action {
        Action::Skill(_) => {
            Intent::TakeUp(game.panel().skills().iter().copied().find(|&skill| Action::choosing(skill) == action)?)
        }
        Action::RateDown => Intent::ChangeRate(-1),
        Action::RateUp => Intent::ChangeRate(1),
        Action::RateLeast => Intent::ChangeRate(i8::MIN),
        Action::RateMost => Intent::ChangeRate(i8::MAX),
        Action::Nuke => Intent::Nuke,
        Action::Pause => Intent::TogglePause,
        Action::Slow => Intent::ToggleSpeed(Speed::Slow),
        Action::Fast => Intent::ToggleSpeed(Speed::Fast),
        Action::Turbo => Intent::ToggleSpeed(Speed::Turbo),
        Action::StepBack => Intent::StepBack,
        Action::StepForward => Intent::StepForward,
        Action::SecondBack => Intent::JumpSeconds(-1),
        Action::SecondForward => Intent::JumpSeconds(1),
        Action::LeapBack => Intent::JumpSeconds(-10),
        Action::LeapForward => Intent::JumpSeconds(10),
        Action::Rewind => Intent::HoldRewind(true),
        Action::LastAssignment => Intent::GoToLastAssignment,
        Action::Restart => Intent::Restart,
        Action::TakeOver => Intent::TakeOver,
        Action::Insert => Intent::ToggleInsert,
        Action::ReplayList => Intent::TogglePanel(SidePanel::ReplayList),
        Action::DeleteLast => Intent::DeleteLast,
        Action::Earlier => Intent::ShiftLast(-1),
        Action::Later => Intent::ShiftLast(1),
        Action::FaceLeft => Intent::ToggleFacing(Direction::Left),
        Action::FaceRight => Intent::ToggleFacing(Direction::Right),
        Action::WalkersOnly => Intent::ToggleWalkersOnly,
        Action::UnskilledOnly => Intent::ToggleUnskilledOnly,
        Action::PreviousLemming => Intent::Mark(Direction::Left),
        Action::NextLemming => Intent::Mark(Direction::Right),
        Action::Assign => Intent::Assign,
        Action::Ruler => Intent::ToggleRuler,
        Action::Hint => Intent::Hint,
        Action::WatchHint => Intent::HintStep(HintStep::Watch),
        Action::Physics => Intent::TogglePhysics,
        Action::Inspector => Intent::TogglePanel(SidePanel::Inspector),
        Action::PreviousTurn => Intent::PreviousTurn,
        Action::NextTurn => Intent::NextTurn,
        Action::UntilChange => Intent::RunUntil(Until::ItChanges),
        Action::UntilDeath => Intent::RunUntil(Until::AnyoneDies),
        Action::ScrollLeft | Action::ScrollRight | Action::ScrollUp | Action::ScrollDown => return None,
        Action::Chat | Action::PreviousSkill | Action::NextSkill => return None,
        Action::ZoomIn | Action::ZoomOut | Action::Menu | Action::Help | Action::Mute | Action::FullScreen => {
            return None;
        }
    })
}
