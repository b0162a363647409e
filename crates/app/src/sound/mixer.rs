//! Sums what is playing into one stream, as Web Audio does for the browser.

use std::sync::Arc;

use super::Gains;
use super::synth::SAMPLE_RATE;

/// A gain moves this much a sample, taking a twentieth of a second from end to end, since a jump would click.
const GAIN_STEP: f32 = 20.0 / SAMPLE_RATE as f32;
/// Above this level the sum is bent so that it never clips.
const KNEE: f32 = 0.75;

struct Playing {
    samples: Arc<[f32]>,
    position: usize,
    gain: f32,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Effect,
    Tune { is_paused: bool },
    FadingTune,
}

pub struct Mixer {
    pub gains: Gains,
    playing: Vec<Playing>,
}

impl Mixer {
    pub fn new() -> Self {
        Self { gains: Gains::FULL, playing: Vec::new() }
    }

    pub fn is_idle(&self) -> bool {
        self.playing.iter().all(Playing::is_at_rest)
    }

    pub fn play(&mut self, samples: Arc<[f32]>) {
        self.playing.push(Playing { samples, position: 0, gain: self.gains.effects, role: Role::Effect });
    }

    pub fn start_tune(&mut self, samples: Arc<[f32]>) {
        self.recast_tune(Role::FadingTune);
        self.playing.push(Playing { samples, position: 0, gain: 0.0, role: Role::Tune { is_paused: false } });
    }

    pub fn pause_tune(&mut self, is_paused: bool) {
        self.recast_tune(Role::Tune { is_paused });
    }

    fn recast_tune(&mut self, role: Role) {
        if let Some(tune) = self.playing.iter_mut().find(|playing| matches!(playing.role, Role::Tune { .. })) {
            tune.role = role;
        }
    }

    pub fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        self.playing.retain_mut(|playing| playing.is_at_rest() || playing.add_to(output, self.gains));
        for sample in output.iter_mut().filter(|sample| sample.abs() > KNEE) {
            let excess = (sample.abs() - KNEE) / (1.0 - KNEE);
            *sample = (KNEE + (1.0 - KNEE) * excess / (1.0 + excess)).copysign(*sample);
        }
    }
}

impl Playing {
    fn is_at_rest(&self) -> bool {
        self.role == Role::Tune { is_paused: true } && self.gain == 0.0
    }

    /// Returns whether there is more to come.
    fn add_to(&mut self, output: &mut [f32], gains: Gains) -> bool {
        let wanted = match self.role {
            Role::Effect => gains.effects,
            Role::Tune { is_paused: false } => gains.music,
            Role::Tune { is_paused: true } | Role::FadingTune => 0.0,
        };
        for sum in output {
            self.gain += (wanted - self.gain).clamp(-GAIN_STEP, GAIN_STEP);
            *sum += self.samples[self.position] * self.gain;
            self.position += 1;
            if self.position == self.samples.len() {
                if self.role == Role::Effect {
                    return false;
                }
                self.position = 0;
            }
        }
        self.role != Role::FadingTune || self.gain > 0.0
    }
}
