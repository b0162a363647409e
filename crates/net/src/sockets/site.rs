//! The game's site, read once and held in memory, so that no request can lead to a disk.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{env, fs, io};

use crate::limits;

/// From the program's folder: where a release has it, where one for Windows does, and where `cargo xtask web` puts it.
const PLACES: [&str; 3] = ["../share/lemmus/site", "site", "../web"];

#[derive(Default)]
pub struct Site {
    /// By their paths, which start with a slash.
    files: BTreeMap<String, Arc<[u8]>>,
    bytes: u64,
}

impl Site {
    /// The one that came with the program.
    pub fn at_hand() -> Option<Self> {
        let program = env::current_exe().and_then(fs::canonicalize).ok()?;
        PLACES.iter().find_map(|place| Self::read(&program.parent()?.join(place)).ok())
    }

    /// Any other folder is refused, so that a slip publishes nobody's files. Links and hidden files are left out.
    pub fn read(folder: &Path) -> io::Result<Self> {
        if !fs::read_to_string(folder.join("manifest.webmanifest")).is_ok_and(|text| text.contains("\"Lemmus\"")) {
            return Err(io::Error::other("this folder is not the game's site, which `cargo xtask web` builds"));
        }
        let mut site = Self::default();
        site.add(folder, "")?;
        Ok(site)
    }

    pub(super) fn file(&self, path: &str) -> Option<Arc<[u8]>> {
        self.files.get(path).cloned()
    }

    fn add(&mut self, folder: &Path, path: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, about) = (format!("{path}/{}", entry.file_name().to_string_lossy()), entry.metadata()?);
            if path.contains("/.") {
                continue;
            } else if about.is_dir() {
                self.add(&entry.path(), &path)?;
            } else if about.is_file() {
                self.bytes += about.len();
                if self.bytes > limits::SITE_BYTES {
                    return Err(io::Error::other(format!("it holds more than {} MB", limits::SITE_BYTES >> 20)));
                }
                self.files.insert(path, fs::read(entry.path())?.into());
            }
        }
        Ok(())
    }
}
