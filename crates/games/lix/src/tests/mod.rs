//! Lix's files, made up in memory.

mod gadgets;
mod levels;
mod replays;
mod terrain;

use std::collections::HashMap;
use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use lemmus_engine::{Material, Point};
use lemmus_files::FormatResult;

use crate::{Layout, LixLevel, Tiles};

/// A picture with a word for each row. `.` is pink, and any other character is a grey of its own.
fn png(drawing: &str) -> Vec<u8> {
    let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
    let picture =
        RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| match rows[y as usize][x as usize] {
            b'.' => Rgba([255, 0, 255, 255]),
            grey => Rgba([grey, grey, grey, 255]),
        });
    let mut bytes = Vec::new();
    picture.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).unwrap();
    bytes
}

/// A folder with a hatch, three pieces of terrain, and the given files under `images/`.
fn tiles(more: &[(&str, Vec<u8>)]) -> Tiles {
    let usual = [("in.H.png", "#"), ("ell.png", "a. b. cd"), ("bar.png", "xxx"), ("plate.S.png", "ss")];
    let files = usual.map(|(name, drawing)| (name, png(drawing))).into_iter().chain(more.iter().cloned());
    let files: HashMap<_, _> = files.map(|(name, bytes)| (format!("images/{name}"), bytes)).collect();
    Tiles::new(move |path| Ok(files.get(path).cloned()))
}

fn layout(level: &str, tiles: &Tiles) -> FormatResult<Layout> {
    Layout::of(&LixLevel::read(format!("{level}\n:in.H: 0 0").as_bytes())?, tiles)
}

/// The map's top left corner in the tiles' own characters, having checked that the rules see the same.
fn corner(level: &str, tiles: &Tiles, width: u32, height: u32) -> String {
    let layout = layout(level, tiles).unwrap();
    let (picture, terrain) = (layout.paint(tiles).unwrap(), layout.setup().terrain);
    let character = |x: u32, y: u32| {
        let (character, material) = match picture[(x, y)].0 {
            [.., 0] => ('.', Material::Air),
            [b's', ..] => ('s', Material::Steel),
            [grey, ..] => (char::from(grey), Material::Earth),
        };
        assert_eq!(terrain.material(Point::new(x as i32, y as i32)), material, "at {x},{y}");
        character
    };
    (0..height).map(|y| (0..width).map(|x| character(x, y)).collect::<String>()).collect::<Vec<_>>().join(" ")
}
