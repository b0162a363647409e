//! The shape of a hole, ready to be ANDed into a background and into a collision map.

use image::RgbaImage;

use crate::{bitmap, map};

/// The header gives each side in one byte, and the whole length in two, which 176 by 176 just fits.
pub const MAX_SIDE: u32 = 176;

const HEADER_BYTES: usize = 6;
const OPAQUE_BLACK: u8 = 0xC0;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("there is no shape: draw it inside a one-pixel frame, on magenta or a transparent background")]
    NoShape,
    #[error("the frame round the shape has a gap at {x},{y}, or something lies outside it")]
    BrokenFrame { x: u32, y: u32 },
    #[error("the shape is {width}x{height}, and a mask holds at most {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge { width: u32, height: u32 },
}

/// Encodes whatever is drawn inside a one-pixel frame: a header, a byte a pixel for the background, and then a bit
/// a pixel for the map, shifted right by 0 to 7 pixels.
pub fn from_picture(picture: &RgbaImage) -> Result<Vec<u8>, Error> {
    let [left, top, right, bottom] = frame(picture)?;
    let (width, height) = (right - left - 1, bottom - top - 1);
    if width.max(height) > MAX_SIDE {
        return Err(Error::TooLarge { width, height });
    }
    let in_shape = |x, y| x < width && is_drawn(picture, left + 1 + x, top + 1 + y);
    let row_bytes = width.div_ceil(8) + 1;

    let colour = |pixel| if in_shape(pixel % width, pixel / width) { OPAQUE_BLACK } else { 0xFF };
    let mut body: Vec<u8> = (0..width * height).map(colour).collect();
    for shift in 0..8 {
        body.extend(map::pack(8 * row_bytes, height, |x, y| x < shift || !in_shape(x - shift, y)));
    }
    let length = (HEADER_BYTES + body.len()) as u16;
    let sizes = [width - 1, height - 1, row_bytes, height].map(|size| size as u8);
    Ok([&length.to_le_bytes()[..], &sizes, &body].concat())
}

fn is_drawn(picture: &RgbaImage, x: u32, y: u32) -> bool {
    picture[(x, y)][3] != 0 && !bitmap::is_magenta(picture[(x, y)])
}

/// The frame's left, top, right and bottom.
fn frame(picture: &RgbaImage) -> Result<[u32; 4], Error> {
    let drawn = picture.enumerate_pixels().filter(|&(x, y, _)| is_drawn(picture, x, y));
    let union = |a: [u32; 4], b: [u32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    let [left, top, right, bottom] = drawn.map(|(x, y, _)| [x, y, x, y]).reduce(union).ok_or(Error::NoShape)?;
    if right - left < 2 || bottom - top < 2 {
        return Err(Error::NoShape);
    }
    let across = (left..=right).flat_map(|x| [(x, top), (x, bottom)]);
    let down = (top..=bottom).flat_map(|y| [(left, y), (right, y)]);
    match across.chain(down).find(|&(x, y)| !is_drawn(picture, x, y)) {
        Some((x, y)) => Err(Error::BrokenFrame { x, y }),
        None => Ok([left, top, right, bottom]),
    }
}
