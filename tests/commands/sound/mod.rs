//! The games' own sound, from files that we make up and from the real ones.

mod dos;
mod lix;
mod neo;
mod real;

use std::f32::consts::TAU;

use lemmus_library::sound::{SAMPLE_RATE, Sample, Stream};

pub use self::dos::adlib_file;

/// The left side of a stream's next samples.
fn listen(stream: &mut dyn Stream, seconds: f32) -> Vec<f32> {
    let mut block: Vec<Sample> = vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32) as usize];
    stream.add_to(&mut block);
    block.into_iter().map(|[left, _]| left).collect()
}

/// The left side of a `.wav` file that we wrote.
pub fn samples_in(wav: &[u8]) -> Vec<f32> {
    wav[44..].as_chunks::<4>().0.iter().map(|it| f32::from(i16::from_le_bytes([it[0], it[1]])) / 32_767.0).collect()
}

/// The height of the sine wave of one frequency that the samples hold.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let (mut sines, mut cosines) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let (sine, cosine) = (TAU * hertz * index as f32 / SAMPLE_RATE as f32).sin_cos();
        (sines, cosines) = (sines + sample * sine, cosines + sample * cosine);
    }
    2.0 * f32::hypot(sines, cosines) / samples.len() as f32
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
