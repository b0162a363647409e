//! The pipeline, on tiny drawings, on our creature and on the reference corpus.

mod bad_input;
mod corpus;
mod creature;
mod manifest;
mod sheets;
mod stages;
mod stored;

use std::io::Read;

use image::{Rgba, RgbaImage};
use lemmus_sprites::{ColourTable, Manifest, Result, SourceImage, Sprite, SpriteSettings, Warning, build};

/// Rows are parted by spaces. `.` is black, `_` transparent, `M` magenta and `?` cyan; the rest are standard colours.
fn image(drawing: &str) -> RgbaImage {
    let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
    RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        Rgba(match rows[y as usize][x as usize] {
            b'.' => [0, 0, 0, 255],
            b'_' => [0, 179, 0, 127],
            b'M' => [255, 0, 255, 255],
            b'?' => [0, 255, 255, 255],
            b'h' => [0, 179, 0, 255],
            b'H' => [0, 189, 48, 128],
            b's' => [255, 235, 223, 255],
            other => panic!("no colour for {}", other as char),
        })
    })
}

/// Settings as a manifest spells them, with semicolons for line ends.
fn settings(text: &str) -> SpriteSettings {
    Manifest::parse(&format!("[sprites.a]\n{}", text.replace(';', "\n"))).unwrap().sprites.remove(0).settings
}

fn build_picture(picture: &SourceImage, given: &str) -> Result<(Sprite, Vec<Warning>)> {
    build("a", picture, &ColourTable::default(), &settings(given)).map(|built| (built.sprite, built.warnings))
}

/// As an image on the command line is built.
fn build_surveyed(picture: &SourceImage, given: &str) -> Result<(Sprite, Vec<Warning>)> {
    let settings = settings(given).or(&lemmus_sprites::survey(picture, &settings(given)));
    build("a", picture, &ColourTable::default(), &settings).map(|built| (built.sprite, built.warnings))
}

fn sprite(drawing: &str, given: &str) -> Result<Sprite> {
    build_picture(&image(drawing).into(), given).map(|(sprite, _)| sprite)
}

fn gunzip(bytes: &[u8]) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text
}
