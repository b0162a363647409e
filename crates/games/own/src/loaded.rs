//! One of our levels, ready to play.

use std::sync::Arc;

use lemmus_engine::{Game, RuleSet};
use lemmus_files::Result;
use lemmus_library::LoadedLevel;
use lemmus_library::document::{Document, LevelTheme, Value};
use lemmus_render::Art;

use crate::physics::Physics;
use crate::settings::SOLUTION;
use crate::setup::LevelSetup;
use crate::{art, write};

#[derive(Debug)]
pub(crate) struct LoadedOwn {
    pub document: Arc<Document>,
    pub setup: LevelSetup,
}

impl LoadedOwn {
    /// With its pictures inside it, and without the solutions that would give it away.
    fn standing_alone(&self) -> Document {
        let talismans = self.document.talismans.iter().map(|it| it.clone().with(SOLUTION, Value::Unset)).collect();
        Document { solution: None, talismans, ..Document::clone(&self.document) }.self_contained()
    }
}

impl LoadedLevel for LoadedOwn {
    fn start(&self, rules: &RuleSet) -> Game {
        self.setup.start(rules)
    }

    fn pack(&self, rules: &RuleSet) -> Vec<u8> {
        self.setup.pack(rules)
    }

    fn landscape(&self, rules: &RuleSet) -> Result<Art> {
        Ok(art::landscape(&self.document, &self.setup.surplus_objects(rules)))
    }

    fn add_lemmings(&self, art: &mut Art) -> Result<()> {
        art::add_lemmings(art, Physics::of(&self.document.rules));
        Ok(())
    }

    fn theme(&self) -> Option<LevelTheme> {
        Some(self.document.theme)
    }

    fn takes_lineup(&self) -> bool {
        Physics::of(&self.document.rules) == Physics::Lix
    }

    fn whole_file(&self) -> Option<Vec<u8>> {
        Some(write(&self.standing_alone()).into_bytes())
    }
}
