//! Lettering three pixels by five, for numbers and the few words of the physics view.

use lemmus_engine::Rect;

use crate::glyphs::{self, HEIGHT, WIDTH};
use crate::{Colour, Picture};

/// Text with each of the font's pixels `scale` wide, and round it a border one pixel wide, which may be clear.
pub fn lettering(text: &str, scale: i32, ink: Colour, border: Colour) -> Picture {
    let size = lettering_bounds(text, scale);
    let mut picture = Picture::new(size.width, size.height);
    for (margin, colour) in [(1, border), (0, ink)] {
        for (x, y) in glyphs::pixels(text) {
            let square = Rect::new(1 + x as i32 * scale, 1 + y as i32 * scale, scale, scale).grown(margin);
            for y in square.rows() {
                picture.row_mut(y)[square.x as usize..][..square.width as usize].fill(colour);
            }
        }
    }
    picture
}

/// The size of [`lettering`], with its border.
pub fn lettering_bounds(text: &str, scale: i32) -> Rect {
    Rect::new(0, 0, (text.len() as i32 * (WIDTH as i32 + 1) - 1) * scale + 2, HEIGHT as i32 * scale + 2)
}
