//! Enlarged pictures of built sprites, for checking them by eye.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use lemmus_render::glyphs;

use crate::limits::MAX_IMAGE_PIXELS;
use crate::source::{check_size, encode_png};
use crate::{Error, Result, Sprite};

const LARGEST_ZOOM: u32 = 4;
const SHEET_WIDTH: u32 = 274;
const SPACING: u32 = 1;
const PAPER: Rgba<u8> = Rgba([22, 24, 36, 255]);
const BACKDROP: Rgba<u8> = Rgba([48, 54, 78, 255]);
const INK: Rgba<u8> = Rgba([176, 184, 208, 255]);
/// In hundredths of a second: about the pace of the DOS game.
const FRAME_DELAY: u16 = 6;

/// A PNG of every frame of every sprite, each sprite under its name.
pub fn contact_sheet(sprites: &[Sprite]) -> Result<Vec<u8>> {
    let stride = |sprite: &Sprite| (u32::from(sprite.width) + SPACING, u32::from(sprite.height) + SPACING);
    let width = sprites.iter().map(|sprite| SPACING + stride(sprite).0).fold(SHEET_WIDTH, u32::max);
    let columns = |sprite: &Sprite| (width - SPACING) / stride(sprite).0;
    let heading = glyphs::HEIGHT + 3 * SPACING;
    let depth = |sprite: &Sprite| heading + (sprite.frames.len() as u32).div_ceil(columns(sprite)) * stride(sprite).1;
    let height = sprites.iter().map(depth).fold(0, u32::saturating_add);
    check_size(width, height)?;

    let mut sheet = RgbaImage::from_pixel(width, height, PAPER);
    let mut top = 0;
    for sprite in sprites {
        for (x, y) in glyphs::pixels(&sprite.name).filter(|&(x, _)| SPACING + x < width) {
            sheet.put_pixel(SPACING + x, top + 2 * SPACING + y, INK);
        }
        for frame in 0..sprite.frames.len() as u32 {
            let x = SPACING + frame % columns(sprite) * stride(sprite).0;
            let y = top + heading + frame / columns(sprite) * stride(sprite).1;
            imageops::replace(&mut sheet, &on_backdrop(sprite, frame as usize), x.into(), y.into());
        }
        top += depth(sprite);
    }
    encode_png(&enlarged(&sheet, 1))
}

/// A looping GIF of one sprite.
pub fn animation(sprite: &Sprite) -> Result<Vec<u8>> {
    let frame = |number| enlarged(&on_backdrop(sprite, number), sprite.frames.len());
    let (width, height) = frame(0).dimensions();
    let (width, height) = (width as u16, height as u16);
    let encode = || {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for number in 0..sprite.frames.len() {
            let frame = gif::Frame::from_rgba_speed(width, height, &mut frame(number), 10);
            encoder.write_frame(&gif::Frame { delay: FRAME_DELAY, ..frame })?;
        }
        encoder.into_inner()
    };
    encode().map_err(|error: gif::EncodingError| Error::DamagedSprite(error.to_string()))
}

fn on_backdrop(sprite: &Sprite, frame: usize) -> RgbaImage {
    let (pixels, width) = (sprite.pixels(frame, None), u32::from(sprite.width));
    RgbaImage::from_fn(width, sprite.height.into(), |x, y| match pixels[(y * width + x) as usize] {
        [.., 0] => BACKDROP,
        pixel => Rgba(pixel),
    })
}

/// As large as the limits allow for one of `count` such images.
fn enlarged(image: &RgbaImage, count: usize) -> RgbaImage {
    let size = |zoom| (image.width() * zoom, image.height() * zoom);
    let fits = |&(width, height): &(u32, u32)| {
        check_size(width, height).is_ok() && u64::from(width * height) * count as u64 <= MAX_IMAGE_PIXELS
    };
    let (width, height) = (1..=LARGEST_ZOOM).rev().map(size).find(fits).unwrap_or(size(1));
    imageops::resize(image, width, height, FilterType::Nearest)
}
