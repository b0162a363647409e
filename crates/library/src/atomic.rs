//! Writing a file so that it is either whole or as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

/// Writes beside the file and then takes its place, so that a kill or a full disk leaves the old contents.
/// Missing folders are made, and a link is followed.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| blame(path, error))
}

/// Fails as [`write_atomically`] would, and leaves nothing behind. It spares long work whose result would be lost.
pub fn check_writable(path: &Path) -> Result<()> {
    if is_stream(path) {
        return Ok(());
    }
    nearest_folder(&followed(path)).and_then(draft_in).map(drop).map_err(|error| blame(path, error))
}

fn blame(path: &Path, error: io::Error) -> Error {
    Error::new(path.display(), format!("could not be written: {error}"))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, bytes);
    }
    let path = followed(path);
    nearest_folder(&path)?;
    let folder = or_here(path.parent().unwrap_or(&path));
    fs::create_dir_all(folder)?;
    let mut draft = draft_in(folder)?;
    draft.as_file_mut().write_all(bytes)?;
    if let Ok(about) = fs::metadata(&path) {
        draft.as_file().set_permissions(about.permissions())?;
    }
    draft.as_file().sync_all()?;
    // Unlike the draft's own `persist`, this can replace a file on Windows while another program reads it.
    fs::rename(draft.path(), &path)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// A pipe or a device, such as standard output, must not be replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir())
}

fn followed(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// The last folder on the way to a file that is there already. Fails if something stands in the file's way.
fn nearest_folder(file: &Path) -> io::Result<&Path> {
    match fs::metadata(file) {
        Ok(about) if about.is_dir() => return Err(io::Error::other("it is a folder")),
        // The system would let another file take its place.
        Ok(about) if about.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    match file.ancestors().skip(1).map(or_here).find(|folder| folder.exists()) {
        Some(folder) if folder.is_dir() => Ok(folder),
        Some(other) => Err(io::Error::other(format!("{} is a file, not a folder", other.display()))),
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
