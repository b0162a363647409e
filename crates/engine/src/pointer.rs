//! Choosing a lemming with the cursor.

use crate::{Direction, LemmingId, Point, TeamId};

/// Where the player points, and how they narrow the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// The map pixel under the centre of the cursor.
    pub at: Point,
    /// Screen pixels to a map pixel, at least 1.
    pub zoom: i32,
    /// Only this team's lemmings.
    pub team: Option<TeamId>,
    /// Only lemmings that face this way.
    pub facing: Option<Direction>,
    /// Passes over busy lemmings, as the right mouse button does in the original games.
    pub prefer_walkers: bool,
    /// Only those that have no ability and no work.
    pub only_unskilled: bool,
    /// The last idle lemming that was pointed at, which the right-click glitch of DOS picks from afar.
    pub last_walker: Option<LemmingId>,
}

impl Pointer {
    pub const fn at(at: Point) -> Self {
        Self { at, zoom: 1, team: None, facing: None, prefer_walkers: false, only_unskilled: false, last_walker: None }
    }
}

/// The lemming that a click means. It may still refuse the skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub lemming: LemmingId,
    /// The facing to record with the assignment.
    pub facing: Option<Direction>,
    /// How many lemmings are under the pointer.
    pub crowd: u32,
}
