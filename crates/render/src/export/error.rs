//! The limits on what is exported, and what can go wrong.

use lemmus_engine::Frame;

/// The most pixels in a still picture, which then takes 256 MB.
pub const STILL_PIXELS: i64 = 64 << 20;
/// The most pixels in each picture of an animation.
pub const ANIMATION_PIXELS: i64 = 4 << 20;
/// The most pictures in an animation: about twenty minutes of play at normal speed.
pub const ANIMATION_PICTURES: usize = 20_000;
/// The largest animation, in bytes.
pub const ANIMATION_BYTES: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("there is no frame {wanted}: play ends at frame {last}")]
    PastTheEnd { wanted: Frame, last: Frame },
    #[error("a picture of {width} by {height} pixels is over the limit of {limit} pixels; use a smaller scale or view")]
    TooLarge { width: i64, height: i64, limit: i64 },
    #[error("{0} pictures are over the limit of {ANIMATION_PICTURES}; choose fewer frames or a higher speed")]
    TooLong(usize),
    #[error("the animation is over the limit of {} MB; choose fewer frames or a smaller view", ANIMATION_BYTES >> 20)]
    TooHeavy,
    #[error("the view is empty")]
    Empty,
    #[error(transparent)]
    Gif(#[from] ::gif::EncodingError),
    #[error(transparent)]
    Png(#[from] ::png::EncodingError),
}
