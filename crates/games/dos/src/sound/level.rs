//! Which tune a level has, and which effect each event.

use std::sync::Arc;

use lemmus_engine::{Event, Fate, Refusal, Skill};
use lemmus_files::{Files, Result};
use lemmus_library::sound::{Cue, Effects, GameSound, Sample, Stream};

use super::card::Card;
use super::channel::Role;
use super::driver::Driver;
use super::image::{ADLIB_DAT, Adlib};
use crate::games::Release;

/// The first game's tunes, in the order in which its levels take them.
const FIRST_GAME_TUNES: [u8; 17] = [6, 7, 8, 10, 11, 4, 12, 13, 14, 15, 5, 16, 17, 18, 19, 20, 21];
/// The tunes of its four special pictures, and the places of their levels, which take no turn in that order.
const SPECIAL_TUNES: [u8; 4] = [1, 9, 3, 2];
const SPECIAL_PLACES: [usize; 4] = [21, 43, 74, 111];
/// Holiday Lemmings 1994 has the driver of Oh No, and plays only so many of its tunes.
const FESTIVE_TUNES: u8 = 3;

/// Where a level's sound comes from.
#[derive(Debug)]
pub struct SoundPlace {
    /// Where `ADLIB.DAT` is, if anywhere.
    pub files: Files,
    /// The level's game. A custom level has none.
    pub release: Option<Release>,
    /// The level's place from 0, through all the ranks of its game or else in its pack.
    pub place: usize,
}

impl SoundPlace {
    /// `traps` has the effect of each object, by its number as a gadget.
    pub fn read(&self, special_picture: Option<u8>, traps: Vec<u8>) -> Result<Option<Arc<dyn GameSound>>> {
        if !self.files.contains(ADLIB_DAT) {
            return Ok(None);
        }
        let adlib = Arc::new(self.files.parse(ADLIB_DAT, Adlib::read)?);
        let tune = tune_of(&adlib, special_picture, self.release, self.place);
        let sounds_any_refusal = self.release == Some(Release::OriginalDemo);
        Ok(Some(Arc::new(LevelSound { adlib, tune, traps, sounds_any_refusal })))
    }
}

#[derive(Clone)]
struct LevelSound {
    adlib: Arc<Adlib>,
    tune: u8,
    traps: Vec<u8>,
    /// The first game's demo sounds every refusal.
    sounds_any_refusal: bool,
}

impl LevelSound {
    /// The effects' card follows the tune too, as the tune decides which channels are free.
    fn card(&self, heard: Role) -> Card {
        let mut card = Card::new(Driver::new(Arc::clone(&self.adlib)), heard);
        card.driver.request_tune(self.tune);
        // The game gives an extra tick here.
        card.tick();
        card
    }

    fn effect_of(&self, cue: Cue) -> Option<u8> {
        Some(match cue {
            Cue::SkillChosen { .. } => 1,
            Cue::Event(Event::HatchesOpen) => 2,
            Cue::Event(Event::LetsGo) => 3,
            Cue::Event(Event::Assigned(..)) => 4,
            Cue::Event(Event::OhNo(_)) => 5,
            Cue::Event(Event::Fated(_, Fate::Splatted)) => 8,
            Cue::Event(Event::HitSteel(_)) => 10,
            Cue::Event(Event::Fated(_, Fate::Exploded)) => 12,
            Cue::Event(Event::Fated(_, Fate::Burned)) => 13,
            Cue::Event(Event::Fated(_, Fate::Saved)) => 16,
            Cue::Event(Event::Fated(_, Fate::Drowned)) => 17,
            Cue::Event(Event::BricksRunningOut(_)) | Cue::Refused(Skill::Basher | Skill::Miner, Refusal::Steel) => 18,
            Cue::Refused(..) if self.sounds_any_refusal => 18,
            Cue::Event(Event::GadgetFired(gadget)) => self.traps.get(gadget).copied().filter(|&effect| effect != 0)?,
            _ => return None,
        })
    }
}

/// The games move to the next tune with each win. This is the tune of a player who has won every level so far.
fn tune_of(adlib: &Adlib, special_picture: Option<u8>, release: Option<Release>, place: usize) -> u8 {
    if !adlib.score.version.is_first() {
        let count = if release.is_some_and(Release::is_festive) { FESTIVE_TUNES } else { adlib.tune_count() };
        return (place % usize::from(count)) as u8 + 1;
    }
    if let Some(&tune) = special_picture.and_then(|picture| SPECIAL_TUNES.get(usize::from(picture))) {
        return tune;
    }
    let is_passed = |&&special: &&usize| release == Some(Release::Original) && special < place;
    FIRST_GAME_TUNES[(place - SPECIAL_PLACES.iter().filter(is_passed).count()) % FIRST_GAME_TUNES.len()]
}

impl GameSound for LevelSound {
    fn has_tune(&self) -> bool {
        true
    }

    fn tune(&self) -> Option<Box<dyn Stream>> {
        Some(Box::new(self.card(Role::Music)))
    }

    fn effects(&self) -> Box<dyn Effects> {
        Box::new(LevelEffects { card: self.card(Role::Effect), level: self.clone() })
    }
}

struct LevelEffects {
    level: LevelSound,
    card: Card,
}

impl Effects for LevelEffects {
    fn answer(&mut self, cue: Cue) -> bool {
        if let Some(effect) = self.level.effect_of(cue) {
            self.card.driver.request_effect(effect);
        }
        true
    }
}

impl Stream for LevelEffects {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        self.card.add_to(block)
    }
}
