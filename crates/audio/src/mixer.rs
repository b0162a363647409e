//! Sums the music and the effects into one stream, as Web Audio does for the browser.

use lemmus_library::sound::Sample;

use crate::effects::EffectMix;
use crate::gain::Gain;
use crate::music::Music;
use crate::order::{Gains, SoundOrder, SoundOutput};

/// Above this level the sum is bent so that it never clips.
const KNEE: f32 = 0.75;

pub struct Mixer {
    pub music: Music,
    effects: EffectMix,
    effects_gain: Gain,
    gains: Gains,
}

impl Mixer {
    pub fn new() -> Self {
        let gains = Gains::FULL;
        Self { music: Music::default(), effects: EffectMix::default(), effects_gain: Gain(gains.effects), gains }
    }

    pub fn is_idle(&self) -> bool {
        self.music.is_idle() && self.effects.is_idle()
    }

    pub fn fill(&mut self, block: &mut [Sample]) {
        block.fill([0.0; 2]);
        if self.is_idle() {
            return;
        }
        self.music.add_to(block, self.gains.music);
        self.effects_gain.add(&mut self.effects, self.gains.effects, block);
        for side in block.as_flattened_mut() {
            if side.abs() > KNEE {
                let excess = (side.abs() - KNEE) / (1.0 - KNEE);
                *side = (KNEE + (1.0 - KNEE) * excess / (1.0 + excess)).copysign(*side);
            }
        }
    }
}

impl SoundOutput for Mixer {
    fn obey(&mut self, order: SoundOrder) {
        match order {
            SoundOrder::Play(sounds, cues) => self.effects.play(&sounds, &cues),
            SoundOrder::Start(sounds) => self.music.start(sounds.tune()),
            SoundOrder::Pause(is_paused) => self.music.is_paused = is_paused,
            SoundOrder::Set(gains) => {
                self.gains = gains;
                if self.effects.is_idle() {
                    self.effects_gain = Gain(gains.effects);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
