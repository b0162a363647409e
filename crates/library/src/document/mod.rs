//! A level as the editor has it: pieces, objects and numbers. A [`crate::DocumentFormat`] reads and writes it.

mod cost;
mod ground;
pub mod limits;
pub mod noise;
mod object;
mod picture;
mod piece;
mod raster;
mod whole;

pub use cost::TerrainCost;
pub use ground::{Ground, Layer, Part};
pub use object::{HATCH_MOUTH, Object, ObjectKind, PlacedLemming, cells_of};
pub use picture::Picture;
pub use piece::{Material, Mode, Piece, Shape, around, grown};
pub use raster::covers;
pub use whole::{Document, Theme, tidy_words};
