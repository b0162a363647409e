//! The files of Lix.
