//! A NeoLemmix level with its styles, ready to play.

use std::sync::Arc;

use lemmus_engine::{Game, Replay, RuleSet};
use lemmus_files::{FormatResult, Result};
use lemmus_library::LoadedLevel;
use lemmus_library::sound::GameSound;
use lemmus_neo_rules::Setup;
use lemmus_render::Art;

use crate::layout::Layout;
use crate::level::NeoLevel;
use crate::place::NeoPlace;
use crate::styles::Styles;
use crate::{art, replay_writer, sound, texts};

#[derive(Debug)]
pub struct LoadedNeo {
    pub(crate) file: NeoLevel,
    pub(crate) layout: Layout,
    pub(crate) styles: Arc<Styles>,
    pub(crate) place: NeoPlace,
    /// Its place in its group, from 1.
    pub(crate) number: usize,
}

impl LoadedNeo {
    pub fn setup(&self) -> &Setup {
        &self.layout.setup
    }
}

impl LoadedLevel for LoadedNeo {
    fn start(&self, _: &RuleSet) -> Game {
        lemmus_neo_rules::start(self.setup())
    }

    fn pack(&self, _: &RuleSet) -> Vec<u8> {
        postcard::to_allocvec(self.setup()).expect("a setup is plain data")
    }

    fn landscape(&self, _: &RuleSet) -> Result<Art> {
        art::landscape(&self.file, &self.layout, &self.styles).map_err(|error| self.place.blame(error))
    }

    fn add_lemmings(&self, art: &mut Art) -> Result<()> {
        art::add_lemmings(art, &self.file, &self.layout, &self.styles).map_err(|error| self.place.blame(error))
    }

    fn sound(&self, _: &RuleSet) -> Result<Option<Arc<dyn GameSound>>> {
        Ok(Some(sound::read(&self.file, &self.layout, &self.place, &self.styles)))
    }

    fn text_before(&self) -> Vec<String> {
        texts::shown(&self.file.text_before)
    }

    fn text_after(&self, saved: u32) -> Vec<String> {
        texts::after(&self.file, self.setup(), &self.place.group, &self.styles, saved)
    }

    fn write_native_replay(&self, _: &RuleSet, replay: &Replay) -> FormatResult<Vec<u8>> {
        Ok(replay_writer::write(replay, self.setup(), &self.file, &self.place.group, self.number))
    }
}
