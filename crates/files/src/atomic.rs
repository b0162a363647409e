//! Writing a file so that it is either whole or as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

/// Writes beside the file and then takes its place, so that a kill or a full disk leaves the old contents.
/// Missing folders are made, and a link is followed.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    if is_stream(path) {
        return fs::write(path, bytes).map_err(|error| blame(path, error));
    }
    let pending = PendingFile::new(path)?;
    pending.file().write_all(bytes).map_err(|error| blame(path, error))?;
    pending.commit()
}

/// Fails as [`write_atomically`] would, and leaves nothing behind. It spares long work whose result would be lost.
pub fn check_writable(path: &Path) -> Result<()> {
    if is_stream(path) { Ok(()) } else { PendingFile::new(path).map(drop) }
}

/// A hidden file that will take another's place once it is whole. Dropped before that, it is deleted.
pub struct PendingFile {
    draft: NamedTempFile,
    /// As the user spelled it.
    destination: PathBuf,
}

impl PendingFile {
    pub fn new(destination: &Path) -> Result<Self> {
        let draft = nearest_folder(&real_path(destination)).and_then(draft_in);
        Ok(Self { draft: draft.map_err(|error| blame(destination, error))?, destination: destination.to_owned() })
    }

    /// Where to write meanwhile.
    pub fn path(&self) -> &Path {
        self.draft.path()
    }

    pub fn file(&self) -> &File {
        self.draft.as_file()
    }

    pub fn commit(mut self) -> Result<()> {
        self.take_place().map_err(|error| blame(&self.destination, error))
    }

    fn take_place(&mut self) -> io::Result<()> {
        let path = real_path(&self.destination);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        if let Ok(about) = fs::metadata(&path) {
            self.draft.as_file().set_permissions(about.permissions())?;
        }
        self.draft.as_file().sync_all()?;
        // Unlike the draft's own `persist`, this can replace a file on Windows while another program reads it.
        fs::rename(self.draft.path(), &path)?;
        self.draft.disable_cleanup(true);
        Ok(())
    }
}

/// Where a write to a path lands: links are followed, and `..` is resolved even after a folder that is not there yet.
pub fn real_path(path: &Path) -> PathBuf {
    if let Ok(real) = fs::canonicalize(path) {
        return real;
    }
    let Some(parent) = path.parent().filter(|_| path != Path::new(".")) else { return path.to_owned() };
    let mut real = real_path(or_here(parent));
    match path.components().next_back() {
        Some(Component::ParentDir) => _ = real.pop(),
        last => real.extend(last),
    }
    fs::canonicalize(&real).unwrap_or(real)
}

fn blame(path: &Path, error: io::Error) -> Error {
    Error::new(path.display(), format!("could not be written: {error}"))
}

/// A pipe or a device, such as standard output, must not be replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir())
}

/// The last folder on the way to a file that is there already. Fails if something stands in the file's way.
fn nearest_folder(file: &Path) -> io::Result<&Path> {
    match fs::metadata(file) {
        Ok(about) if about.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(about) if !about.is_file() => return Err(io::Error::other("it is a pipe or a device")),
        // The system would let another file take its place.
        Ok(about) if about.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    match file.ancestors().skip(1).map(or_here).find(|folder| folder.exists()) {
        Some(folder) if folder.is_dir() => Ok(folder),
        Some(other) => Err(io::Error::other(format!("{} is a file, not a folder", dunce::simplified(other).display()))),
        None => Err(io::ErrorKind::NotFound.into()),
    }
}

fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// Made by hand, it gets the permissions of any new file and not the private ones of a temporary one.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".lemmus-").make_in(folder, |draft| File::create_new(draft))
}
