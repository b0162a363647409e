//! Lettering three pixels by five, for numbers and the few words of the physics view.

use lemmus_engine::Rect;

use crate::glyphs::{self, HEIGHT, WIDTH};
use crate::{Colour, Picture};

/// Text with each of the font's pixels `scale` wide, and round it a border one pixel wide, which may be clear.
pub fn lettering(text: &str, scale: i32, ink: Colour, border: Colour) -> Picture {
    let size = lettering_bounds(text, scale);
    let mut picture = Picture::new(size.width, size.height);
    for (margin, colour) in [(1, border), (0, ink)] {
        let side = scale + 2 * margin;
        for (x, y) in glyphs::pixels(text).map(|(x, y)| (1 + x as i32 * scale - margin, 1 + y as i32 * scale - margin))
        {
            (y..y + side).for_each(|y| picture.row_mut(y)[x as usize..][..side as usize].fill(colour));
        }
    }
    picture
}

/// The size of [`lettering`], with its border.
pub fn lettering_bounds(text: &str, scale: i32) -> Rect {
    Rect::new(0, 0, (text.len() as i32 * (WIDTH as i32 + 1) - 1) * scale + 2, HEIGHT as i32 * scale + 2)
}
