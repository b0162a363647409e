//! Any colour as one of the Agon's 64, in RGBA2222.

use lemmus_render::Colour;

/// Each channel shows as 0, 85, 170 or 255.
const STEP: u8 = 85;
/// A Bayer matrix. A larger one would give more shades, but its patterns look like noise at this size.
const DITHER: [[u8; 2]; 2] = [[11, 53], [74, 32]];
const OPAQUE: u8 = 0xC0;

pub fn nearest(colour: Colour) -> u8 {
    lifted(colour, STEP / 2)
}

/// Mixes the colours in a fixed pattern. The nearest alone would turn browns grey and skies to bands.
pub fn dithered(colour: Colour, x: i32, y: i32) -> u8 {
    lifted(colour, DITHER[y as usize % 2][x as usize % 2])
}

fn lifted([red, green, blue, alpha]: Colour, lift: u8) -> u8 {
    let level = |channel: u8| channel.saturating_add(lift) / STEP;
    if alpha < 128 { 0 } else { OPAQUE | level(blue) << 4 | level(green) << 2 | level(red) }
}
