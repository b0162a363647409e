//! What stops a sprite from being built or read. Whoever read the bytes adds the file's name.

use crate::Rgb;
use crate::limits::{MAX_FILE_BYTES, MAX_FRAMES, MAX_IMAGE_PIXELS, MAX_MANIFEST_BYTES, MAX_SIDE, MAX_SPRITE_PIXELS};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("not a PNG, GIF or BMP image")]
    NotAnImage,
    #[error("the image is damaged: {0}")]
    DamagedImage(String),
    #[error("the image is too large: the limits are {MAX_SIDE} pixels a side and {MAX_IMAGE_PIXELS} in all")]
    ImageTooLarge,
    #[error("the sprite is too large: the limits are {MAX_FRAMES} frames and {MAX_SPRITE_PIXELS} pixels in all")]
    SpriteTooLarge,
    #[error("the file is too large: the limit is {} MB once unpacked", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("the file is larger than the limit of {} KB", MAX_MANIFEST_BYTES >> 10)]
    ManifestTooLarge,
    #[error("colour {colour} at {x},{y} is not near any colour in the table")]
    UnknownColour { colour: Rgb, x: u32, y: u32 },
    #[error("the sprite holds nothing but background")]
    Blank,
    #[error("the origin {x},{y} is outside the image")]
    OriginOutside { x: u32, y: u32 },
    #[error("there is no cell {cell}: the image has {count}, numbered from 0")]
    NoSuchCell { cell: usize, count: usize },
    #[error("cutting at gaps finds the frames by itself, so it cannot be given a frame size or a gap")]
    GridAndGaps,
    #[error("this source says where its frames are, so it cannot be given a grid")]
    GridAndRectangles,
    #[error("frame {frame} lies outside the image; was the image changed after its JSON was written?")]
    FrameOutside { frame: usize },
    #[error("this is not a sheet's JSON as Aseprite exports it: {0}")]
    SheetJson(String),
    #[error("there are {steps} steps for {frames} frames; give one for each frame")]
    StepCount { steps: usize, frames: usize },
    #[error("{0:?} cannot name a sprite, since it cannot name a folder on every system")]
    BadName(String),
    #[error("line {line}: {cause}")]
    Manifest { line: usize, cause: String },
    #[error("the sprite is damaged: {0}")]
    DamagedSprite(String),
    #[error("the file has version {0}, which needs a newer Lemmus")]
    NewerVersion(u32),
}
