//! The games' music and effects, for the AdLib card.
//!
//! `ADLIB.DAT` is a driver by Sound Images, with the tunes and effects inside it. Its code is never run. [`Driver`]
//! follows its rules, and makes the same writes to the card's OPL2 chip.

mod card;
mod channel;
mod driver;
mod image;
mod level;
mod piece;
mod score;
mod version;

pub use channel::Write;
pub use driver::Driver;
pub use image::{ADLIB_DAT, Adlib};
pub(crate) use level::SoundPlace;
pub use piece::Piece;
