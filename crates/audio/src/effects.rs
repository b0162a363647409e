//! A game's effects, with ours standing in for those that it lacks.

use lemmus_library::sound::{Cue, Effects, Sample, Stream};

use crate::own::OwnEffects;
use crate::sounds::Sounds;

#[derive(Default)]
pub struct EffectMix {
    /// Whose `game` is.
    sounds: Option<Sounds>,
    game: Option<Box<dyn Effects>>,
    own: OwnEffects,
    is_sounding: bool,
}

impl EffectMix {
    pub fn play(&mut self, sounds: &Sounds, cues: &[Cue]) {
        if self.sounds.as_ref() != Some(sounds) {
            (self.sounds, self.game) = (Some(sounds.clone()), sounds.game_effects());
        }
        for &cue in cues {
            if !self.game.as_mut().is_some_and(|game| game.answer(cue)) {
                self.own.play(cue);
            }
            self.is_sounding = true;
        }
    }

    pub fn is_idle(&self) -> bool {
        !self.is_sounding
    }
}

impl Stream for EffectMix {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        if self.is_sounding {
            self.is_sounding = self.own.add_to(block) | self.game.as_mut().is_some_and(|game| game.add_to(block));
        }
        self.is_sounding
    }
}
