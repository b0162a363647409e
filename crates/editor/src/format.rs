//! The format in which levels are made.

use std::path::Path;
use std::sync::Arc;

use lemmus_library::document::Document;
use lemmus_library::{DocumentFormat, Files, Lineages, has_extension};

/// A game's format for levels, and all the games whose replays can be read. Copies are cheap.
#[derive(Clone, Debug)]
pub struct EditorFormat {
    pub documents: Arc<dyn DocumentFormat>,
    pub(crate) lineages: Lineages,
}

impl PartialEq for EditorFormat {
    fn eq(&self, other: &Self) -> bool {
        self.documents.extension() == other.documents.extension()
    }
}

impl Eq for EditorFormat {}

impl EditorFormat {
    pub fn of(lineages: &Lineages) -> Self {
        let documents = lineages
            .document_formats(None, &Default::default())
            .into_iter()
            .find(|it| it.has_shapes())
            .expect("a program with an editor has a game that can be edited");
        Self { documents, lineages: lineages.clone() }
    }

    /// Whether a file's name is that of a level in this format.
    pub fn is_level_file(&self, path: &Path) -> bool {
        has_extension(&path.to_string_lossy(), self.documents.extension())
    }

    /// Pictures that the level names are looked for beside `file`. An error gives the cause.
    pub(crate) fn read(&self, bytes: &[u8], file: Option<&Path>) -> Result<Document, String> {
        let folder = file.and_then(Path::parent).map(Files::folder);
        self.documents.read(bytes, folder.as_ref()).map_err(|error| error.to_string())
    }
}
