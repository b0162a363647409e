//! Lettering three pixels by five, for numbers and the few words of the physics view.

use lemmus_sprites::font::{self, HEIGHT, WIDTH};

use crate::colour::CLEAR;
use crate::{Colour, Picture};

/// Text with each of the font's pixels `scale` wide, and round it a border one pixel wide, which may be clear.
pub fn lettering(text: &str, scale: i32, ink: Colour, border: Colour) -> Picture {
    let (width, height) = ((text.len() as i32 * (WIDTH as i32 + 1) - 1) * scale, HEIGHT as i32 * scale);
    let mut picture = Picture::filled(width + 2, height + 2, CLEAR);
    for (margin, colour) in [(1, border), (0, ink)] {
        for (x, y) in font::pixels(text).map(|(x, y)| (x as i32, y as i32)) {
            for (dx, dy) in (-margin..scale + margin).flat_map(|dx| (-margin..scale + margin).map(move |dy| (dx, dy))) {
                picture.set(1 + x * scale + dx, 1 + y * scale + dy, colour);
            }
        }
    }
    picture
}
