//! Our own levels: their format, their art and the campaign.

mod art;
mod campaign;
mod editing;
mod journey;
mod matches;
mod mistakes;
mod physics;
mod play;
mod reading;
mod rewriting;
mod scenery;
mod shapes;

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use lemmus_library::Lineages;
use lemmus_library::document::Document;

const MANUAL: &str = include_str!("../../../../../docs/level-format.md");

/// The manual's blocks of TOML. The first is a whole level.
fn examples() -> impl Iterator<Item = &'static str> {
    MANUAL.split("```toml").skip(1).map(|block| block.split("```").next().unwrap().trim_start())
}

fn lineages() -> Lineages {
    Lineages::new(vec![Box::new(lemmus_own::Own), Box::new(lemmus_lix::Lix), Box::new(lemmus_neo::Neo)])
}

fn level(body: &str) -> Document {
    lemmus_own::parse(format!("version = 1\n{body}").as_bytes()).unwrap()
}

/// The kept levels of version 2, which have every key and object between them.
fn kept(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../../tests/kept/version-2/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn kept_level(name: &str) -> Document {
    lemmus_own::parse(kept(&format!("levels/{name}.toml")).as_bytes()).unwrap()
}

const PHYSICS: [&str; 3] = ["dos", "lix", "neo"];

/// One row of pixels.
fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = RgbaImage::from_fn(pixels.len() as u32, 1, |x, _| Rgba(pixels[x as usize]));
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}
