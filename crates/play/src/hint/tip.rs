//! What a hint says at one moment, and what the player can ask of it next.

use lemmus_engine::{Frame, Lemming, Skill};

#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    /// No win is known from the present yet. One may be known from an `earlier` frame.
    Searching {
        progress: f32,
        earlier: Option<Frame>,
    },
    NotFound {
        earlier: Option<Frame>,
    },
    /// The cause, as the end of a sentence.
    Failed(String),
    /// Only which skill comes next.
    Skill(Skill),
    /// With the lemming as it will be in that frame.
    Assign {
        skill: Skill,
        lemming: Lemming,
        frame: Frame,
    },
    Rate {
        rate: u8,
        frame: Frame,
    },
    Nuke {
        frame: Frame,
    },
    NothingMore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// After a search that found nothing, a longer one.
    Search,
    /// To the earlier frame from which a win is known.
    GoBack,
    ShowWhere,
    /// To the frame of the next move.
    GoThere,
    /// Plays all the rest.
    Watch,
    PlayOn,
    Close,
}

impl Tip {
    /// The frame of the move, once that has been told.
    pub fn moment(&self) -> Option<Frame> {
        match *self {
            Self::Assign { frame, .. } | Self::Rate { frame, .. } | Self::Nuke { frame } => Some(frame),
            _ => None,
        }
    }

    /// The step that leads on, and one other. Taking the first again and again never gives away more than one move.
    pub fn steps(&self) -> [Option<HintStep>; 2] {
        match self {
            Self::Searching { earlier: None, .. } | Self::Failed(_) => [None, None],
            Self::Searching { earlier: Some(_), .. } => [Some(HintStep::GoBack), None],
            Self::NotFound { earlier: None } => [Some(HintStep::Search), None],
            Self::NotFound { earlier: Some(_) } => [Some(HintStep::GoBack), Some(HintStep::Search)],
            Self::Skill(_) => [Some(HintStep::ShowWhere), None],
            Self::Assign { .. } | Self::Rate { .. } | Self::Nuke { .. } => {
                [Some(HintStep::GoThere), Some(HintStep::Watch)]
            }
            Self::NothingMore => [Some(HintStep::PlayOn), None],
        }
    }

    pub fn offers(&self, step: HintStep) -> bool {
        step == HintStep::Close || self.steps().contains(&Some(step))
    }

    /// What the hint's own key does.
    pub(crate) fn step_of_key(&self) -> HintStep {
        match self {
            Self::Searching { .. } => HintStep::Close,
            _ => self.steps()[0].unwrap_or(HintStep::Close),
        }
    }
}
