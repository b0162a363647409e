//! What a game must provide for the editor to make its levels.

use std::fmt;

use lemmus_engine::{Game, RuleSet};
use lemmus_files::{Files, FormatResult};

use crate::document::Document;
use crate::level::Level;

pub trait DocumentFormat: fmt::Debug + Send + Sync {
    fn extension(&self) -> &'static str;

    /// What a file gives that says nothing.
    fn blank(&self) -> Document;

    /// The sets of quirks that a level can start from, by name. The first is the default.
    fn rule_presets(&self) -> Vec<(&'static str, RuleSet)>;

    /// Its rule set with every quirk that a level can choose.
    fn all_quirks(&self) -> RuleSet;

    /// The pictures that the level names are looked for in `folder`.
    fn read(&self, bytes: &[u8], folder: Option<&Files>) -> FormatResult<Document>;

    fn write(&self, document: &Document) -> String;

    /// The text of `new`, as like as it can be to `file`, which holds `old`.
    fn rewrite(&self, file: &[u8], old: &Document, new: &Document) -> String;

    /// The level ready to play, in no game.
    fn level(&self, document: &Document) -> Level;

    /// The objects that cannot work under its rules, by number, each with a sentence that says why. `start` is the
    /// level's game at frame 0.
    fn faulty_objects(&self, _document: &Document, _start: &Game) -> Vec<(usize, &'static str)> {
        Vec::new()
    }
}
