//! Where the jobs read and write, with errors that name the file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Contents by path, which has `/` between its names on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The top folder of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

pub fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).into_owned())
}

/// Makes any missing folders.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Copies files of the repository into one folder.
pub fn copy_into(folder: &Path, sources: &[&str]) -> Result<()> {
    sources.iter().try_for_each(|source| write(&folder.join(split(source).1), read(&root().join(source))?))
}

/// A path's folder, which may be empty, and its last name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The path of every file under a folder, in order. Hidden ones, such as macOS's `.DS_Store`, are left out.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    for entry in entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry?;
        if entry.file_type().is_file() {
            paths.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(paths)
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    list(folder)?.into_iter().map(|path| read(&folder.join(&path)).map(|bytes| (path, bytes))).collect()
}
