//! Our own effects and tunes, which are synthesised when they are first needed. They stand in for any game's.

mod effects;
mod journey;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;

use std::collections::HashMap;

use lemmus_library::sound::{Clip, Clips, Cue, Sample, Stream};

use self::effects::Effect;
pub use self::tunes::Tune;

pub fn tune(tune: Tune) -> Box<dyn Stream> {
    Box::new(Loop { samples: tune.score().perform(), position: 0 })
}

struct Loop {
    samples: Vec<f32>,
    position: usize,
}

impl Stream for Loop {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        for sum in block {
            *sum = sum.map(|side| side + self.samples[self.position]);
            self.position = (self.position + 1) % self.samples.len();
        }
        true
    }
}

#[derive(Default)]
pub struct OwnEffects {
    made: HashMap<Effect, Clip>,
    clips: Clips,
}

impl OwnEffects {
    pub fn play(&mut self, cue: Cue) {
        if let Cue::Event(event) = cue
            && let Some(effect) = Effect::of(event)
        {
            self.clips.play(self.made.entry(effect).or_insert_with(|| effect.samples().into()));
        }
    }
}

impl Stream for OwnEffects {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        self.clips.add_to(block)
    }
}
