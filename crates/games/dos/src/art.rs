//! The art of a DOS level, from the game's own files.

use std::sync::Arc;

use lemmus_dos_rules::{Action, HATCHES_OPEN, Quirks, SKILLS};
use lemmus_engine::{Direction, Fate, Point, Rect, Skill};
use lemmus_files::FormatResult;
use lemmus_render::art::{Aftermath, Animation, BrickColours, Fuse, Layer, LemmingArt, Motion, ObjectArt, Sprite};
use lemmus_render::colour::CLEAR;
use lemmus_render::{Art, Colour, Picture};
use rustc_hash::FxHashMap;

use crate::{Cycle, DosMap, MainDat, ObjectType, Palette, PalettePicture, PlacedObject};

const BRICK_COLOUR: u8 = 7;
const CONFETTI_COLOURS: [u8; 16] = [4, 15, 14, 13, 12, 11, 10, 9, 8, 11, 10, 9, 8, 7, 6, 2];
/// A fuse counts down from 5, and each digit shows for this long.
const FRAMES_PER_DIGIT: u8 = 16;
const OPENING: Motion = Motion::Once { start: HATCHES_OPEN - 1 };
/// The picture on the panel's first skill button, without its frame and its number.
const FIRST_ICON: Rect = Rect::new(33, 26, 14, 13);
const BUTTON_WIDTH: i32 = 16;
/// Yellow and grey. Of the figures, only the bomber's blast has any yellow.
const GRAVEL_COLOURS: [u8; 2] = [4, 6];

pub fn landscape(map: &DosMap, quirks: Quirks) -> FormatResult<Art> {
    let palette = map.palette();
    Ok(Art {
        terrain: terrain(map, quirks)?,
        bricks: BrickColours::flat(colour(BRICK_COLOUR, &palette)),
        objects: objects(map, quirks, &palette)?,
        ..Art::default()
    })
}

/// The whole map at the start.
fn terrain(map: &DosMap, quirks: Quirks) -> FormatResult<Picture> {
    let pieces = coloured(&map.paint_pieces(quirks)?, &map.palette());
    let Some(special) = &map.special else { return Ok(pieces) };
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
    Ok(Picture::from_fn(pieces.width(), pieces.height(), |x, y| special.colour(Point::new(x, y)).map_or(CLEAR, opaque)))
}

pub fn add_lemmings(art: &mut Art, main: &MainDat, palette: &Palette) {
    (art.lemmings, art.icons) = (lemmings(main, palette), icons(main, palette));
}

fn lemmings(main: &MainDat, palette: &Palette) -> LemmingArt {
    let animation = |action: Action| {
        let sprites = |direction| {
            let pictures = main.animation(action, direction).iter();
            let corner = |picture: &PalettePicture| Point::new(-picture.width() / 2, -action.height());
            pictures.map(|picture| Sprite::new(&coloured(picture, palette), corner(picture))).collect()
        };
        let (right, left) = (sprites(Direction::Right), sprites(Direction::Left));
        Animation { right, left, height: action.height(), ..Animation::default() }
    };
    let digits = main.fuse_digits[1..].iter().map(|digit| Sprite::new(&coloured(digit, palette), Point::new(-1, -12)));
    let colours = CONFETTI_COLOURS.map(|index| colour(index, palette)).into();
    LemmingArt {
        actions: Action::ALL.map(animation).into(),
        fuse: Fuse { sprites: digits.collect(), frames_each: FRAMES_PER_DIGIT },
        aftermaths: vec![(Fate::Exploded, Aftermath::Confetti { colours, size: 1 })],
        ..LemmingArt::default()
    }
}

/// The figures on the panel's buttons, without the gravel behind them.
fn icons(main: &MainDat, palette: &Palette) -> Vec<(Skill, Picture)> {
    let panel = coloured(&main.panel, palette);
    let [yellow, grey] = GRAVEL_COLOURS.map(|index| colour(index, palette));
    let icon = |(button, skill): (i32, Skill)| {
        let icon = panel.cropped(FIRST_ICON.offset(button * BUTTON_WIDTH, 0));
        let is_gravel = |pixel: Colour| pixel == grey || pixel == yellow && skill != Skill::Bomber;
        (skill, icon.map(|pixel| if is_gravel(pixel) { CLEAR } else { pixel }))
    };
    (0..).zip(SKILLS).map(icon).collect()
}

fn objects(map: &DosMap, quirks: Quirks, palette: &Palette) -> FormatResult<Vec<ObjectArt>> {
    let types = map.set.object_pictures()?;
    let mut placed: Vec<_> = map.objects(quirks).enumerate().collect();
    placed.sort_by_key(|(_, (object, _))| !object.is_hatch());
    let mut made = FxHashMap::default();
    let art = placed.into_iter().map(|(number, (object, kind))| {
        let make = || {
            let pictures = types[object.kind].iter().map(|picture| coloured(picture, palette));
            let pictures = pictures.map(|picture| if object.upside_down { picture.upside_down() } else { picture });
            in_order_of_play(pictures.collect(), kind)
        };
        let pictures = made.entry((object.kind, object.upside_down)).or_insert_with(make).clone();
        let motion = match kind.animation {
            Cycle::Hatch => OPENING,
            Cycle::Trap => Motion::Triggered { object: number, idle: 1 },
            Cycle::Still | Cycle::Looping => Motion::Looping { pace: 1 },
        };
        let area = Rect::new(object.corner.x, object.corner.y, kind.width as i32, kind.height as i32);
        ObjectArt { area, layer: layer(&object), pictures, motion }
    });
    // An object that goes behind the terrain goes behind earlier objects too.
    let (behind, others): (Vec<_>, Vec<_>) = art.partition(|object| object.layer == Layer::BehindTerrain);
    Ok(behind.into_iter().rev().chain(others).collect())
}

fn in_order_of_play(mut pictures: Vec<Picture>, kind: &ObjectType) -> Arc<[Picture]> {
    let first = if kind.first_picture < pictures.len() { kind.first_picture } else { 0 };
    match kind.animation {
        // From the picture that is shut, and last picture 0, which is open.
        Cycle::Hatch => pictures.iter().skip(first).chain(pictures.first()).cloned().collect(),
        Cycle::Trap => pictures.into(),
        Cycle::Still => pictures.into_iter().skip(first).take(1).collect(),
        Cycle::Looping => {
            pictures.rotate_left(first);
            pictures.into()
        }
    }
}

fn layer(object: &PlacedObject) -> Layer {
    match (object.only_on_terrain, object.behind) {
        (true, _) => Layer::OnTerrain,
        (false, true) => Layer::BehindTerrain,
        (false, false) => Layer::InFront,
    }
}

pub(crate) fn coloured(picture: &PalettePicture, palette: &Palette) -> Picture {
    let colours: [Colour; 16] = std::array::from_fn(|index| colour(index as u8, palette));
    picture.map(|index| colours[usize::from(index) % colours.len()])
}

fn colour(index: u8, palette: &Palette) -> Colour {
    let [red, green, blue] = palette[usize::from(index)];
    if index == 0 { CLEAR } else { [red, green, blue, u8::MAX] }
}
