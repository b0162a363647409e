//! Our own levels: the TOML that `docs/level-format.md` describes, their art, and the campaign.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod art;
mod campaign;
mod challenged;
mod challenges;
mod checks;
mod editing;
mod faults;
mod fingerprint;
mod format;
mod kind;
mod lineage;
mod loaded;
mod object;
mod pack_layout;
mod physics;
mod read;
mod rewrite;
mod rules;
pub mod scenery;
mod settings;
mod setup;
mod source;
mod write;

pub use format::OwnFormat;
pub use lineage::Own;
pub use read::{ReadFile, parse, parse_with};
pub use rewrite::rewrite;
pub use rules::blank;
pub use setup::start;
pub use source::level;
pub use write::write;
