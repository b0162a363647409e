//! A recording as an effect.

use lemmus_files::FormatResult;
use lemmus_library::sound::{Clip, SAMPLE_RATE};

use crate::recording::RecordingReader;

/// Ten seconds. The rest of a longer file is left out.
const MOST_SAMPLES: usize = 10 * SAMPLE_RATE as usize;
/// Games' files are about as loud as can be, which leaves no room for two at once.
const GAIN: f32 = 0.5;

pub fn read_clip(bytes: &[u8]) -> FormatResult<Clip> {
    Ok(RecordingReader::open(bytes.into())?
        .take(MOST_SAMPLES)
        .map(|[left, right]| GAIN * left.midpoint(right))
        .collect())
}
