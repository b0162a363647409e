//! Bounds on NeoLemmix's files, far above what real levels and styles need.

/// The most lines in one text file.
pub const LINES: usize = 1_000_000;

/// The most pixels along each side of a map.
pub const MAP_SIDE: u32 = 16_384;

/// The most pixels in a map, or in one group of pieces.
pub const MAP_PIXELS: u64 = 16 << 20;

/// The most pieces of terrain in a level, those in groups included.
pub const PIECES: usize = 50_000;

/// The most gadgets in a level.
pub const GADGETS: usize = 2_000;

/// The greatest place or size that a file can give, in pixels.
pub const COORDINATE: i32 = 1_000_000;

/// The most pixels in one picture of a style, with all its frames.
pub const PICTURE_PIXELS: u64 = 16 << 20;

/// The most frames in one animation.
pub const FRAMES: u32 = 1_000;

/// The most animations in one gadget, and triggers in one animation.
pub const ANIMATIONS: usize = 64;

/// The most pixels in all of a level's different pictures together: pieces, groups, gadgets and lemmings.
pub const DISTINCT_PIXELS: u64 = 64 << 20;

/// The most pixels drawn to put a level together, counting each use of a piece.
pub const DRAWN_PIXELS: u64 = 1 << 29;

/// The most aliases in one style.
pub const ALIASES: usize = 2_000;

/// Aliases that still change a name after this many rounds are taken to be a circle.
pub const ALIAS_ROUNDS: usize = 16;

/// The most names of music that are tried for one level.
pub const TUNES_TRIED: usize = 16;

/// The most different sounds of one level's gadgets. Ours stand in for any more.
pub const GADGET_SOUNDS: usize = 64;

/// Roughly how much memory is spent on remembering pieces from one level to the next.
pub const CACHE_BYTES: usize = 32 << 20;
