//! Sheets as people find them: surveyed, described by JSON, and packed again.

use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use lemmus_sprites::{
    ColourTable, Error, SourceImage, Sprite, SpriteSettings, aseprite, atlas, build, creature, preview, survey,
};

use crate::{build_surveyed, image, sprite};

const CLEAR: Rgba<u8> = Rgba([0; 4]);

fn frame_of(sprite: &Sprite, frame: usize) -> RgbaImage {
    RgbaImage::from_raw(sprite.width.into(), sprite.height.into(), sprite.pixels(frame, None).concat()).unwrap()
}

fn table() -> ColourTable {
    creature().sprites.iter().flat_map(|sprite| sprite.colours.clone()).collect()
}

/// What is drawn of each frame, from the top left of all that is drawn in any.
fn figures(sprite: &Sprite) -> Vec<Vec<(u16, u16, u16)>> {
    let top = sprite.frames.iter().flatten().map(|run| run.y).min().unwrap();
    sprite.frames.iter().map(|runs| runs.iter().map(|run| (run.x, run.length, run.y - top)).collect()).collect()
}

#[test]
fn a_sheets_grid_gaps_and_scale_are_found() {
    let mut missed = Vec::new();
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let name = ["walker", "builder", "climber", "blocker", "miner"][random.usize(..5)];
        let sprite = creature().sprite(name).unwrap();
        let (count, columns) = (sprite.frames.len() as u32, [2, 4, 8][random.usize(..3)]);
        let (width, height) =
            (u32::from(sprite.width) + random.u32(2..20), u32::from(sprite.height) + random.u32(1..12));
        let (margin, gap) = if random.bool() { (0, 0) } else { (random.u32(..5), random.u32(1..4)) };
        let page = [CLEAR, Rgba([255, 0, 255, 255]), Rgba([0, 64, 128, 255])][random.usize(..3)];
        let backdrop = if gap > 0 && random.bool() { Rgba([0, 120, 0, 255]) } else { page };

        let side = |cells: u32, size: u32| 2 * margin + cells * (size + gap) - gap;
        let mut sheet = RgbaImage::from_pixel(side(columns, width), side(count / columns, height), page);
        let place = (
            random.i64(1..=i64::from(width) - i64::from(sprite.width) - 1),
            i64::from(height) - i64::from(sprite.height),
        );
        for frame in 0..count {
            let mut cell = RgbaImage::from_pixel(width, height, backdrop);
            imageops::overlay(&mut cell, &frame_of(sprite, frame as usize), place.0, place.1);
            let (x, y) = (margin + frame % columns * (width + gap), margin + frame / columns * (height + gap));
            imageops::replace(&mut sheet, &cell, x.into(), y.into());
        }
        let scale = random.u32(1..3);
        let sheet = imageops::resize(&sheet, sheet.width() * scale, sheet.height() * scale, FilterType::Nearest).into();

        let found = survey(&sheet, &SpriteSettings::default());
        let built = build("a", &sheet, &table(), &found).map(|built| figures(&built.sprite));
        if built != Ok(figures(sprite)) {
            missed.push(format!(
                "{seed}: {name} {columns} of {width}x{height} +{margin} ~{gap}, as {}",
                found.cutting_flags()
            ));
        }
    }
    // Two rows with a margin can look just like two with none, whose figures stand a pixel or two apart.
    assert!(missed.len() <= 2, "{missed:#?}");
}

#[test]
fn figures_with_no_grid_are_cut_at_their_gaps_and_stand_on_one_line() {
    let top = ["hh.sss.......hh.........."; 6].join(" ");
    let bottom = ["........ssss.......hhh..."; 4].join(" ");
    let (found, _) =
        build_surveyed(&image(&format!("{top} {} {bottom}", ".".repeat(25))).into(), "cells = '1,3'").unwrap();
    let expected = format!("sss..... sss..... {}", ["sss.ssss"; 4].join(" "));
    assert_eq!(found.frames, sprite(&expected, "frame = 4").unwrap().frames);
}

#[test]
fn cells_are_shown_with_their_numbers_unless_they_are_empty() {
    let sheet = image("hs..h. ..s...").into();
    let (png, count) = preview::numbered_cells(&sheet, &crate::settings("frame = '2x1'")).unwrap();
    assert_eq!((count, SourceImage::decode(&png).unwrap().height()), (3, 4 * 2 * 9));
}

const ASEPRITE: &str = r#"{ "frames": {
    "fox 9.aseprite": { "frame": { "x": 0, "y": 0, "w": 2, "h": 1 }, "rotated": false, "trimmed": true,
        "spriteSourceSize": { "x": 1, "y": 1, "w": 2, "h": 1 }, "sourceSize": { "w": 3, "h": 2 }, "duration": 100 },
    "fox 10.aseprite": { "frame": { "x": 2, "y": 0, "w": 1, "h": 2 }, "sourceSize": { "w": 3, "h": 2 } },
    "fox 11.aseprite": { "frame": { "x": 0, "y": 1, "w": 1, "h": 1 }, "sourceSize": { "w": 3, "h": 2 } } },
  "meta": { "image": "C:\\art\\sheet.png", "frameTags": [
    { "name": "run", "from": 0, "to": 2, "direction": "pingpong" },
    { "name": "back", "from": 0, "to": 1, "direction": "reverse" } ] } }"#;

fn from_json(json: &str, picture: &SourceImage, table: &ColourTable) -> Result<Vec<Sprite>, Error> {
    let entries = aseprite::sprites("fox", json)?;
    entries.iter().map(|entry| build(&entry.name, picture, table, &entry.settings).map(|built| built.sprite)).collect()
}

#[test]
fn each_tag_is_a_sprite_whose_trimmed_frames_go_back_to_their_places() {
    assert_eq!(aseprite::sprites("fox", ASEPRITE).unwrap()[0].image, "sheet.png");
    let sprites = from_json(ASEPRITE, &image("hss h.h").into(), &ColourTable::default()).unwrap();
    let expected = ["...s..h..s.. .hsh.....h..", "s..... h...hs"].map(|it| sprite(it, "frame = 3").unwrap().frames);
    assert_eq!(sprites.into_iter().map(|sprite| sprite.frames).collect::<Vec<_>>(), expected);
}

#[test]
fn json_that_does_not_fit_its_sheet_says_why() {
    for (from, to, cause) in [
        ("\"to\": 2", "\"to\": 3", "frames 0 to 3, and the last is 2"),
        ("\"rotated\": false", "\"rotated\": true", "rotated"),
        ("\"x\": 2", "\"x\": 3", "frame 1 lies outside"),
        ("\"w\": 3", "\"w\": 60000", "too large"),
        ("\"frames\"", "\"layers\"", "missing field `frames`"),
    ] {
        let error =
            from_json(&ASEPRITE.replace(from, to), &image("hss h.h").into(), &ColourTable::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_atlas_holds_every_frame_in_less_room() {
    let sprites = &creature().sprites;
    let [png, json] = atlas::files(sprites).unwrap();
    let picture = SourceImage::decode(&png.bytes).unwrap();
    let again = from_json(str::from_utf8(&json.bytes).unwrap(), &picture, &table()).unwrap();
    assert!(again.iter().map(|it| (&it.name, &it.frames)).eq(sprites.iter().map(|it| (&it.name, &it.frames))));
    let cells: usize = sprites.iter().map(|it| it.frames.len() * 16 * usize::from(it.height)).sum();
    assert!(((picture.width() * picture.height()) as usize) < cells);
}
