//! What a designer makes.

use std::rc::Rc;

use lemmus_library::document::Document;
use lemmus_library::{Error, Level};

use crate::checksum::Checksum;
use crate::format::EditorFormat;
use crate::solution::LevelSolution;

/// A level and its intended solution, which are saved and undone together. Copies are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub format: EditorFormat,
    /// Its own `solution` is always `None`.
    pub level: Rc<Document>,
    pub solution: Option<LevelSolution>,
}

impl Design {
    /// An empty level, with numbers that make a game.
    pub fn blank(format: &EditorFormat) -> Self {
        let mut level = Document { lemmings: 10, required: 5, ..format.documents.blank() };
        if format.documents.has_shapes() {
            level.width = 320;
        }
        format.documents.tidy(&mut level);
        Self::new(format, level)
    }

    /// With the solution that the level's file held, if it held one.
    pub fn new(format: &EditorFormat, mut level: Document) -> Self {
        let solution = level.solution.take().and_then(|text| LevelSolution::from_text(format, &text).ok());
        Self { format: format.clone(), level: level.into(), solution }
    }

    /// Tiles that are missing are left out.
    pub fn playable(&self) -> Result<Level, Error> {
        let mut level = self.format.documents.level(&self.level)?;
        level.solution = self.solution.as_ref().map(|solution| solution.replay().clone());
        Ok(level)
    }

    /// The file of its solution, which names the level as it is now if that can be played here.
    pub(crate) fn text_of(&self, solution: &LevelSolution) -> String {
        self.playable().map_or_else(|_| solution.text().into(), |level| solution.text_for(&level))
    }

    /// Whether a replay is one of this level.
    pub fn owns(&self, replay: &LevelSolution) -> bool {
        self.playable().is_ok_and(|level| replay.is_of(&level))
    }

    /// With its pictures inside it, so that it needs no other file.
    pub(crate) fn self_contained(&self) -> Self {
        Self { level: Document::clone(&self.level).self_contained().into(), ..self.clone() }
    }

    /// Unlike a fingerprint, it covers words and looks too. The solution, comments and layout do not count.
    pub(crate) fn level_checksum(&self) -> Checksum {
        Checksum::of(self.format.documents.write(&self.level))
    }
}
