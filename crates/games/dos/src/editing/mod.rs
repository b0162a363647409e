//! DOS levels in the editor.

mod bytes;
mod catalogue;
mod format;
mod slots;

pub(crate) use format::DosFormat;
