//! Our own levels: their format, their art and the campaign.

mod campaign;
mod mistakes;
mod play;
mod reading;
mod rewriting;
mod scenery;
mod shapes;

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use lemmus_library::document::Document;

const MANUAL: &str = include_str!("../../../../../docs/level-format.md");

/// The manual's blocks of TOML. The first is a whole level.
fn examples() -> impl Iterator<Item = &'static str> {
    MANUAL.split("```toml").skip(1).map(|block| block.split("```").next().unwrap().trim_start())
}

fn level(body: &str) -> Document {
    lemmus_own::parse(format!("version = 1\n{body}").as_bytes()).unwrap()
}

/// One row of pixels.
fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = RgbaImage::from_fn(pixels.len() as u32, 1, |x, _| Rgba(pixels[x as usize]));
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}
