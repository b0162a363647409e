//! What a designer makes.

use std::rc::Rc;

use lemmus_library::Level;
use lemmus_library::document::Document;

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
        Self::new(format, Document { width: 320, lemmings: 10, required: 5, ..format.documents.blank() })
    }

    /// With the solution that the level's file held, if it held one.
    pub fn new(format: &EditorFormat, mut level: Document) -> Self {
        let solution = level.solution.take().and_then(|text| LevelSolution::from_text(format, &text).ok());
        Self { format: format.clone(), level: level.into(), solution }
    }

    pub fn playable(&self) -> Level {
        let mut level = self.format.documents.level(&self.level).expect("shapes need no files");
        level.solution = self.solution.as_ref().map(|solution| solution.replay().clone());
        level
    }

    /// With its pictures inside it, so that it needs no other file.
    pub(crate) fn self_contained(&self) -> Self {
        Self { level: Document::clone(&self.level).self_contained().into(), ..self.clone() }
    }

    /// Unlike a fingerprint, it covers words and looks too. The solution, comments and layout do not count.
    pub(crate) fn level_checksum(&self) -> Checksum {
        Checksum::of(&String::from_utf8_lossy(&self.format.documents.write(&self.level)))
    }
}
