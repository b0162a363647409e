//! A log of the files that this process has opened, so that a command can refuse to write over one.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// `None` until somebody asks for a log.
static LOG: Mutex<Option<HashSet<PathBuf>>> = Mutex::new(None);

/// The files that were opened since the last call. The first call starts the log.
pub fn take() -> HashSet<PathBuf> {
    log().replace(HashSet::new()).unwrap_or_default()
}

pub(crate) fn add(path: &Path) {
    if let Some(log) = &mut *log() {
        log.insert(path.to_owned());
    }
}

fn log() -> MutexGuard<'static, Option<HashSet<PathBuf>>> {
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}
