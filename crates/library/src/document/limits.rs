//! Bounds on a level file, far above real use, that keep a bad one from costing minutes or gigabytes.

use std::ops::RangeInclusive;

use lemmus_engine::{Point, Rect};

/// For the level's text and for each picture file.
pub const FILE_BYTES: usize = 4 << 20;
/// That of a level which gives none.
pub const HEIGHT: i32 = 160;
/// A width or a height.
pub const SIDE: RangeInclusive<i32> = 16..=3200;
/// The width times the height.
pub const AREA: i32 = 3_200_000;
pub const RELEASE_RATE: RangeInclusive<i32> = 1..=99;
pub const COORDINATE: RangeInclusive<i32> = -4000..=4000;
pub const SIZE: RangeInclusive<i32> = 1..=4000;
pub const TITLE_CHARACTERS: usize = 80;
pub const HINT_CHARACTERS: usize = 2000;
pub const LEMMINGS: i32 = 500;
pub const SECONDS: i32 = 6000;
pub const STOCK: i32 = 99;
pub const OBJECTS: usize = 200;
pub const TRAP_FRAMES: i32 = 255;
/// Counting every repeat.
pub const PIECES: usize = 4000;
/// The pixels that all pieces' bounds cover on the level, added up.
pub const PAINTED_PIXELS: u64 = 20_000_000;
/// Of one polygon or line.
pub const POINTS: usize = 128;
/// Of all polygons and lines, counting every repeat.
pub const ALL_POINTS: usize = 20_000;
pub const ROUGH: i32 = 16;
pub const ROUND: i32 = 200;
pub const THICKNESS: i32 = 64;
pub const PICTURES: usize = 32;
pub const PICTURE_WIDTH: u32 = 2048;
pub const PICTURE_HEIGHT: u32 = 512;
/// How deep groups of tiles can lie within each other.
pub const GROUP_DEPTH: usize = 100;
/// Counting the members of a group each time that it is used.
pub const GROUP_MEMBERS: usize = 1_000_000;

pub fn allow_point(at: Point) -> bool {
    COORDINATE.contains(&at.x) && COORDINATE.contains(&at.y)
}

pub fn allow_area(area: Rect) -> bool {
    allow_point(area.corner()) && SIZE.contains(&area.width) && SIZE.contains(&area.height)
}
