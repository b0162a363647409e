//! Sound as a file.

use std::io::{self, Cursor, Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};
use lemmus_library::sound::{SAMPLE_RATE, Sample};

/// A file's length is a 32-bit number of bytes, so it holds a little over six hours.
const MOST_SAMPLES: usize = (u32::MAX as usize - 100) / 4;

/// A 16-bit stereo `.wav` file, with as many of the samples as one can hold.
pub fn wav(samples: impl IntoIterator<Item = Sample>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    write_wav(&mut file, samples).expect("writing to memory cannot fail");
    file.into_inner()
}

/// As [`wav`], for a sound that is too long to hold.
pub fn write_wav(file: impl Write + Seek, samples: impl IntoIterator<Item = Sample>) -> io::Result<()> {
    let spec = WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let write = || {
        let mut writer = WavWriter::new(file, spec)?;
        for side in samples.into_iter().take(MOST_SAMPLES).flatten() {
            writer.write_sample((side * f32::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize()
    };
    write().map_err(io::Error::other)
}
