//! Bitmaps in the video processor's RGBA2222: a byte a pixel, in rows from the top, with no header.

use image::{Rgba, RgbaImage};

/// Magenta stands for transparency in pictures that have no alpha.
pub(crate) fn is_magenta(pixel: Rgba<u8>) -> bool {
    pixel.0[..3] == [255, 0, 255]
}

/// The top two bits of alpha, blue, green and red.
fn rgba2222(pixel: Rgba<u8>) -> u8 {
    if is_magenta(pixel) { 0 } else { pixel.0.iter().rev().fold(0, |byte, channel| byte << 2 | channel >> 6) }
}

pub fn whole(picture: &RgbaImage) -> Vec<u8> {
    picture.pixels().copied().map(rgba2222).collect()
}

/// Cuts a sheet into cells, along the rows from the top left. What a cell has beyond the sheet is transparent.
///
/// # Panics
/// If a side of the cell is 0.
pub fn cells(sheet: &RgbaImage, width: u32, height: u32) -> impl ExactSizeIterator<Item = Vec<u8>> {
    let (columns, rows) = (sheet.width().div_ceil(width), sheet.height().div_ceil(height));
    (0..columns * rows).map(move |cell| {
        let (left, top) = (cell % columns * width, cell / columns * height);
        let pixel = |x, y| sheet.get_pixel_checked(left + x, top + y).copied().map_or(0, rgba2222);
        (0..height).flat_map(|y| (0..width).map(move |x| pixel(x, y))).collect()
    })
}
