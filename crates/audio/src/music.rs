//! The tune that is playing, and any that are fading away.

use lemmus_library::sound::{Sample, Stream};

use crate::gain::Gain;

#[derive(Default)]
pub struct Music {
    tune: Option<(Box<dyn Stream>, Gain)>,
    fading: Vec<(Box<dyn Stream>, Gain)>,
    pub is_paused: bool,
}

impl Music {
    pub fn start(&mut self, tune: Box<dyn Stream>) {
        // One that has not been heard yet has nothing to fade.
        self.fading.extend(self.tune.replace((tune, Gain(0.0))).filter(|(_, gain)| gain.0 > 0.0));
        self.is_paused = false;
    }

    pub fn is_idle(&self) -> bool {
        self.fading.is_empty() && self.tune.as_ref().is_none_or(|(_, gain)| self.is_paused && gain.0 == 0.0)
    }

    pub fn add_to(&mut self, block: &mut [Sample], volume: f32) {
        self.fading.retain_mut(|(tune, gain)| gain.add(&mut **tune, 0.0, block) && gain.0 > 0.0);
        let wanted = if self.is_paused { 0.0 } else { volume };
        if let Some((tune, gain)) = &mut self.tune
            && (wanted > 0.0 || gain.0 > 0.0)
            && !gain.add(&mut **tune, wanted, block)
        {
            self.tune = None;
        }
    }
}
