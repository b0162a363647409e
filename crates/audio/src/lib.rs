//! Mixes a level's tune and effects, for a sound device, the browser or a file.
//!
//! [`Sounds`] says what a level sounds like: as in its own game, or with our synthesised sounds standing in. A
//! [`Speaker`] plays them live, and a [`Soundtrack`] plays them for a replay.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod effects;
mod gain;
mod listener;
mod mixer;
mod music;
mod order;
#[cfg(feature = "device")]
mod output;
mod own;
mod sounds;
mod soundtrack;
mod speaker;
mod wav;

pub use lemmus_library::sound::{Cue, SAMPLE_RATE, Sample, Stream};
pub use listener::Listener;
#[cfg(feature = "device")]
pub use output::default_speaker;
pub use sounds::Sounds;
pub use soundtrack::Soundtrack;
pub use speaker::Speaker;
pub use wav::{wav, write_wav};
