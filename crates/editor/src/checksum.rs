//! Knowing a file again without keeping a copy of it.

use md5::{Digest, Md5};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub String);

impl Checksum {
    pub fn of(file: impl AsRef<[u8]>) -> Self {
        Self(Md5::digest(file).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
