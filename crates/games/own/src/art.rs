//! The art of our own levels, all of which is built in.

use std::sync::{Arc, LazyLock};

use lemmus_dos_rules::{Action, HATCHES_OPEN, HEIGHT};
use lemmus_engine::{Fate, Point, Rect, Skill};
use lemmus_library::document::{Document, HATCH_MOUTH, Object, ObjectKind};
use lemmus_render::art::{
    Aftermath, Animation, Backdrop, BrickColours, Fuse, Layer, LemmingArt, Motion, ObjectArt, Sprite,
};
use lemmus_render::colour::{Colour, WHITE, rgb};
use lemmus_render::font::lettering;
use lemmus_render::{Art, Picture};

use crate::scenery;

const BRICKS: BrickColours = BrickColours { top: rgb(0xF0C987), middle: rgb(0xC99A5B), underside: rgb(0xA87843) };
const DIGIT_BORDER: Colour = rgb(0x2A1626);
/// A fuse counts down from 5, and each digit shows for this long.
const FRAMES_PER_DIGIT: u8 = 16;

macro_rules! asset {
    ($path:expr) => {
        decode(include_bytes!(concat!("../assets/", $path, ".png")))
    };
}

/// The pictures of a strip in `assets/objects`, given the width of one. They are read once.
macro_rules! strip {
    ($name:literal, $width:literal) => {{
        static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| cut(&asset!(concat!("objects/", $name)), $width));
        PICTURES.as_slice()
    }};
}

pub fn landscape(level: &Document) -> Art {
    let scenery::Scenery { backdrop, terrain } = scenery::paint(level);
    let objects = level.objects.iter().enumerate().filter_map(|(number, object)| object_art(number, object));
    Art { backdrop: Backdrop::Painted(backdrop), terrain, bricks: BRICKS, objects: objects.collect(), ..Art::default() }
}

/// Adds our creature and its skills' icons.
pub fn add_lemmings(art: &mut Art) {
    (art.lemmings, art.icons) = (lemmings(), icons());
}

fn lemmings() -> LemmingArt {
    let creature = lemmus_sprites::creature();
    let animation = |action: Action| {
        let right = creature.sprite(action.name()).map(sprites).unwrap_or_default();
        // Mirrored about the middle of its own column, the creature does not jump when it turns.
        let left = right.iter().map(|sprite| sprite.mirrored(1)).collect();
        Animation { right, left, height: action.height(), ..Animation::default() }
    };
    let digit = |digit: u8| Sprite::new(&lettering(&digit.to_string(), 1, WHITE, DIGIT_BORDER), Point::new(-2, -9));
    let outfit = creature.outfit;
    let colours = [outfit.hair, outfit.clothes, outfit.umbrella, outfit.skin].map(|colour| colour.opaque()).into();
    LemmingArt {
        actions: Action::ALL.map(animation).into(),
        fuse: Fuse { sprites: (1..=5).map(digit).collect(), frames_each: FRAMES_PER_DIGIT },
        aftermaths: vec![(Fate::Exploded, Aftermath::Confetti { colours, size: 1 })],
        ..LemmingArt::default()
    }
}

fn icons() -> Vec<(Skill, Picture)> {
    vec![
        (Skill::Climber, asset!("icons/climber")),
        (Skill::Floater, asset!("icons/floater")),
        (Skill::Bomber, asset!("icons/bomber")),
        (Skill::Blocker, asset!("icons/blocker")),
        (Skill::Builder, asset!("icons/builder")),
        (Skill::Basher, asset!("icons/basher")),
        (Skill::Miner, asset!("icons/miner")),
        (Skill::Digger, asset!("icons/digger")),
    ]
}

fn sprites(source: &lemmus_sprites::Sprite) -> Vec<Sprite> {
    let picture = |frame| Picture::from_pixels(source.width.into(), source.height.into(), source.pixels(frame, None));
    let corner = Point::new(-source.anchor.x, -source.anchor.y);
    (0..source.frames.len()).map(|frame| Sprite::new(&picture(frame), corner)).collect()
}

