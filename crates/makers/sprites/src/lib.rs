//! The sprite pipeline, after Sam Pikesley's "Lemmings in JavaScript", and the creature that Lemmus draws with it.
//!
//! A [`SourceImage`] is split into frames, its pixels are classified as [`Symbol`]s by a [`ColourTable`], and the frames
//! are trimmed and run-length encoded into a [`Sprite`]. [`build`] does all four. Everything here works on bytes and
//! values; files are the caller's business.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod aseprite;
pub mod atlas;
mod bitmap;
mod cell;
mod classify;
mod colour;
mod colour_names;
mod creature;
mod error;
pub mod limits;
mod manifest;
mod outfit;
mod outline;
mod pipeline;
pub mod preview;
mod propose;
mod settings;
mod source;
mod split;
mod sprite;
pub mod stored;
mod survey;
mod symbol;
mod table;
mod version;
mod warning;

pub use cell::Rectangles;
pub use colour::Rgb;
pub use creature::{Creature, creature};
pub use error::{Error, Result};
pub use manifest::{Manifest, ManifestEntry};
pub use outfit::Outfit;
pub use outline::outlined;
pub use pipeline::{BuiltSprite, build};
pub use propose::propose_table;
pub use settings::{Cells, FrameSize, Pair, SpriteSettings, Steps};
pub use source::SourceImage;
pub use sprite::{Anchor, Margins, Orientation, Run, Sprite, Variant};
pub use survey::survey;
pub use symbol::Symbol;
pub use table::ColourTable;
pub use warning::Warning;
