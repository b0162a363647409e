//! A DOS level with its graphics, ready to play.

use std::sync::Arc;

use lemmus_dos_rules::Quirks;
use lemmus_engine::{Game, Replay, RuleSet};
use lemmus_files::{Error, Files, FormatError, FormatResult, Result};
use lemmus_library::LoadedLevel;
use lemmus_library::sound::GameSound;
use lemmus_render::Art;

use crate::folder::{MAIN_DAT, ground_file, pictures_file};
use crate::lrb::{self, LrbHeader};
use crate::sound::SoundPlace;
use crate::{DosMap, MainDat, art};

#[derive(Debug)]
pub struct LoadedDos {
    pub map: DosMap,
    pub(crate) set_place: SetPlace,
    /// Where `MAIN.DAT` is, or should be.
    pub(crate) main_files: Files,
    pub(crate) sound_place: SoundPlace,
}

/// Where a graphic set's two files are.
#[derive(Debug)]
pub(crate) struct SetPlace {
    pub files: Files,
    pub number: u8,
}

impl SetPlace {
    /// One file says where the pictures lie in the other, so either may be at fault.
    pub fn blame(&self, error: FormatError) -> Error {
        let cause = format!("{error}; either this file or {} is damaged", ground_file(self.number));
        self.files.blame(&pictures_file(self.number), cause)
    }
}

impl LoadedLevel for LoadedDos {
    fn start(&self, rules: &RuleSet) -> Game {
        lemmus_dos_rules::start(&self.map.setup(rules.into()), rules.into())
    }

    fn pack(&self, rules: &RuleSet) -> Vec<u8> {
        postcard::to_allocvec(&(self.map.setup(rules.into()), Quirks::from(rules))).expect("a setup is plain data")
    }

    fn landscape(&self, rules: &RuleSet) -> Result<Art> {
        art::landscape(&self.map, rules.into()).map_err(|error| self.set_place.blame(error))
    }

    fn add_lemmings(&self, art: &mut Art) -> Result<()> {
        if !self.main_files.contains(MAIN_DAT) {
            let cause = "there is no such file; add any DOS Lemmings game, as it has the lemmings' pictures";
            return Err(self.main_files.blame(MAIN_DAT, cause));
        }
        art::add_lemmings(art, &self.main_files.parse(MAIN_DAT, MainDat::read)?, &self.map.palette());
        Ok(())
    }

    fn rules_of_bare_replay(&self, new_play: &RuleSet) -> RuleSet {
        Quirks::from(new_play).as_lemmix().with_described_quirks().into()
    }

    fn rules_as_in(&self, program: &str, rules: &RuleSet) -> Option<RuleSet> {
        match program {
            "dos-program" => Some(Quirks::from(rules).as_program().into()),
            "lemmix" => Some(Quirks::from(rules).as_lemmix().into()),
            _ => None,
        }
    }

    fn rules_title(&self, rules: &RuleSet) -> Option<&'static str> {
        Some(match Quirks::from(rules) {
            quirks if quirks.is_program() => "the DOS program",
            quirks if quirks == quirks.as_lemmix_replay() => "Lemmix 3",
            _ => "Lemmix 3 with extra quirks",
        })
    }

    fn sound(&self, rules: &RuleSet) -> Result<Option<Arc<dyn GameSound>>> {
        let traps = self.map.objects(rules.into()).map(|(_, kind)| kind.sound).collect();
        self.sound_place.read(self.map.level.special_picture(), traps)
    }

    fn write_native_replay(&self, rules: &RuleSet, replay: &Replay) -> FormatResult<Vec<u8>> {
        let level = &self.map.level;
        let quirks = Quirks::from(rules).as_lemmix_replay();
        let header = LrbHeader { quirks, level_hash: Some(level.hash()), title: level.raw_title() };
        lrb::write(&header, self.start(rules), self.start(&quirks.into()), replay)
    }
}
