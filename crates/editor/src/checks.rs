//! What is worked out from a design after each change.

use lemmus_engine::{Game, Plane};
use lemmus_library::Level;

use crate::design::Design;
use crate::trial::Trial;
use crate::warnings::{Warning, warnings};

pub struct Checks {
    pub design: Design,
    pub level: Level,
    /// The level's game at frame 0.
    pub start: Game,
    pub warnings: Vec<Warning>,
    /// Plays the solution, or if there is none shows what happens when nobody helps.
    pub trial: Trial,
}

/// What is known of the solution on the level as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NoSolution,
    Playing,
    Wins {
        saved: u32,
    },
    Fails {
        saved: u32,
        required: u32,
    },
    /// The trial gave up before the game was decided.
    Undecided,
}

impl Checks {
    pub fn new(design: &Design) -> Self {
        let level = design.playable();
        let start = level.start();
        Self {
            warnings: warnings(design, &start),
            trial: Trial::new(start.clone(), level.solution.clone().unwrap_or_default()),
            design: design.clone(),
            level,
            start,
        }
    }

    pub fn solid(&self) -> &Plane {
        self.start.terrain().solid()
    }

    pub fn verdict(&self) -> Verdict {
        match self.trial.outcome() {
            _ if self.design.solution.is_none() => Verdict::NoSolution,
            None => Verdict::Playing,
            Some(outcome) if outcome.won => Verdict::Wins { saved: outcome.saved },
            Some(outcome) if outcome.broken_off.is_some() => Verdict::Undecided,
            Some(outcome) => Verdict::Fails { saved: outcome.saved, required: outcome.required },
        }
    }
}
