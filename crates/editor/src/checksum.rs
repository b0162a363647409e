//! Knowing a text again without keeping a copy of it.

use md5::{Digest, Md5};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub String);

impl Checksum {
    pub fn of(text: &str) -> Self {
        Self(Md5::digest(text).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
