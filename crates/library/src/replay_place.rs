//! Where a replay is kept.

use lemmus_files::Files;

/// A replay that has not been read yet.
#[derive(Clone, Debug)]
pub struct ReplayPlace {
    pub files: Files,
    pub path: String,
}

impl ReplayPlace {
    /// How messages name it.
    pub fn name(&self) -> String {
        self.files.describe(&self.path)
    }
}
