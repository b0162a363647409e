//! Where a level lies.

use std::sync::Arc;

use lemmus_files::{Error, Files, FormatError};

use crate::installation::Installation;
use crate::packs::GroupInfo;

#[derive(Clone, Debug)]
pub struct NeoPlace {
    pub files: Files,
    pub path: String,
    pub installation: Option<Installation>,
    pub group: Arc<GroupInfo>,
    /// Its place in its rotation of music, from 0.
    pub turn: usize,
}

impl NeoPlace {
    pub fn blame(&self, error: FormatError) -> Error {
        self.files.blame(&self.path, error)
    }
}
