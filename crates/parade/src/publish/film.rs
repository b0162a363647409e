//! The parade as a GIF.

use std::collections::HashMap;

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::{Settings, Troupe};
use crate::{Canvas, March};

const BACKGROUND: [u8; 3] = [0x12, 0x10, 0x24];
/// The element's 20 ticks a second.
const HUNDREDTHS_A_TICK: u16 = 5;

pub fn gif(
    troupe: &Troupe,
    settings: &Settings,
    (width, height): (u16, u16),
    ticks: u32,
) -> Result<Vec<u8>, EncodingError> {
    let mut canvas = Canvas::new(width, height);
    let seed = settings.seed.unwrap_or(0);
    let mut march = March::new(troupe.cast(), settings.lemmings, settings.scales.clone(), seed, canvas.size());
    let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    for _ in 0..ticks {
        march.draw(&mut canvas);
        let (indices, palette) = (0..).find_map(|lost_bits| index(canvas.pixels(), lost_bits)).unwrap_or_default();
        let frame = Frame::from_palette_pixels(width, height, indices, palette, None);
        encoder.write_frame(&Frame { delay: HUNDREDTHS_A_TICK, ..frame })?;
        march.tick();
    }
    encoder.into_inner()
}

/// Each pixel's index, and the palette, if that has room when colours that differ only in their lowest bits share an
/// entry. Flat colours stay flat, which dithering or a learnt palette would not promise.
fn index(pixels: &[[u8; 4]], lost_bits: u32) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut indices, mut palette) = (Vec::with_capacity(pixels.len()), BACKGROUND.to_vec());
    let mut entries = HashMap::from([([0; 4], 0)]);
    for run in pixels.chunk_by(|left, right| left == right) {
        let next = entries.len();
        let entry = *entries.entry(run[0].map(|channel| channel >> lost_bits)).or_insert_with(|| {
            palette.extend(&run[0][..3]);
            next
        });
        indices.resize(indices.len() + run.len(), u8::try_from(entry).ok()?);
    }
    Some((indices, palette))
}
