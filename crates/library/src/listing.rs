//! Levels as they are gathered from a game's files.

use lemmus_files::{Error, Result};

use crate::level::LevelEntry;
use crate::limits;

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub levels: Vec<LevelEntry>,
    /// The files that could not be listed, each with its cause.
    pub problems: Vec<Error>,
}

impl Listing {
    pub fn push(&mut self, level: Result<LevelEntry>) {
        match level {
            Ok(level) => self.levels.push(level),
            // A missing file is one problem, however many levels it held.
            Err(problem) if self.problems.iter().rev().take(32).any(|known| *known == problem) => {}
            Err(problem) => self.problems.push(problem),
        }
    }

    /// Whoever is listing a game stops here.
    pub fn is_full(&self) -> bool {
        self.levels.len() + self.problems.len() >= limits::LEVELS
    }
}
