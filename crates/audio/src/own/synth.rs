//! The synthesiser: one sine wave bending another, or filtered noise, under an envelope.

use std::f32::consts::{PI, TAU};

use lemmus_library::sound::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;

/// Every note ends with a fade of this many seconds, since a wave that is cut off clicks.
const RELEASE: f32 = 0.03;

#[derive(Clone, Copy, PartialEq)]
enum Timbre {
    /// Frequency modulation. A whole `ratio` gives harmonics, any other gives metal; `depth` is the brightness.
    Tone { ratio: f32, depth: f32 },
    /// A band of noise around the pitch.
    Noise,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Voice {
    timbre: Timbre,
    /// Seconds to full loudness.
    attack: f32,
    /// Seconds in which loudness and brightness halve.
    half_life: f32,
}

pub const REED: Voice = Voice::tone(2.0, 1.1, 0.012, 0.7);
pub const FLUTE: Voice = Voice::tone(1.0, 0.7, 0.035, 1.2);
pub const PLUCK: Voice = Voice::tone(1.0, 1.7, 0.004, 0.16);
pub const BELL: Voice = Voice::tone(4.0, 0.6, 0.003, 0.28);
pub const BASS: Voice = Voice::tone(1.0, 1.5, 0.008, 0.35);
pub const METAL: Voice = Voice::tone(2.76, 1.6, 0.002, 0.05);
pub const KNOCK: Voice = Voice::tone(1.0, 0.4, 0.002, 0.035);
pub const CREAK: Voice = Voice::tone(0.13, 5.0, 0.03, 0.6);
pub const TICK: Voice = Voice { timbre: Timbre::Noise, attack: 0.002, half_life: 0.02 };
pub const BLAST: Voice = Voice { timbre: Timbre::Noise, attack: 0.003, half_life: 0.09 };
pub const WIND: Voice = Voice { timbre: Timbre::Noise, attack: 0.06, half_life: 0.2 };

impl Voice {
    const fn tone(ratio: f32, depth: f32, attack: f32, half_life: f32) -> Self {
        Self { timbre: Timbre::Tone { ratio, depth }, attack, half_life }
    }

    pub fn note(self, hertz: f32, seconds: f32) -> Vec<f32> {
        self.glide(hertz, hertz, seconds)
    }

    pub fn glide(self, from_hertz: f32, to_hertz: f32, seconds: f32) -> Vec<f32> {
        let length = samples_in(seconds + RELEASE);
        let bend = (to_hertz / from_hertz).powf(1.0 / length as f32);
        let decay = 0.5_f32.powf(1.0 / (self.half_life * RATE));
        let (mut turns_a_sample, mut strength) = (from_hertz / RATE, 1.0);
        let mut oscillator = Oscillator::new();
        let sample = |index: usize| {
            let rise = index as f32 / (self.attack * RATE);
            let fall = (length - 1 - index) as f32 / (RELEASE * RATE);
            turns_a_sample *= bend;
            strength *= decay;
            let wave = match self.timbre {
                Timbre::Tone { ratio, depth } => oscillator.tone(turns_a_sample, ratio, depth * strength),
                Timbre::Noise => oscillator.noise(turns_a_sample),
            };
            wave * strength * rise.min(fall).min(1.0)
        };
        (0..length).map(sample).collect()
    }
}

struct Oscillator {
    carrier: f32,
    modulator: f32,
    random: i32,
    low_pass: f32,
    band_pass: f32,
}

impl Oscillator {
    fn new() -> Self {
        Self { carrier: 0.0, modulator: 0.0, random: 1, low_pass: 0.0, band_pass: 0.0 }
    }

    fn tone(&mut self, turns: f32, ratio: f32, depth: f32) -> f32 {
        self.carrier = (self.carrier + turns).fract();
        self.modulator = (self.modulator + turns * ratio).fract();
        (TAU * self.carrier + depth * (TAU * self.modulator).sin()).sin()
    }

    /// A state-variable filter, which is stable up to about a sixth of the sample rate.
    fn noise(&mut self, turns: f32) -> f32 {
        let tuning = 2.0 * (PI * turns).sin();
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.random as f32 / i32::MAX as f32;
        self.low_pass += tuning * self.band_pass;
        self.band_pass += tuning * (white - self.low_pass - 0.8 * self.band_pass);
        // A low band is narrow and holds little of the noise, so it is raised to match.
        0.6 * self.band_pass / tuning.sqrt()
    }
}

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// A pitch in semitones, where 60 is middle C.
pub fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

pub fn add(track: &mut [f32], sound: &[f32], gain: f32) {
    for (sum, sample) in track.iter_mut().zip(sound) {
        *sum += sample * gain;
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn scaled_to_peak(mut samples: Vec<f32>, wanted: f32) -> Vec<f32> {
    let gain = wanted / peak(&samples);
    for sample in &mut samples {
        *sample *= gain;
    }
    samples
}
