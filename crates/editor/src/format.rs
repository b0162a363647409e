//! The format in which a level is made.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use lemmus_library::document::{Document, PlacedTile, Stack};
use lemmus_library::{DocumentFormat, Files, Lenders, Library, Lineages, has_extension};

use crate::looks::{Appearance, Looks};

/// A game's format for levels with its tiles, and all the games whose replays can be read. Copies are cheap.
#[derive(Clone, Debug)]
pub struct EditorFormat {
    pub documents: Arc<dyn DocumentFormat>,
    pub(crate) lineages: Lineages,
    looks: Rc<Looks>,
}

impl PartialEq for EditorFormat {
    fn eq(&self, other: &Self) -> bool {
        self.documents.id() == other.documents.id()
    }
}

impl Eq for EditorFormat {}

impl EditorFormat {
    pub fn new(documents: Arc<dyn DocumentFormat>, lineages: &Lineages) -> Self {
        Self { documents, lineages: lineages.clone(), looks: Rc::default() }
    }

    /// The one that needs no game.
    pub fn of(lineages: &Lineages) -> Self {
        let first = lineages.document_formats(None, &Lenders::default()).into_iter().next();
        Self::new(first.expect("a program with an editor has a game that can be edited"), lineages)
    }

    /// With the tiles that a level would have in `file`, or in no file.
    pub fn all(library: &Library, file: Option<&Path>) -> Vec<Self> {
        let formats = library.formats(folder_of(file).as_ref());
        formats.into_iter().map(|documents| Self::new(documents, library.lineages())).collect()
    }

    /// That of a level's file by its name, which need not exist yet.
    pub fn of_file(library: &Library, name: &str, file: Option<&Path>) -> Option<Self> {
        Some(Self::new(library.format_of(folder_of(file).as_ref(), name)?, library.lineages()))
    }

    /// Whether a file's name is that of a level in this format.
    pub fn is_level_file(&self, path: &Path) -> bool {
        has_extension(&path.to_string_lossy(), self.documents.extension())
    }

    /// Whether a level's own file can hold its solution.
    pub fn holds_solutions(&self) -> bool {
        let blank = self.documents.blank();
        self.documents.write(&blank) != self.documents.write(&Document { solution: Some("a win\n".into()), ..blank })
    }

    pub fn appearance(&self, level: &Document, stack: Stack, tile: &PlacedTile) -> Rc<Appearance> {
        self.appearances(level)(stack, tile)
    }

    /// The same, for many tiles of one level.
    pub(crate) fn appearances(&self, level: &Document) -> impl Fn(Stack, &PlacedTile) -> Rc<Appearance> {
        self.looks.of(&*self.documents, level)
    }

    /// Pictures that the level names are looked for beside `file`. An error gives the cause.
    pub(crate) fn read(&self, bytes: &[u8], file: Option<&Path>) -> Result<Document, String> {
        self.documents.read(bytes, folder_of(file).as_ref()).map_err(|error| error.to_string())
    }
}

/// `None` for a level's file that is binary, and so must travel as Base64.
pub fn as_text(file: &[u8]) -> Option<&str> {
    str::from_utf8(file).ok().filter(|text| !text.contains('\0'))
}

fn folder_of(file: Option<&Path>) -> Option<Files> {
    std::path::absolute(file?).ok()?.parent().map(Files::folder)
}
