//! The common kinds of sound file, for any game that has them: Ogg Vorbis, WAV, MP3, AIFF and tracker modules.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod clip;
mod recorded_sound;
mod recording;
mod tracker;
mod tune;

pub use clip::read_clip;
pub use recorded_sound::RecordedSound;
pub use tune::Tune;
