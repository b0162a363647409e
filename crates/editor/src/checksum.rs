//! Knowing a level again without keeping a copy of it.

use lemmus_library::document::Document;
use md5::{Digest, Md5};
use serde::{Deserialize, Serialize};

use crate::format;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub String);

impl Checksum {
    pub fn of_text(text: &str) -> Self {
        Self(Md5::digest(text).iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// Unlike a fingerprint, it covers words and looks too. A file's comments and layout do not count.
    pub fn of_level(level: &Document) -> Self {
        Self::of_text(&format::write(level))
    }
}
