//! What is worked out from a design after each change.

use lemmus_engine::{Game, Plane};
use lemmus_library::Level;

use crate::design::Design;
use crate::trial::Trial;
use crate::warnings::{Mistake, warnings};

pub struct Checks {
    pub design: Design,
    pub level: Level,
    /// The level's game at frame 0.
    pub start: Game,
    pub warnings: Vec<Mistake>,
    /// Plays the solution, or if there is none shows what happens when nobody helps.
    pub trial: Trial,
}

/// What is known of the solution on the level as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionState {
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

    pub fn verdict(&self) -> SolutionState {
        match self.trial.outcome() {
            _ if self.design.solution.is_none() => SolutionState::NoSolution,
            None => SolutionState::Playing,
            Some(outcome) if outcome.won => SolutionState::Wins { saved: outcome.saved },
            Some(outcome) if outcome.broken_off.is_some() => SolutionState::Undecided,
            Some(outcome) => SolutionState::Fails { saved: outcome.saved, required: outcome.required },
        }
    }
}
