//! Enlarged pictures of a sheet's cells and of built sprites, for checking them by eye.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use lemmus_render::glyphs;

use crate::classify::SymbolSheet;
use crate::limits::{MAX_IMAGE_PIXELS, MAX_SIDE};
use crate::source::{check_size, encode_png};
use crate::split::split;
use crate::{ColourTable, Error, Result, SourceImage, Sprite, SpriteSettings};

const LARGEST_ZOOM: u32 = 4;
const SHEET_WIDTH: u32 = 274;
const MOST_COLUMNS: u32 = 20;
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

/// A PNG of the cells that hold anything, in their own colours, each under the number by which it is chosen. Their
/// count comes with it.
pub fn numbered_cells(picture: &SourceImage, settings: &SpriteSettings) -> Result<(Vec<u8>, usize)> {
    let source = SymbolSheet::new(picture, &ColourTable::default(), settings);
    let cells = split(&source, &SpriteSettings { skips_unused: true, ..settings.clone() }, &mut Vec::new())?;
    let (last, first) = (cells.iter().map(|&(number, _)| number).max().unwrap_or(0), cells[0].1);
    let heading = glyphs::HEIGHT + 2 * SPACING;
    let label_width = last.to_string().len() as u32 * (glyphs::WIDTH + 1) + SPACING;
    let (across, down) = (first.width.max(label_width) + SPACING, heading + first.height + SPACING);

    // The sheet's own rows are kept, as each is often one animation.
    let most = (SHEET_WIDTH / across).max(MOST_COLUMNS.min(MAX_SIDE / 2 / across)).max(1) as usize;
    let rows = cells.chunk_by(|(_, one), (_, other)| one.area.y == other.area.y || settings.rectangles.is_some());
    let rows: Vec<_> = rows.flat_map(|row| row.chunks(most)).collect();
    let columns = rows.iter().map(|row| row.len() as u32).max().unwrap_or(0);
    let (width, height) = (SPACING + columns * across, rows.len() as u32 * down);
    check_size(width, height)?;

    let mut sheet = RgbaImage::from_pixel(width, height, PAPER);
    for (top, row) in (0..).step_by(down as usize).zip(rows) {
        for (left, &(number, cell)) in (SPACING..).step_by(across as usize).zip(row) {
            for (x, y) in glyphs::pixels(&number.to_string()) {
                sheet.put_pixel(left + x, top + SPACING + y, INK);
            }
            let mut shown = RgbaImage::from_pixel(cell.width, cell.height, BACKDROP);
            imageops::overlay(&mut shown, &source.crop(cell), 0, 0);
            imageops::replace(&mut sheet, &shown, left.into(), (top + heading).into());
        }
    }
    Ok((encode_png(&enlarged(&sheet, 1 + (width / 400).pow(2) as usize))?, cells.len()))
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
