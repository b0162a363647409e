//! A folder for the SD card: a walker in plain BASIC, with its map, background and sprites.

use image::{RgbaImage, imageops};

use crate::basic::{self, Options};
use crate::{colour, map, text};

pub const SCREEN_WIDTH: u32 = 320;
/// The screen's 240 rows, less two lines of text for the title.
pub const MAX_SCREEN_HEIGHT: u32 = 224;
/// A full line of 40 at the bottom would scroll the screen.
const MAX_TITLE: usize = 38;
/// How much of the background the program has room for at a time.
const STRIP_BYTES: usize = 32 * SCREEN_WIDTH as usize;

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
    let background = background.enumerate_pixels().map(|(x, y, pixel)| colour::dithered(pixel.0, x as i32, y as i32));

    let (sprites, foot_x) = sprites(walk);
    // The program makes walls of the first and last columns.
    let (hatch_x, hatch_y) = (screen.hatch.0.clamp(1, SCREEN_WIDTH - 2), screen.hatch.1.min(rows - 1));
    let heading = if screen.hatch_faces_left { -1 } else { 1 };
    let settings = [
        format!("title$ = \"{}\"", text::printable(screen.title, MAX_TITLE).replace('"', "\"\"")),
        format!("rows% = {rows}"),
        format!("hatchX% = {hatch_x} : hatchY% = {hatch_y} : hatchHeading% = {heading}"),
        format!("spriteWidth% = {} : spriteHeight% = {}", sprites[0].width(), sprites[0].height()),
        format!("footX% = {foot_x} : footY% = {}", walk.foot.1),
    ];
    let source = format!("{}\n\n{WALKER}", settings.join("\n"));
    let program = basic::convert(&source, Options { drop_comments: true, shorten_names: false });

    let mut files = vec![
        ("walker.bas".into(), program.expect("the walker and a quoted title are valid").bytes()),
        ("walker.txt".into(), source.into_bytes()),
        ("map.dat".into(), map::pack(SCREEN_WIDTH, rows, screen.is_solid)),
        ("walk.spr".into(), sprites.iter().flat_map(RgbaImage::pixels).map(|pixel| colour::nearest(pixel.0)).collect()),
    ];
    let background: Vec<u8> = background.collect();
    let strips = background.chunks(STRIP_BYTES).enumerate();
    files.extend(strips.map(|(number, strip)| (format!("back{number}.spr"), strip.to_vec())));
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
    let right = walk.pictures.iter().map(place);
    let left = right.clone().map(|picture| imageops::flip_horizontal(&picture));
    (right.chain(left).collect(), foot_x)
}
