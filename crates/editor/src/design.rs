//! What a designer makes.

use std::rc::Rc;

use lemmus_library::document::Document;

use crate::format;
use crate::solution::Solution;

/// A level and its intended solution, which are saved and undone together. Copies are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// Its own `solution` is always `None`.
    pub level: Rc<Document>,
    pub solution: Option<Solution>,
}

impl Design {
    /// An empty level, with numbers that make a game.
    pub fn blank() -> Self {
        Self::of(Document { width: 320, lemmings: 10, required: 5, ..lemmus_own::blank() })
    }

    /// With the solution that the level's file held, if it held one.
    pub fn of(mut level: Document) -> Self {
        let solution = level.solution.take().and_then(|text| Solution::from_text(&text).ok());
        Self { level: level.into(), solution }
    }

    pub fn playable(&self) -> lemmus_library::Level {
        let mut level = format::playable(&self.level);
        level.solution = self.solution.as_ref().map(|solution| solution.replay().clone());
        level
    }
}
