//! A folder for the SD card: a walker in BASIC, with its map, background and sprites.

use image::{RgbaImage, imageops};

use crate::basic::{self, Options, charset};
use crate::{bitmap, map};

pub const SCREEN_WIDTH: u32 = 320;
/// The screen's 240 rows, less two lines of text for the title.
pub const MAX_SCREEN_HEIGHT: u32 = 224;
/// A full line of 40 at the bottom would scroll the screen.
const MAX_TITLE: usize = 38;

/// Each channel shows as 0, 85, 170 or 255.
const LEVEL_STEP: u8 = 85;
/// A Bayer matrix. A larger one would give more shades, but its patterns look like noise at this size.
const DITHER: [[u8; 2]; 2] = [[11, 53], [74, 32]];

const WALKER: &str = include_str!("../assets/walker.txt");

/// One screen of a level.
pub struct LevelScreen<'a> {
    pub title: &'a str,
    /// What is shown, cut or padded to [`SCREEN_WIDTH`], and cut to [`MAX_SCREEN_HEIGHT`].
    pub background: &'a RgbaImage,
    pub is_solid: &'a dyn Fn(u32, u32) -> bool,
    /// Where lemmings appear.
    pub hatch: (u32, u32),
    pub hatch_faces_left: bool,
}

/// The walk, facing right, in pictures of one size.
pub struct WalkCycle {
    pub pictures: [RgbaImage; 8],
    /// The ground pixel under the feet, from a picture's top left.
    pub foot: (u32, u32),
}

/// Each file's name and bytes.
pub fn files(screen: &LevelScreen, walk: &WalkCycle) -> Vec<(String, Vec<u8>)> {
    let rows = screen.background.height().clamp(1, MAX_SCREEN_HEIGHT);
    let mut background = RgbaImage::from_pixel(SCREEN_WIDTH, rows, [0, 0, 0, 255].into());
    imageops::overlay(&mut background, screen.background, 0, 0);
    dither(&mut background);

    let (sprites, foot_x) = sprites(walk);
    let (hatch_x, hatch_y) = screen.hatch;
    let settings = [
        format!("title$ = {}", quoted(screen.title)),
        format!("rows% = {rows}"),
        format!(
            "hatchX% = {hatch_x} : hatchY% = {hatch_y} : hatchHeading% = {}",
            if screen.hatch_faces_left { -1 } else { 1 }
        ),
        format!("spriteWidth% = {} : spriteHeight% = {}", sprites[0].width(), sprites[0].height()),
        format!("footX% = {foot_x} : footY% = {}", walk.foot.1),
    ];
    let source = format!("{}\n\n{WALKER}", settings.join("\n"));
    let program = basic::convert(&source, Options { drop_comments: true, shorten_names: true });

    let mut files = vec![
        ("walker.bas".into(), program.expect("the walker and a quoted title are valid").bytes()),
        ("walker.txt".into(), source.into_bytes()),
        ("map.dat".into(), map::pack(SCREEN_WIDTH, rows, screen.is_solid)),
        ("back.spr".into(), bitmap::whole(&background)),
    ];
    files
        .extend(sprites.iter().enumerate().map(|(number, sprite)| (format!("lem{number}.spr"), bitmap::whole(sprite))));
    files
}

/// Eight sprites facing right and eight facing left, all with the feet in one column, which is returned too.
fn sprites(walk: &WalkCycle) -> (Vec<RgbaImage>, u32) {
    let (width, height) = walk.pictures[0].dimensions();
    let (behind, ahead) = (walk.foot.0, width.saturating_sub(walk.foot.0 + 1));
    let foot_x = behind.max(ahead);
    let place = |picture: &RgbaImage| {
        let mut centred = RgbaImage::new(2 * foot_x + 1, height);
        imageops::replace(&mut centred, picture, (foot_x - behind).into(), 0);
        centred
    };
    let pad = |picture: RgbaImage| {
        let mut padded = RgbaImage::new(picture.width().next_multiple_of(8), height);
        imageops::replace(&mut padded, &picture, 0, 0);
        round_colours(&mut padded);
        padded
    };
    let right = walk.pictures.iter().map(place);
    let left = right.clone().map(|picture| imageops::flip_horizontal(&picture));
    (right.chain(left).map(pad).collect(), foot_x)
}

/// Takes the nearest of the 64 colours.
fn round_colours(picture: &mut RgbaImage) {
    for channel in picture.iter_mut() {
        *channel = level(*channel, LEVEL_STEP / 2);
    }
}

/// Mixes the 64 colours in a fixed pattern. The nearest alone would turn browns grey and skies to bands.
fn dither(picture: &mut RgbaImage) {
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        pixel.0 = pixel.0.map(|channel| level(channel, DITHER[y as usize % 2][x as usize % 2]));
    }
}

/// The low bits are left clear, so that no colour is the magenta of transparency.
fn level(channel: u8, lift: u8) -> u8 {
    (channel.saturating_add(lift) / LEVEL_STEP) << 6
}

/// A BASIC string. A control character would be a command to the video processor, or end the line.
fn quoted(title: &str) -> String {
    let printable = |character: char| match character {
        _ if character.is_whitespace() => ' ',
        _ if charset::contains(character) && !character.is_control() => character,
        _ => '?',
    };
    let text: String = title.trim().chars().take(MAX_TITLE).map(printable).collect();
    format!("\"{}\"", text.replace('"', "\"\""))
}
