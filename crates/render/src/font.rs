//! Lettering three pixels by five, for numbers and the few words of the physics view.

use crate::colour::CLEAR;
use crate::{Colour, Picture};

const WIDTH: i32 = 3;
const HEIGHT: i32 = 5;

/// Each octal digit is a row, from the top, with the left pixel in its highest bit.
fn glyph(character: u8) -> u16 {
    match character {
        b'0' => 0o75557,
        b'1' => 0o26227,
        b'2' => 0o71747,
        b'3' => 0o71317,
        b'4' => 0o55711,
        b'5' => 0o74717,
        b'6' => 0o74757,
        b'7' => 0o71122,
        b'8' => 0o75757,
        b'9' => 0o75717,
        b'A' => 0o25755,
        b'C' => 0o34443,
        b'E' => 0o74647,
        b'F' => 0o74644,
        b'G' => 0o34553,
        b'H' => 0o55755,
        b'I' => 0o72227,
        b'L' => 0o44447,
        b'N' => 0o65555,
        b'P' => 0o65644,
        b'R' => 0o65655,
        b'T' => 0o72222,
        b'W' => 0o55775,
        b'X' => 0o55255,
        b'<' => 0o12421,
        b'>' => 0o42124,
        _ => 0,
    }
}

/// Text with each of the font's pixels `scale` wide, and round it a border one pixel wide, which may be clear.
pub fn lettering(text: &str, scale: i32, ink: Colour, border: Colour) -> Picture {
    let (width, height) = ((text.len() as i32 * (WIDTH + 1) - 1) * scale, HEIGHT * scale);
    let mut picture = Picture::filled(width + 2, height + 2, CLEAR);
    for (margin, colour) in [(1, border), (0, ink)] {
        for (x, y) in inked_pixels(text) {
            for (dx, dy) in (-margin..scale + margin).flat_map(|dx| (-margin..scale + margin).map(move |dy| (dx, dy))) {
                picture.set(1 + x * scale + dx, 1 + y * scale + dy, colour);
            }
        }
    }
    picture
}

fn inked_pixels(text: &str) -> impl Iterator<Item = (i32, i32)> {
    (0..).zip(text.bytes()).flat_map(|(place, character)| {
        let inked = (0..WIDTH * HEIGHT).filter(move |pixel| glyph(character) >> (WIDTH * HEIGHT - 1 - pixel) & 1 != 0);
        inked.map(move |pixel| (place * (WIDTH + 1) + pixel % WIDTH, pixel / WIDTH))
    })
}
