//! The files of Lix: levels, tiles, replays and the order of folders.
//!
//! A [`Level`] only names its tiles. With the [`Tiles`] of a Lix folder it becomes a [`Layout`], which gives the rules
//! their setup and the renderer its pictures.

mod cells;
mod fingerprint;
mod folder;
mod gadget;
mod group;
mod header;
mod layout;
mod level;
pub mod limits;
mod line;
mod paint;
mod piece;
mod replay;
#[cfg(test)]
mod tests;
mod tiles;

pub use cells::Cells;
pub use fingerprint::fingerprint;
pub use folder::{LEVELS_FOLDER, ORDER_FILE, is_hidden, sort_folder};
pub use gadget::{GadgetTile, PlacedGadget};
pub use header::Header;
pub use layout::Layout;
pub use level::Level;
pub use replay::ReplayFile;
pub use tiles::Tiles;
