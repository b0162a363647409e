//! How a run of a replay ended.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Frame, LemmingId, Point, Refusal, Skill, TalismanSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    pub saved: u32,
    pub required: u32,
    /// The last frame. A game that goes on for ever counts up to the rules' deadline, or a later rescue.
    pub frames: Frame,
    /// How many assignments were accepted.
    pub skills: u32,
    pub last_rescue: Option<Frame>,
    pub talismans: TalismanSet,
    pub misfit: Option<Misfit>,
    /// If the check gave up, the rest says only how things stood then, and the game is not known to be lost.
    pub broken_off: Option<GaveUp>,
}

/// A check has reached a limit while the game could still change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GaveUp {
    pub frame: Frame,
    pub limit: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// [`crate::limits::EFFORT`]
    Effort,
    /// [`crate::limits::LAST_CHECKED_FRAME`]
    Frames,
}

/// The sign that a replay has stopped fitting its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misfit {
    pub frame: Frame,
    pub lemming: LemmingId,
    pub cause: MisfitCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MisfitCause {
    Refused(Skill, Refusal),
    NotReleased,
    Elsewhere { expected: Point, found: Point },
}

impl Outcome {
    pub fn whole(self) -> Result<Self, GaveUp> {
        self.broken_off.map_or(Ok(self), Err)
    }

    /// The misfit, unless it is only a refused assignment in a replay that wins all the same.
    pub fn telling_misfit(&self) -> Option<Misfit> {
        self.misfit.filter(|misfit| misfit.abandons_replay() || !self.won)
    }
}

impl Misfit {
    /// A refusal is passed over, but a failed [`crate::Check`] ends the replay's commands.
    pub fn abandons_replay(&self) -> bool {
        !matches!(self.cause, MisfitCause::Refused(..))
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the replay stops fitting its level at frame {}: lemming {} ", self.frame, self.lemming)?;
        match self.cause {
            MisfitCause::Refused(skill, refusal) => write!(f, "refuses {skill}, as {refusal}"),
            MisfitCause::NotReleased => write!(f, "has not come out yet"),
            MisfitCause::Elsewhere { expected, found } => write!(f, "is at {found}, not {expected}"),
        }
    }
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the check gave up at frame {}, as ", self.frame)?;
        f.write_str(match self.limit {
            Limit::Effort => "so many lemmings among so many gadgets or blockers pass the limit on work",
            Limit::Frames => "the game has neither ended nor begun to repeat itself",
        })
    }
}

impl std::error::Error for GaveUp {}
