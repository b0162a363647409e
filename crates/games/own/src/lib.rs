//! Our own levels: the TOML that `docs/level-format.md` describes, their art, and the campaign.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod art;
mod campaign;
mod faulty_objects;
mod fingerprint;
mod lineage;
mod loaded;
mod pack_layout;
mod read;
mod rewrite;
mod rules;
pub mod scenery;
mod setup;
mod source;
mod write;

pub use fingerprint::fingerprint;
pub use lineage::Own;
pub use read::{ReadFile, parse, parse_with};
pub use rewrite::rewrite;
pub use rules::blank;
pub use setup::{setup, start};
pub use source::level;
pub use write::write;
