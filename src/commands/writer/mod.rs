//! The one way in which a command writes, moves or deletes a file.
//!
//! No input is ever touched. A file that the user named as the output may be replaced. In an [`OutputFolder`] the command
//! chooses the names, and replaces only what an earlier run wrote.

mod folder;
mod inputs;
mod names;
mod record;

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use lemmus_files::{PendingFile, check_writable, write_atomically};
use lemmus_library::Lineages;

pub use self::folder::OutputFolder;
use self::inputs::{Inputs, Naming};
pub use self::names::FileStems;
pub use self::record::is_earlier_output;

pub struct Writer {
    inputs: Inputs,
}

impl Writer {
    /// Every file that is opened from now on counts as an input.
    pub fn new(lineages: Lineages) -> Self {
        Self { inputs: Inputs::new(lineages) }
    }

    /// Adds inputs that may not have been opened yet.
    pub fn protect(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        for path in paths {
            self.inputs.protect(path.as_ref());
        }
    }

    /// For a command that plays no replay but those that it protects. Finding a level opens the replays near it, and
    /// those may then be replaced.
    pub fn ignore_replays(&self) {
        self.inputs.ignore_replays();
    }

    /// Fails as [`Writer::write`] would. It spares long work whose result would be lost.
    pub fn check(&self, path: &Path) -> Result<()> {
        self.inputs.refuse(path, Naming::ByUser)?;
        Ok(check_writable(path)?)
    }

    /// Writes the file that the user named as the output.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.inputs.refuse(path, Naming::ByUser)?;
        Ok(write_atomically(path, bytes)?)
    }

    /// As [`Writer::write`], for a file that is too large to hold. `fill` writes to a pending file, which is thrown
    /// away if it fails.
    pub fn write_with(&self, path: &Path, fill: impl FnOnce(&Path, &File) -> Result<()>) -> Result<()> {
        let pending = PendingFile::new(path)?;
        fill(pending.path(), pending.file())?;
        self.inputs.refuse(path, Naming::ByUser)?;
        Ok(pending.commit()?)
    }

    /// Deletes a file that the user has asked to have removed.
    #[cfg(feature = "gui")]
    pub fn remove(&self, path: &Path) -> Result<()> {
        self.inputs.refuse(path, Naming::ByUser)?;
        Ok(std::fs::remove_file(path).map_err(|error| lemmus_files::Error::io(path, &error))?)
    }

    /// Lets `fill` write into a folder, and then records what it wrote, even if it failed half way.
    pub fn in_folder<T>(&self, path: &Path, fill: impl FnOnce(&mut OutputFolder) -> Result<T>) -> Result<T> {
        let mut folder = OutputFolder::open(path, &self.inputs)?;
        let filled = fill(&mut folder);
        let closed = folder.close();
        filled.and_then(|value| closed.map(|()| value))
    }
}
