//! What a game must provide for the editor to make its levels.

use std::fmt;
use std::sync::Arc;

use lemmus_engine::{Game, Point, RuleSet};
use lemmus_files::{Files, FormatError, FormatResult, Result};

use crate::document::{Document, PlacedTile, Property, Quota, Stack, Subject, TileEntry, TileLook, Value, Values};
use crate::level::Level;

/// Paths, each with its bytes.
pub type ArtFiles = Vec<(String, Vec<u8>)>;

/// A format for levels, together with the tiles that are at hand for it.
///
/// A document that has been [tidied](Self::tidy) and passes its [check](Self::check) reads back as it was written.
pub trait DocumentFormat: fmt::Debug + Send + Sync {
    /// Drafts name it by this, so it never changes.
    fn id(&self) -> &'static str;

    fn title(&self) -> &'static str;

    fn extension(&self) -> &'static str;

    /// Why its levels cannot be made or played here, as a sentence, if its game's tiles are not at hand. They can still
    /// be read and written.
    fn lack(&self) -> Option<&'static str> {
        None
    }

    /// A level with nothing in it.
    fn blank(&self) -> Document;

    /// The pictures that the level names are looked for in `folder`. A tile that is missing is no error.
    fn read(&self, bytes: &[u8], folder: Option<&Files>) -> FormatResult<Document>;

    fn write(&self, document: &Document) -> Vec<u8>;

    /// The file of `new`, as like as it can be to `file`, which holds `old`.
    fn rewrite(&self, file: &[u8], old: &Document, new: &Document) -> Vec<u8> {
        if old == new { file.to_vec() } else { self.write(new) }
    }

    /// The level ready to play, in no game. Tiles that are missing are left out.
    fn level(&self, document: &Document) -> Result<Level>;

    /// After an edit, makes the document what its file would say. No tile is added, dropped or reordered.
    fn tidy(&self, _document: &mut Document) {}

    /// Refuses what no file can hold.
    fn check(&self, document: &Document) -> FormatResult<()>;

    /// The limits that a designer can meet. Some only make a level play otherwise, and [`Self::check`] lets those pass.
    fn quotas(&self, _document: &Document) -> Vec<Quota> {
        Vec::new()
    }

    /// What will not work as it was meant to, each with a sentence that says why. `start` is the game at frame 0.
    fn faults(&self, _document: &Document, _start: &Game) -> Vec<(Subject, String)> {
        Vec::new()
    }

    /// The sets of quirks that a level can start from, by name. The first is the default.
    fn rule_presets(&self) -> Vec<(&'static str, RuleSet)> {
        Vec::new()
    }

    /// Its rule set with every quirk that a level can choose.
    fn all_quirks(&self) -> RuleSet {
        self.blank().rules
    }

    /// In the order in which they are shown. [`Document::get`] gives their values.
    fn properties(&self, _document: &Document, _subject: Subject) -> Vec<Property> {
        Vec::new()
    }

    /// Gives a property the nearest value that it can have, and changes whatever must change with it.
    fn set(&self, document: &mut Document, subject: Subject, property: &Property, value: &Value) {
        document.set(subject, property.key, property.fit(value));
    }

    /// One to add to the level, if it can have another.
    fn new_talisman(&self, _document: &Document) -> Option<Values> {
        None
    }

    /// Whether terrain is drawn as shapes, and not laid from tiles.
    fn has_shapes(&self) -> bool {
        false
    }

    /// The styles or folders whose tiles the level can use.
    fn shelves(&self, _document: &Document) -> Vec<String> {
        Vec::new()
    }

    fn tiles(&self, _document: &Document, _shelf: &str) -> Vec<TileEntry> {
        Vec::new()
    }

    /// An error says why the tile is missing. Files are read once, but a picture may be made afresh at each call.
    fn look(&self, _document: &Document, _stack: Stack, _tile: &PlacedTile) -> FormatResult<TileLook> {
        Err(FormatError::new("this format has no tiles"))
    }

    /// A level's looks stay true for as long as this stays the same.
    fn looks_key(&self, _document: &Document) -> String {
        String::new()
    }

    fn has_groups(&self) -> bool {
        false
    }

    /// Where a group of these tiles must be placed to lie just as they do. An error says why they make no group.
    fn group_position(&self, _document: &Document, _members: &[PlacedTile]) -> FormatResult<Point> {
        Err(FormatError::new("this format has no groups"))
    }

    /// All the shelves that any level can use, each with a blank level that is set up for it.
    fn every_shelf(&self) -> Vec<(String, Document)> {
        let blank = self.blank();
        self.shelves(&blank).into_iter().map(|shelf| (shelf, blank.clone())).collect()
    }

    /// A new tile of terrain, with the files that make it, by their paths from the top of the game's folder.
    fn tile_of_picture(&self, _png: &[u8], _is_steel: bool) -> Option<(PlacedTile, ArtFiles)> {
        None
    }

    /// The level with nothing that owes its effect to the layout of its file, and sentences on what that changes.
    fn plain(&self, document: &Document) -> (Document, Vec<String>) {
        (document.clone(), Vec::new())
    }

    /// The files beside a level that must go where it goes, by name.
    fn own_files(&self, _document: &Document) -> ArtFiles {
        Vec::new()
    }

    /// The lines of a pack's manifest without which its files would mean something else in another folder.
    fn folder_settings(&self) -> String {
        String::new()
    }

    /// A copy that needs no such settings, if the level does and there can be one.
    fn copy_for_anywhere(&self, _document: &Document) -> Option<EditableFile> {
        None
    }
}

/// A level's file, and the format that reads it.
#[derive(Clone, Debug)]
pub struct EditableFile {
    pub format: Arc<dyn DocumentFormat>,
    pub bytes: Vec<u8>,
    pub document: Document,
}

impl EditableFile {
    pub fn read(format: Arc<dyn DocumentFormat>, bytes: Vec<u8>, folder: Option<&Files>) -> FormatResult<Self> {
        Ok(Self { document: format.read(&bytes, folder)?, format, bytes })
    }
}
