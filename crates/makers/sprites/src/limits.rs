//! How much the pipeline takes on. Each limit is far above real use.

/// The size of a stored sprite, once unpacked.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// Parsed TOML can take hundreds of times the room of its text.
pub const MAX_MANIFEST_BYTES: usize = 512 << 10;
/// The JSON that describes a sheet.
pub const MAX_SHEET_JSON_BYTES: usize = 4 << 20;
/// An image's width or height.
pub const MAX_SIDE: u32 = 16_384;
pub const MAX_IMAGE_PIXELS: u64 = 4096 * 4096;
/// The pixels in all the frames of one sprite.
pub const MAX_SPRITE_PIXELS: u64 = 2048 * 1024;
pub const MAX_FRAMES: usize = 4096;
pub const MAX_TABLE_COLOURS: usize = 256;
/// The sprites in one manifest.
pub const MAX_SPRITES: usize = 1024;
