//! Lix: its levels, tiles, replays, art and sound.
//!
//! A [`LixLevel`] only names its tiles. With the [`Tiles`] of a Lix folder it becomes a [`Layout`], which gives the
//! rules their setup and the renderer its pictures.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod art;
mod cells;
mod editing;
mod fingerprint;
mod flags;
mod folder;
mod gadget;
mod group;
mod header;
mod installation;
mod kind;
mod layout;
mod level;
pub mod limits;
mod line;
mod lineage;
mod loaded;
mod pack_layout;
mod paint;
mod piece;
mod players;
mod replay;
mod sound;
mod source;
#[cfg(test)]
mod tests;
mod tiles;
mod trophies;

pub use cells::Cells;
pub use fingerprint::fingerprint;
pub use gadget::{GadgetTile, PlacedGadget};
pub use header::LevelHeader;
pub use layout::Layout;
pub use level::LixLevel;
pub use lineage::Lix;
pub use loaded::LoadedLix;
pub use replay::LixReplay;
pub use tiles::Tiles;
