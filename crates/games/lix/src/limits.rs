//! Bounds on Lix's files, far above what its own levels need.

/// The most tiles that a level places, those in groups included.
pub const TILES: usize = 50_000;

/// The most hatches, goals, hazards and flingers in a level.
pub const GADGETS: usize = 2_000;

/// How far from the map's corner a tile or a trigger area can be, in pixels.
pub const COORDINATE: i32 = 1_000_000;

/// The most pixels along each side of a tile's picture.
pub const PICTURE_SIDE: u32 = 4_096;

/// How deep groups can lie within groups.
pub const GROUP_DEPTH: u32 = 100;

/// The most pixels in all of a level's different tiles and groups together.
pub const DISTINCT_PIXELS: u64 = 64 << 20;

/// The most pixels drawn to put a level together, counting each use of a tile.
pub const DRAWN_PIXELS: u64 = 1 << 30;

/// Roughly how much memory is spent on remembering tiles from one level to the next.
pub const CACHE_BYTES: usize = 48 << 20;

/// How many damaged files of music are passed over before a tune of ours stands in.
pub const TUNES_TRIED: usize = 4;

/// The most levels in a player's progress.
pub const TROPHIES: usize = 100_000;
