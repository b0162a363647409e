//! All sprites packed into one picture, with the JSON by which game engines find their frames.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use image::{Rgba, RgbaImage, imageops};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::{Value, json};

use crate::aseprite::{Bounds, Extent, Tag};
use crate::source::{check_size, encode_png};
use crate::stored::SpriteFile;
use crate::{Result, Sprite};

pub const PICTURE: &str = "atlas.png";
pub const JSON: &str = "atlas.json";
const VERSION: &str = "1";
/// Keeps an engine that filters its textures from blending neighbours.
const PADDING: u32 = 1;
/// About the pace of the DOS game.
const MILLISECONDS: u32 = 60;

#[derive(Serialize)]
struct AtlasFile<'a> {
    /// By their numbers, which is what Phaser wants of Aseprite's files.
    frames: BTreeMap<usize, Value>,
    animations: BTreeMap<&'a str, Vec<String>>,
    meta: Value,
}

pub fn files(sprites: &[Sprite]) -> Result<[SpriteFile; 2]> {
    let (mut pictures, mut numbers, mut frames) = (Vec::new(), FxHashMap::default(), Vec::new());
    let mut area = 0;
    let mut tags = Vec::new();
    for sprite in sprites {
        let (from, to) = (frames.len(), frames.len() + sprite.frames.len() - 1);
        tags.push(Tag { name: sprite.name.clone(), from, to, direction: "forward".into() });
        for frame in 0..sprite.frames.len() {
            let (place, picture) = trimmed(sprite, frame);
            let number = *numbers.entry((place.w, picture.to_vec())).or_insert_with(|| {
                area += u64::from(picture.width() + PADDING) * u64::from(picture.height() + PADDING);
                pictures.push(picture);
                pictures.len() - 1
            });
            check_size(area.isqrt() as u32, area.isqrt() as u32)?;
            frames.push((sprite, place, number));
        }
    }
    let (sheet, corners) = pack(&pictures, area)?;

    let describe = |&(sprite, place, number): &(&Sprite, Bounds, usize)| {
        let ((x, y), Sprite { width, height, anchor, .. }) = (corners[number], sprite);
        let anchor =
            json!({ "x": f64::from(anchor.x) / f64::from(*width), "y": f64::from(anchor.y) / f64::from(*height) });
        json!({
            "frame": Bounds { x: x as u16, y: y as u16, ..place },
            "rotated": false,
            "trimmed": (place.w, place.h) != (*width, *height),
            "spriteSourceSize": place,
            "sourceSize": Extent { w: *width, h: *height },
            "anchor": anchor,
            "duration": MILLISECONDS,
        })
    };
    let size = Extent { w: sheet.width() as u16, h: sheet.height() as u16 };
    let frame_names = |tag: &Tag| (tag.from..=tag.to).map(|frame| frame.to_string()).collect();
    let atlas = AtlasFile {
        frames: frames.iter().map(describe).enumerate().collect(),
        animations: tags.iter().map(|tag| (&*tag.name, frame_names(tag))).collect(),
        meta: json!({
            "app": "Lemmus", "version": VERSION, "image": PICTURE, "format": "RGBA8888", "size": size, "scale": "1",
            "frameTags": tags,
        }),
    };
    let json = serde_json::to_string_pretty(&atlas).expect("an atlas is plain data") + "\n";
    Ok([(PICTURE, encode_png(&sheet)?), (JSON, json.into_bytes())]
        .map(|(path, bytes)| SpriteFile { path: path.into(), bytes }))
}

/// What is drawn of a frame, and where in the frame that is. A blank one keeps one clear pixel.
fn trimmed(sprite: &Sprite, frame: usize) -> (Bounds, RgbaImage) {
    let edges = sprite.frames[frame].iter().map(|run| [run.x, run.y, run.x + run.length, run.y + 1]);
    let all = edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = all.unwrap_or([0, 0, 1, 1]);
    let (place, pixels) = (Bounds { x: left, y: top, w: right - left, h: bottom - top }, sprite.pixels(frame, None));
    let pixel = |x, y| Rgba(pixels[((y + u32::from(top)) * u32::from(sprite.width) + x + u32::from(left)) as usize]);
    (place, RgbaImage::from_fn(place.w.into(), place.h.into(), pixel))
}

/// Lays pictures on shelves, the tallest first, and gives each one's corner.
fn pack(pictures: &[RgbaImage], area: u64) -> Result<(RgbaImage, Vec<(u32, u32)>)> {
    let widest = pictures.iter().map(|picture| picture.width() + 2 * PADDING).max().unwrap_or(1);
    let width = (area.isqrt() as u32).next_power_of_two().max(widest);
    let mut order: Vec<usize> = (0..pictures.len()).collect();
    order.sort_by_key(|&number| Reverse(pictures[number].height()));
    let (mut corners, mut x, mut y, mut bottom) = (vec![(0, 0); pictures.len()], PADDING, PADDING, PADDING);
    for number in order {
        let picture = &pictures[number];
        if x + picture.width() + PADDING > width {
            (x, y) = (PADDING, bottom);
        }
        corners[number] = (x, y);
        (x, bottom) = (x + picture.width() + PADDING, bottom.max(y + picture.height() + PADDING));
    }
    check_size(width, bottom)?;
    let mut sheet = RgbaImage::new(width, bottom);
    for (picture, &(x, y)) in pictures.iter().zip(&corners) {
        imageops::replace(&mut sheet, picture, x.into(), y.into());
    }
    Ok((sheet, corners))
}
