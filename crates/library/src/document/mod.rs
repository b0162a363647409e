//! A level as the editor has it, whatever its game. A [`crate::DocumentFormat`] reads and writes it, and says which of
//! its parts it can hold.
//!
//! Terrain is drawn as shapes ([`Piece`]) or laid from a game's tiles ([`PlacedTile`]). Flags and settings are
//! [`Values`], and each is described by a [`Property`].

mod catalogue;
mod cost;
mod ground;
mod groups;
pub mod keys;
pub mod limits;
pub mod noise;
mod picture;
mod piece;
mod property;
mod raster;
mod tile;
mod values;
mod whole;

pub use catalogue::{Laying, TileEntry, TileFreedom, TileLook, TileRole};
pub use cost::TerrainCost;
pub use ground::{Ground, GroundLayer, Part};
pub use groups::GroupList;
pub use picture::PiecePicture;
pub use piece::{Mode, Piece, PieceMaterial, Shape, around};
pub use property::{Property, PropertyKind, Quota, Subject, tidy_words};
pub use raster::covers;
pub use tile::{Facing, PlacedTile, Stack};
pub use values::{Value, Values};
pub use whole::{Document, LevelTheme};
