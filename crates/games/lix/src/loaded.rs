//! A Lix level with its tiles, ready to play.

use std::sync::Arc;

use lemmus_engine::{Game, Replay, RuleSet};
use lemmus_files::{Error, FormatResult, Result};
use lemmus_library::LoadedLevel;
use lemmus_library::sound::GameSound;
use lemmus_lix_rules::Setup;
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

impl LoadedLix {
    fn setup(&self, rules: &RuleSet) -> Setup {
        Setup { lineup: rules.lineup.clone(), ..self.layout.setup() }
    }
}

impl LoadedLevel for LoadedLix {
    fn start(&self, rules: &RuleSet) -> Game {
        lemmus_lix_rules::start(&self.setup(rules))
    }

    fn pack(&self, rules: &RuleSet) -> Vec<u8> {
        postcard::to_allocvec(&self.setup(rules)).expect("a setup is plain data")
    }

    fn landscape(&self, rules: &RuleSet) -> Result<Art> {
        art::landscape(&self.layout, rules.team_count(), &self.installation.tiles)
            .map_err(|it| Error::new(self.installation.files(), it))
    }

    fn add_lemmings(&self, art: &mut Art) -> Result<()> {
        art::add_lemmings(art, &self.installation.tiles).map_err(|error| Error::new(self.installation.files(), error))
    }

    fn sound(&self, _: &RuleSet) -> Result<Option<Arc<dyn GameSound>>> {
        Ok(Some(Arc::new(self.installation.sound(fingerprint(&self.level) as u32 as usize))))
    }

    fn write_native_replay(&self, rules: &RuleSet, replay: &Replay) -> FormatResult<Vec<u8>> {
        // A match's level is the copy alone.
        let (level_path, lineup) = (rules.lineup.is_none().then(|| self.path.clone()), rules.lineup.clone());
        let file = LixReplay { level_path, player: "Lemmus".into(), lineup, replay: replay.clone() };
        file.write(Some(&self.level)).map(String::into_bytes)
    }

    fn takes_lineup(&self) -> bool {
        true
    }

    fn file_to_send(&self) -> Option<Vec<u8>> {
        Some(self.level.to_string().into_bytes())
    }
}
