//! The files that a command reads. They are known as the system knows them, so spelling and links make no difference.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use file_id::{FileId, get_file_id};
use lemmus_files::{read_file, reads, real_path};
use lemmus_library::{Lineages, ReplayFile, has_extension};

/// Who chose an output's name.
#[derive(Clone, Copy)]
pub enum Naming {
    ByUser,
    ByCommand,
    /// The command, which is known to have written there before.
    AsInEarlierRun,
}

pub struct Inputs {
    protected: RefCell<HashSet<FileId>>,
    /// Each with a path by which it was opened.
    opened: RefCell<HashMap<FileId, PathBuf>>,
    ignores_replays: Cell<bool>,
    lineages: Lineages,
}

impl Inputs {
    pub fn new(lineages: Lineages) -> Self {
        reads::take();
        Self { protected: RefCell::default(), opened: RefCell::default(), ignores_replays: Cell::new(false), lineages }
    }

    pub fn protect(&self, path: &Path) {
        self.protected.borrow_mut().extend(get_file_id(path).ok());
    }

    pub fn ignore_replays(&self) {
        self.ignores_replays.set(true);
    }

    /// Fails if a write to this path would land on an input.
    pub fn refuse(&self, path: &Path, naming: Naming) -> Result<()> {
        ensure!(!self.contains(path, naming), "{} is an input too; give -o another name", path.display());
        Ok(())
    }

    pub fn contains(&self, path: &Path, naming: Naming) -> bool {
        let Ok(id) = get_file_id(real_path(path)) else { return false };
        let mut opened = self.opened.borrow_mut();
        opened.extend(reads::take().into_iter().filter_map(|path| Some((get_file_id(&path).ok()?, path))));
        self.protected.borrow().contains(&id) || opened.get(&id).is_some_and(|it| !self.was_passed_over(it, naming))
    }

    /// The search for levels opens whatever might be one, and so the outputs of earlier runs too.
    fn was_passed_over(&self, path: &Path, naming: Naming) -> bool {
        let name = path.to_string_lossy();
        if read_file(path).is_ok_and(|bytes| ReplayFile::is_replay(&self.lineages, &name, &bytes)) {
            return self.ignores_replays.get();
        }
        match naming {
            Naming::ByUser => false,
            Naming::AsInEarlierRun => true,
            Naming::ByCommand => has_extension(&name, "txt") || has_extension(&name, "dat"),
        }
    }
}
