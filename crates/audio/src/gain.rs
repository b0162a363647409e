//! Loudness that changes without a click.

use lemmus_library::sound::{SAMPLE_RATE, Sample, Stream};

/// A gain moves this much a sample, taking a twentieth of a second from end to end.
const STEP: f32 = 20.0 / SAMPLE_RATE as f32;
/// How many samples are pulled from a stream at a time.
const CHUNK: usize = 256;

/// A factor for samples.
#[derive(Clone, Copy, PartialEq)]
pub struct Gain(pub f32);

impl Gain {
    /// Adds a stream to the block while moving towards the wanted gain. Returns whether it has more to give.
    pub fn add(&mut self, stream: &mut dyn Stream, wanted: f32, block: &mut [Sample]) -> bool {
        let mut has_more = true;
        for sums in block.chunks_mut(CHUNK) {
            let samples = &mut [[0.0; 2]; CHUNK][..sums.len()];
            has_more = stream.add_to(samples);
            for (sum, sample) in sums.iter_mut().zip(samples) {
                self.0 += (wanted - self.0).clamp(-STEP, STEP);
                *sum = [sum[0] + sample[0] * self.0, sum[1] + sample[1] * self.0];
            }
        }
        has_more
    }
}
