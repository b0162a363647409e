//! A level's file as text.

use std::path::Path;

use lemmus_library::document::Document;

use crate::design::Design;
use crate::format;

/// The text that a level was read from. Later versions of the level keep its comments and layout.
#[derive(Clone, Debug)]
pub struct LevelText {
    /// Empty if there has been no file.
    bytes: Vec<u8>,
    /// What the bytes say.
    level: Document,
}

impl LevelText {
    pub fn none() -> Self {
        Self { bytes: Vec::new(), level: lemmus_own::blank() }
    }

    /// Pictures that it names are looked for beside `file`. An error gives the cause.
    pub fn parse(bytes: Vec<u8>, file: Option<&Path>) -> Result<Self, String> {
        Ok(Self { level: format::parse(&bytes, file.and_then(Path::parent))?, bytes })
    }

    pub fn design(&self) -> Design {
        Design::of(self.level.clone())
    }

    pub fn holds_solution(&self) -> bool {
        self.level.solution.is_some()
    }

    /// The file for a later version of the level, with the text of a solution if it is to hold one. It fails if no
    /// such file could be read again.
    pub fn rewritten(&self, level: &Document, solution: Option<&str>) -> Result<String, String> {
        let level = Document { solution: solution.map(|text| format!("{}\n", text.trim())), ..level.clone() };
        let text = if self.bytes.is_empty() {
            format::write(&level)
        } else {
            format::rewrite(&self.bytes, &self.level, &level)
        };
        format::check_size(&text)?;
        Ok(text)
    }
}
