//! A replay as a video with sound.
//!
//! A [`Video`] gives each picture, and the sound for as long as it shows. Both are counted from the same frames, so
//! they cannot drift apart. On the desktop, `ffmpeg` makes a file of them.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod error;
#[cfg(not(target_arch = "wasm32"))]
pub mod ffmpeg;
mod track;
mod video;

pub use error::VideoError;
pub use lemmus_render::export::Excerpt;
pub use track::VideoSound;
pub use video::Video;
