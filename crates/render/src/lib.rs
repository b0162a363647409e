//! Drawing a game into pixels.
//!
//! [`Art`] holds all the colours and sprites of one level as plain data. [`draw`] turns a [`Scene`], which is the
//! state of a game, and its art into a [`Picture`] of any [`View`]. It keeps nothing from one call to the next and
//! never asks which rule set it has.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod art;
mod camera;
pub mod colour;
mod draw;
pub mod export;
pub mod font;
pub mod glyphs;
mod overview;
mod picture;
mod scene;
mod view;

pub use art::Art;
pub use camera::Camera;
pub use colour::Colour;
pub use draw::{draw, drawn};
pub use overview::{minimap, thumbnail};
pub use picture::{Picture, Raster};
pub use scene::Scene;
pub use view::{Style, View};
