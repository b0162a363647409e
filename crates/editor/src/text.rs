//! A level's file as it was read.

use std::path::Path;

use lemmus_library::EditableFile;
use lemmus_library::document::Document;
use lemmus_library::document::limits::FILE_BYTES;

use crate::design::Design;
use crate::format::EditorFormat;

/// The text that a level was read from. Later versions of the level keep its comments and layout.
#[derive(Clone, Debug)]
pub struct LevelText {
    format: EditorFormat,
    /// Empty if there has been no file.
    bytes: Vec<u8>,
    /// What the bytes say.
    level: Document,
}

impl LevelText {
    pub fn none(format: &EditorFormat) -> Self {
        Self { format: format.clone(), bytes: Vec::new(), level: format.documents.blank() }
    }

    /// Pictures that it names are looked for beside `file`. An error gives the cause.
    pub fn parse(format: &EditorFormat, bytes: Vec<u8>, file: Option<&Path>) -> Result<Self, String> {
        let level = format.read(&bytes, file)?;
        // A format that passes over lines it does not know would take any note for an empty level.
        if !bytes.trim_ascii().is_empty() && format.read(&[], None).is_ok_and(|nothing| nothing == level) {
            return Err("it holds no level".into());
        }
        Ok(Self { format: format.clone(), level, bytes })
    }

    pub fn of(format: &EditorFormat, file: EditableFile) -> Self {
        Self { format: format.clone(), bytes: file.bytes, level: file.document }
    }

    pub fn design(&self) -> Design {
        Design::new(&self.format, self.level.clone())
    }

    pub fn holds_solution(&self) -> bool {
        self.level.solution.is_some()
    }

    /// The file for a later version of the level, with the text of a solution if it is to hold one. It fails if the
    /// file would be too large to read again.
    pub fn rewritten(&self, level: &Document, solution: Option<&str>) -> Result<Vec<u8>, String> {
        let level = Document { solution: solution.map(|text| format!("{}\n", text.trim())), ..level.clone() };
        let format = &self.format.documents;
        let text =
            if self.bytes.is_empty() { format.write(&level) } else { format.rewrite(&self.bytes, &self.level, &level) };
        if text.len() > FILE_BYTES {
            return Err(format!("a level's file cannot be larger than {} MB", FILE_BYTES >> 20));
        }
        Ok(text)
    }
}
