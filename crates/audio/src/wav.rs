//! Sound as a file.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use lemmus_library::sound::{SAMPLE_RATE, Sample};

/// A file's length is a 32-bit number of bytes, so it holds a little over six hours.
const MOST_SAMPLES: usize = (u32::MAX as usize - 100) / 4;

/// A 16-bit stereo `.wav` file, with as many of the samples as one can hold.
pub fn wav(samples: impl IntoIterator<Item = Sample>) -> Vec<u8> {
    let spec = WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let write = || {
        let mut writer = WavWriter::new(&mut file, spec)?;
        for side in samples.into_iter().take(MOST_SAMPLES).flatten() {
            writer.write_sample((side * f32::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize()
    };
    write().expect("writing to memory cannot fail");
    file.into_inner()
}
