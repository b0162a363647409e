//! A folder in which a command chooses the files' names, and where the user may keep files too.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lemmus_files::{check_writable, real_path, write_atomically};

use super::inputs::{Inputs, Naming};
use super::record::{OutputRecord, RECORD_FILE, checksum, checksum_of_file, read_quietly};
use crate::commands::output;

/// Files are named by their paths from the folder, with `/` between the names.
pub struct OutputFolder<'a> {
    path: PathBuf,
    inputs: &'a Inputs,
    record: OutputRecord,
    record_on_disk: OutputRecord,
}

/// What stands at a name.
#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Nothing,
    EarlierOutput,
    /// An earlier output that the user has changed.
    Changed,
    /// The user's own file, or the output of a Lemmus that kept no record.
    Unknown,
}

impl<'a> OutputFolder<'a> {
    pub(super) fn open(path: &Path, inputs: &'a Inputs) -> Result<Self> {
        // The system cannot follow `missing/..`, though a write would land there.
        let real = real_path(path);
        let path = if real.exists() && !path.exists() { real } else { path.to_owned() };
        let record = OutputRecord::read(&path)?;
        Ok(Self { path, inputs, record_on_disk: record.clone(), record })
    }

    pub(super) fn close(self) -> Result<()> {
        if self.record == self.record_on_disk {
            return Ok(());
        }
        // Other shards of the same work may have added to the record since it was read.
        let (mut record, before) = (OutputRecord::read(&self.path)?, self.record_on_disk.files);
        record.files.retain(|name, _| self.record.files.contains_key(name) || !before.contains_key(name));
        record.files.extend(self.record.files.into_iter().filter(|(name, sum)| before.get(name) != Some(sum)));
        record.write(&self.path)
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(PathBuf::from_iter(name.split('/')))
    }

    /// What is at a name now. Looking does not make an input of it.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path_of(name);
        if path.is_file() { read_quietly(&path).ok() } else { None }
    }

    /// The names in one of its folders, such as `.`. There are none if that cannot be read.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path_of(folder)).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

    /// Whether an earlier run is known to have written at this name.
    pub fn is_recorded(&self, name: &str) -> bool {
        self.record_on_disk.files.contains_key(name)
    }

    /// Fails as [`OutputFolder::write`] would. It spares long work whose result would be lost.
    pub fn check(&self, name: &str) -> Result<()> {
        let path = self.path_of(name);
        self.inputs.refuse(&path, self.naming(name))?;
        ensure!(
            self.occupant(name) != Occupant::Changed,
            "{} was changed after Lemmus wrote it, so it stays; move it away, or give -o another folder",
            path.display()
        );
        check_writable(&path)?;
        Ok(check_writable(&self.path.join(RECORD_FILE))?)
    }

    /// Writes no file unless all of them may be written. A file of unknown origin is first moved aside.
    pub fn write(&mut self, files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<()> {
        let (mut same, mut different) = (Vec::new(), Vec::new());
        for (name, bytes) in files {
            let (name, bytes) = (name.as_ref(), bytes.as_ref());
            let (path, sum) = (self.path_of(name), checksum(bytes));
            // An input never enters the record, or a later run could replace it.
            if checksum_of_file(&path).as_ref() == Some(&sum) {
                self.inputs.refuse(&path, self.naming(name))?;
                same.push((name.to_owned(), sum));
            } else {
                self.check(name)?;
                different.push((name, path, bytes, sum));
            }
        }
        self.record.files.extend(same);
        for (name, path, bytes, sum) in different {
            if self.occupant(name) == Occupant::Unknown {
                move_aside(&path)?;
            }
            write_atomically(&path, bytes)?;
            self.record.files.insert(name.to_owned(), sum);
        }
        Ok(())
    }

    /// Deletes a file if an earlier run wrote it, and its folder if that leaves it empty. Any other file stays.
    pub fn remove_if_earlier_output(&mut self, name: &str) -> Result<()> {
        if self.occupant(name) != Occupant::EarlierOutput || !self.may_be_taken_away(name) {
            return Ok(());
        }
        let path = self.path_of(name);
        fs::remove_file(&path).with_context(|| path.display().to_string())?;
        self.record.files.remove(name);
        if let Some((folder, _)) = name.rsplit_once('/') {
            // This fails, as it should, unless the folder is empty.
            fs::remove_dir(self.path_of(folder)).ok();
        }
        Ok(())
    }

    /// For a file that would be taken for part of the new output.
    pub fn move_aside_if_unknown(&self, name: &str) -> Result<()> {
        if self.occupant(name) == Occupant::Unknown && self.may_be_taken_away(name) {
            move_aside(&self.path_of(name))?;
        }
        Ok(())
    }

    fn may_be_taken_away(&self, name: &str) -> bool {
        let path = self.path_of(name);
        !self.inputs.contains(&path, self.naming(name))
            && fs::metadata(&path).is_ok_and(|about| !about.permissions().readonly())
    }

    fn naming(&self, name: &str) -> Naming {
        if self.is_recorded(name) { Naming::AsInEarlierRun } else { Naming::ByCommand }
    }

    fn occupant(&self, name: &str) -> Occupant {
        let path = self.path_of(name);
        match self.record.files.get(name) {
            _ if is_free(&path) => Occupant::Nothing,
            Some(sum) if checksum_of_file(&path).as_ref() == Some(sum) => Occupant::EarlierOutput,
            Some(_) => Occupant::Changed,
            None => Occupant::Unknown,
        }
    }
}

/// Adds `.old` to a file's name, and a number if that is taken.
fn move_aside(path: &Path) -> Result<()> {
    let mut aside = path.with_added_extension("old");
    let mut number = 1;
    while !is_free(&aside) {
        number += 1;
        aside = path.with_added_extension(format!("old-{number}"));
    }
    fs::rename(path, &aside).with_context(|| format!("{}: could not be moved aside", path.display()))?;
    output::warn(format_args!("{} may be your own, so it is kept as {}", path.display(), aside.display()));
    Ok(())
}

/// A link that leads nowhere still takes up its name.
fn is_free(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err()
}
