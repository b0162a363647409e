//! What is worked out from a design after each change.

use lemmus_engine::Game;
use lemmus_library::{Error, Level};

use crate::design::Design;
use crate::figures::Figures;
use crate::trial::SolutionTrial;
use crate::warnings::{Mistake, warnings};

pub struct Checks {
    pub design: Design,
    /// An error says why the level cannot be played as it is.
    pub built: Result<BuiltLevel, Error>,
    pub warnings: Vec<Mistake>,
}

pub struct BuiltLevel {
    pub level: Level,
    /// The level's game at frame 0.
    pub start: Game,
    /// Plays the solution, or if there is none shows what happens when nobody helps.
    pub trial: SolutionTrial,
}

/// What is known of the solution on the level as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionState {
    NoSolution,
    /// The level cannot be built.
    Unplayable,
    /// It is a map for teams, which is not there to be solved.
    ForTeams,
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
        let built = design.playable().map(|level| {
            let start = level.start();
            BuiltLevel {
                trial: SolutionTrial::new(start.clone(), level.solution.clone().unwrap_or_default()),
                level,
                start,
            }
        });
        let figures = Figures::new(&design.level, &design.format);
        let warnings = warnings(&design.format, &figures, built.as_ref().map(|built| &built.start));
        Self { design: design.clone(), built, warnings }
    }

    pub fn start(&self) -> Option<&Game> {
        self.built.as_ref().ok().map(|built| &built.start)
    }

    pub fn verdict(&self) -> SolutionState {
        let Ok(built) = &self.built else { return SolutionState::Unplayable };
        match built.trial.outcome() {
            _ if built.level.rules().is_battle() => SolutionState::ForTeams,
            _ if self.design.solution.is_none() => SolutionState::NoSolution,
            None => SolutionState::Playing,
            Some(outcome) if outcome.won => SolutionState::Wins { saved: outcome.saved },
            Some(outcome) if outcome.broken_off.is_some() => SolutionState::Undecided,
            Some(outcome) => SolutionState::Fails { saved: outcome.saved, required: outcome.required },
        }
    }
}
