//! Collision maps: one bit a pixel, in rows from the top, with the leftmost pixel of a byte in bit 0.

use image::{Rgba, RgbaImage};

/// The map of a picture of terrain, in which black and wholly transparent pixels are empty.
pub fn from_picture(picture: &RgbaImage) -> Vec<u8> {
    let is_solid = |Rgba([red, green, blue, alpha]): Rgba<u8>| alpha != 0 && red | green | blue != 0;
    pack(picture.width(), picture.height(), |x, y| is_solid(picture[(x, y)]))
}

/// Rows are padded with zeros to whole bytes.
pub(crate) fn pack(width: u32, height: u32, is_set: impl Fn(u32, u32) -> bool) -> Vec<u8> {
    let byte = |left, y| (left..width.min(left + 8)).map(|x| u8::from(is_set(x, y)) << (x - left)).sum::<u8>();
    (0..height).flat_map(|y| (0..width).step_by(8).map(move |left| byte(left, y))).collect()
}
