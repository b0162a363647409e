//! All that a player can ask of a [`crate::Playthrough`].

use lemmus_engine::{Direction, Frame, Skill, TeamId};

use crate::hand::PointedAt;
use crate::hint::HintStep;
use crate::lab::Until;
use crate::pace::Speed;
use crate::replay_list::RowEdit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Where the pointer is, if it is over the level.
    Point(Option<PointedAt>),
    /// The keys for aiming that are held now.
    Narrow {
        facing: Option<Direction>,
        walkers_only: bool,
        unskilled_only: bool,
    },
    ToggleFacing(Direction),
    ToggleWalkersOnly,
    ToggleUnskilledOnly,
    /// Marks the next lemming to one side.
    Mark(Direction),
    Unmark,
    TakeUp(Skill),
    /// Picks the lemming that is pointed at, and gives it the skill in hand.
    Press,
    /// As a press, by a key.
    Assign,
    /// A click that met no lemming.
    ClickOnNothing,
    /// It stops where the level, or a hint, wants it to. So the largest changes jump to the least and the most.
    ChangeRate(i8),
    /// In a battle, this is the team's vote.
    Nuke,
    /// Looks at a team's hatch, and plays for it unless the player is tied to another.
    GoToTeam(TeamId),

    TogglePause,
    /// Runs at this speed, or if it does already, at the normal one.
    ToggleSpeed(Speed),
    HoldRewind(bool),
    StepBack,
    StepForward,
    JumpSeconds(i32),
    /// Pauses at a frame.
    GoTo(Frame),
    GoToLastAssignment,
    /// Pauses just before what lost the game, or else before the last assignment.
    GoToMishap,
    /// Plays from the start, with the replay if [`crate::Playthrough::restart_keeps_replay`].
    Restart,
    WatchAgain,
    StartAfresh,
    /// Winds on far enough for those that are still on their way.
    Finish,

    TakeOver,
    /// Brings back the replay that was opened.
    RestoreReplay,
    ToggleInsert,
    DeleteLast,
    ShiftLast(i32),
    EditRow(usize, RowEdit),
    SortRows,

    /// Asks for a hint, or for its next step, or cancels its search.
    Hint,
    HintStep(HintStep),

    TogglePanel(SidePanel),
    ToggleRuler,
    TogglePhysics,
    PreviousTurn,
    NextTurn,
    RunUntil(Until),
    /// Inspects the next or the previous lemming by number.
    InspectNeighbour {
        is_next: bool,
    },
}

/// What can be open beside the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanel {
    ReplayList,
    Inspector,
}

impl Intent {
    /// Whether it leaves time and the replay's past alone, which in a match are everybody's.
    pub(crate) fn suits_a_match(self) -> bool {
        use Intent::*;
        let aims = matches!(self, Point(_) | Narrow { .. } | ToggleFacing(_) | ToggleWalkersOnly | ToggleUnskilledOnly);
        let looks = matches!(self, Mark(_) | Unmark | GoToTeam(_) | ToggleRuler | TogglePhysics);
        aims || looks || matches!(self, TakeUp(_) | Press | Assign | Nuke)
    }

    /// Whether a classic game does without it.
    pub(crate) fn is_aid(self) -> bool {
        use Intent::*;
        match self {
            ToggleSpeed(speed) => speed == Speed::Slow,
            HoldRewind(is_held) => is_held,
            Point(_) | Narrow { .. } | ToggleWalkersOnly | Mark(_) | Unmark | TakeUp(_) | Press | Assign => false,
            ClickOnNothing | ChangeRate(_) | Nuke | TogglePause | Restart | WatchAgain | StartAfresh | Finish => false,
            ToggleUnskilledOnly | TakeOver | RestoreReplay | GoToTeam(_) => false,
            ToggleFacing(_) | StepBack | StepForward | JumpSeconds(_) | GoTo(_) | GoToLastAssignment => true,
            ToggleInsert | DeleteLast | ShiftLast(_) | EditRow(..) | SortRows | Hint | HintStep(_) => true,
            TogglePanel(_) | ToggleRuler | TogglePhysics => true,
            GoToMishap | PreviousTurn | NextTurn | RunUntil(_) | InspectNeighbour { .. } => true,
        }
    }
}
