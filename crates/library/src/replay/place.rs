//! Where replays are kept.

use std::path::Path;

use super::{ReplayFile, ReplayFormat};
use crate::{Error, Files, Result};
use lemmus_files::names::{has_extension, split};

/// A replay that has not been read yet.
#[derive(Clone, Debug)]
pub struct ReplayPlace {
    files: Files,
    path: String,
}

impl ReplayPlace {
    pub(crate) fn new(files: &Files, path: String) -> Self {
        Self { files: files.clone(), path }
    }

    /// The file at a path, or all replays in the folder or zip there, with an error for what cannot be searched.
    pub fn all_at(path: &Path) -> Vec<Result<Self>> {
        let (folder, name) = Files::around(path);
        let files = match std::fs::metadata(path) {
            Err(error) => Err(Error::io(path, &error)),
            Ok(about) if about.is_dir() => Ok(Files::folder(path)),
            Ok(_) if has_extension(&name, "zip") => folder.unzip(&name),
            Ok(_) => return vec![Ok(Self::new(&folder, name))],
        };
        files.map_or_else(|error| vec![Err(error)], |files| Self::all_in(&files))
    }

    fn all_in(files: &Files) -> Vec<Result<Self>> {
        let paths = files.walk(|folder, entries| {
            entries.retain(|entry| match ReplayFormat::of_name(&entry.name) {
                _ if entry.is_folder => true,
                // Levels and notes have this extension too.
                Some(ReplayFormat::Lix) => folder.read(&entry.name).map_or(true, |it| ReplayFile::is_replay("", &it)),
                format => format.is_some(),
            });
        });
        if paths.is_empty() {
            return vec![Err(Error::new(files, "no replays were found here"))];
        }
        paths.into_iter().map(|path| Ok(Self::new(files, path?))).collect()
    }

    /// How messages name it.
    pub fn name(&self) -> String {
        self.files.describe(&self.path)
    }

    pub fn read(&self) -> Result<ReplayFile> {
        let file = ReplayFile::from_bytes(&self.name(), &self.files.read(&self.path)?)?;
        let folder = match split(&self.path).0 {
            "" => Some(self.files.clone()),
            folder => self.files.within(folder),
        };
        Ok(ReplayFile { folder, ..file })
    }
}
