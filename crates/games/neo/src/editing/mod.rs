//! NeoLemmix's levels in the editor.

mod blocks;
mod catalogue;
mod format;
mod looks;
mod properties;
mod read;
mod vocabulary;
mod write;

pub use format::NeoFormat;