fn object_art(number: usize, object: &Object) -> Option<ObjectArt> {
    let (area, at) = (object.area, object.area.corner());
    let looping = |pictures: Arc<[Picture]>, area, layer| ObjectArt {
        area,
        layer,
        pictures,
        motion: Motion::Looping { pace: 2 },
    };
    let standing =
        |pictures: &[Picture]| pictures[0].bounds().offset(at.x - pictures[0].width() / 2, at.y - pictures[0].height());
    let pool = |pictures: &[Picture], fit: fn(&Picture, i32) -> Picture| {
        // However deep it is said to be, its pictures need not reach far past the map.
        let area = area.intersection(Rect { y: -HEIGHT, height: 3 * HEIGHT, ..area });
        looping(pictures.iter().map(|picture| fit(picture, area.height)).collect(), area, Layer::BehindTerrain)
    };
    let trap = |pictures: &[Picture]| ObjectArt {
        area: standing(pictures),
        layer: Layer::BehindTerrain,
        pictures: retimed(pictures, object.busy_frames().unwrap_or(0).into()),
        motion: Motion::Triggered { object: number, idle: 1 },
    };
    let (exit, arrows) = (strip!("exit", 32), strip!("arrows", 16));
    Some(match object.kind {
        ObjectKind::Hatch => hatch(at),
        ObjectKind::Exit => looping(exit.into(), standing(exit), Layer::BehindTerrain),
        ObjectKind::Crusher => trap(strip!("crusher", 24)),
        ObjectKind::Snapper => trap(strip!("snapper", 24)),
        ObjectKind::Water => pool(strip!("water", 32), deepened),
        ObjectKind::Fire => pool(strip!("fire", 16), stretched),
        ObjectKind::ArrowsLeft => looping(arrows.iter().map(Picture::mirrored).collect(), area, Layer::OnTerrain),
        ObjectKind::ArrowsRight => looping(arrows.into(), area, Layer::OnTerrain),
        ObjectKind::Steel
        | ObjectKind::PushLeft
        | ObjectKind::PushRight
        | ObjectKind::BlockerCentre
        | ObjectKind::Nothing => return None,
    })
}

fn hatch(mouth: Point) -> ObjectArt {
    let mut pictures = strip!("hatch", 48).to_vec();
    // The strip starts with the hatch open, which is shown last.
    pictures.rotate_left(1);
    let area = pictures[0].bounds().offset(mouth.x - HATCH_MOUTH.x, mouth.y - HATCH_MOUTH.y);
    ObjectArt {
        area,
        layer: Layer::BehindTerrain,
        pictures: pictures.into(),
        motion: Motion::Once { start: HATCHES_OPEN - 1 },
    }
}

/// A trap's idle picture, and then its others spread over the time that it is busy.
fn retimed(pictures: &[Picture], busy_frames: usize) -> Arc<[Picture]> {
    let steps = busy_frames.saturating_sub(1).max(1);
    let busy = (0..steps).map(|step| &pictures[1 + step * (pictures.len() - 1) / steps]);
    pictures[..1].iter().chain(busy).cloned().collect()
}

/// Cuts a picture to a height, or goes on with its last row.
fn deepened(picture: &Picture, height: i32) -> Picture {
    Picture::from_fn(picture.width(), height, |x, y| picture.get(x, y.min(picture.height() - 1)))
}

fn stretched(picture: &Picture, height: i32) -> Picture {
    Picture::from_fn(picture.width(), height, |x, y| picture.get(x, (2 * y + 1) * picture.height() / (2 * height)))
}

fn cut(strip: &Picture, width: i32) -> Vec<Picture> {
    (0..strip.width() / width).map(|index| strip.cropped(Rect::new(index * width, 0, width, strip.height()))).collect()
}

fn decode(png: &[u8]) -> Picture {
    image::load_from_memory(png).expect("a built-in picture is a valid PNG").into_rgba8().into()
}
