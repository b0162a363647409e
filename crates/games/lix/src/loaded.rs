//! A Lix level with its tiles, ready to play.

use std::sync::Arc;

use lemmus_engine::{Game, Replay, RuleSet};
use lemmus_files::{Error, FormatResult, Result};
use lemmus_library::LoadedLevel;
use lemmus_library::sound::GameSound;
use lemmus_render::Art;

use crate::installation::Installation;
use crate::{Layout, LixLevel, LixReplay, art, fingerprint};

#[derive(Debug)]
pub struct LoadedLix {
    pub layout: Layout,
    pub(crate) level: LixLevel,
    pub(crate) installation: Installation,
    /// From Lix's level folder, as a replay gives it.
    pub(crate) path: String,
}

impl LoadedLevel for LoadedLix {
    fn start(&self, _: &RuleSet) -> Game {
        lemmus_lix_rules::start(&self.layout.setup())
    }

    fn pack(&self, _: &RuleSet) -> Vec<u8> {
        postcard::to_allocvec(&self.layout.setup()).expect("a setup is plain data")
    }

    fn landscape(&self, _: &RuleSet) -> Result<Art> {
        art::landscape(&self.layout, &self.installation.tiles).map_err(|it| Error::new(self.installation.files(), it))
    }

    fn add_lemmings(&self, art: &mut Art) -> Result<()> {
        art::add_lemmings(art, &self.installation.tiles).map_err(|error| Error::new(self.installation.files(), error))
    }

    fn sound(&self, _: &RuleSet) -> Result<Option<Arc<dyn GameSound>>> {
        Ok(Some(Arc::new(self.installation.sound(fingerprint(&self.level) as u32 as usize))))
    }

    fn write_native_replay(&self, _: &RuleSet, replay: &Replay) -> FormatResult<Vec<u8>> {
        let file = LixReplay { level_path: Some(self.path.clone()), player: "Lemmus".into(), replay: replay.clone() };
        file.write(Some(&self.level)).map(String::into_bytes)
    }
}
