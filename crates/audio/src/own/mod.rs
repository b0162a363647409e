//! Our own effects and tunes, which are synthesised when they are first needed. They stand in for any game's.

mod effects;
mod journey;
mod score;
mod synth;
#[cfg(test)]
mod tests;
pub mod tunes;

use lemmus_library::sound::{Clip, Clips, Cue, Sample, Stream};

use self::effects::{Recipe, recipe_of};
pub use self::score::SheetMusic;

pub fn tune(music: &SheetMusic) -> Box<dyn Stream> {
    Box::new(Loop { samples: music.perform(), position: 0 })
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
    made: Vec<(Recipe, Clip)>,
    clips: Clips,
}

impl OwnEffects {
    pub fn play(&mut self, cue: Cue) {
        let Cue::Event(event) = cue else { return };
        let recipe = recipe_of(event);
        if let Some((_, clip)) = self.made.iter().find(|(known, _)| *known == recipe) {
            return self.clips.play(clip);
        }
        let clip = recipe.samples().into();
        self.clips.play(&clip);
        self.made.push((recipe, clip));
    }
}

impl Stream for OwnEffects {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        self.clips.add_to(block)
    }
}
