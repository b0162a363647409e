//! Our own replay format: readable text, one command a line. `docs/replays.md` describes it.

mod parse;
mod text;

pub use parse::{copy_of_level, is_replay, parse};
pub use text::{EXTENSION, ReplayText};
