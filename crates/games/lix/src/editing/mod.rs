//! Lix's levels in the editor.

mod catalogue;
mod format;
mod properties;
mod read;
mod vocabulary;
mod write;

pub(crate) use format::LixFormat;
