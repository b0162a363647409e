//! The game's sound, played by `lemmus-audio`.

use lemmus_audio::{Cue, Sounds};
use lemmus_engine::Event;

use crate::platform::Speaker;

pub struct Sound(Box<dyn lemmus_audio::Speaker>);

impl Sound {
    pub fn open() -> Self {
        Self(lemmus_audio::default_speaker())
    }
}

impl Speaker for Sound {
    fn play_events(&mut self, events: &[Event]) {
        self.0.play_cues(&Sounds::own(0), &events.iter().copied().map(Cue::Event).collect::<Vec<_>>());
    }

    fn play_tune(&mut self, tune: Option<usize>) {
        self.0.play_tune(tune.map(Sounds::own).as_ref());
    }

    fn set_volume(&mut self, effects: f32, music: f32) {
        self.0.set_volume(effects, music);
    }
}
