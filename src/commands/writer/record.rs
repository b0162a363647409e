//! The hidden file in which a folder remembers what commands wrote there.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use lemmus_files::{limits, text, write_atomically};
use md5::{Digest, Md5};
use serde::{Deserialize, Serialize};

use crate::commands::output;

pub const RECORD_FILE: &str = ".written-by-lemmus";
const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OutputRecord {
    version: u32,
    /// The checksum of each file, by its path from the folder, with `/` between the names.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

impl OutputRecord {
    /// A damaged record counts as none, which can only make commands more careful.
    pub fn read(folder: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let (path, empty) = (folder.join(RECORD_FILE), Self { version: VERSION, files: BTreeMap::new() });
        if !path.is_file() {
            return Ok(empty);
        }
        let name = || path.display().to_string();
        let bytes = read_quietly(&path).with_context(name)?;
        if let Ok(Header { version }) = serde_json::from_slice(&bytes) {
            text::check_version(version, VERSION).with_context(name)?;
        }
        Ok(serde_json::from_slice(&bytes).unwrap_or_else(|error| {
            output::warn(format_args!("{}: this list of earlier outputs is damaged, and is ignored: {error}", name()));
            empty
        }))
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        Ok(write_atomically(&folder.join(RECORD_FILE), (serde_json::to_string_pretty(self)? + "\n").as_bytes())?)
    }
}

/// Whether a command wrote a file into the folder that it is in, and nobody has changed it since.
pub fn is_earlier_output(path: &Path) -> bool {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return false };
    let recorded = OutputRecord::read(folder).ok().and_then(|mut record| record.files.remove(&*name.to_string_lossy()));
    recorded.is_some() && recorded == checksum_of_file(path)
}

pub fn checksum(bytes: &[u8]) -> String {
    Md5::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `None` for a link, and for anything else that no command writes.
pub fn checksum_of_file(path: &Path) -> Option<String> {
    fs::symlink_metadata(path).ok().filter(|about| about.is_file())?;
    Some(checksum(&read_quietly(path).ok()?))
}

/// Reads a file without making an input of it.
pub fn read_quietly(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::ZIP_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
