//! One of our levels, ready to play.

use lemmus_dos_rules::{Quirks, Setup};
use lemmus_engine::{Game, RuleSet};
use lemmus_files::{FormatResult, Result};
use lemmus_library::LoadedLevel;
use lemmus_library::document::Document;
use lemmus_render::Art;

use crate::{art, write};

#[derive(Debug)]
pub(crate) struct LoadedOwn {
    pub document: Document,
    pub setup: Setup,
}

impl LoadedOwn {
    /// With its pictures inside it, and without the solution that would give it away.
    fn standing_alone(&self) -> Document {
        Document { solution: None, ..self.document.clone() }.self_contained()
    }
}

impl LoadedLevel for LoadedOwn {
    fn start(&self, rules: &RuleSet) -> Game {
        lemmus_dos_rules::start(&self.setup, rules.into())
    }

    fn pack(&self, rules: &RuleSet) -> Vec<u8> {
        postcard::to_allocvec(&(&self.setup, Quirks::from(rules))).expect("a setup is plain data")
    }

    fn landscape(&self, _: &RuleSet) -> Result<Art> {
        Ok(art::landscape(&self.document))
    }

    fn add_lemmings(&self, art: &mut Art) -> Result<()> {
        art::add_lemmings(art);
        Ok(())
    }

    fn is_editable(&self) -> bool {
        true
    }

    fn document(&self, _: &RuleSet) -> FormatResult<Document> {
        Ok(self.standing_alone())
    }

    fn whole_file(&self) -> Option<Vec<u8>> {
        Some(write(&self.standing_alone()).into_bytes())
    }
}
