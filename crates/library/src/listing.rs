//! Levels as they are gathered from a game's files.

use std::num::NonZero;
use std::{panic, thread};

use lemmus_files::{Error, Result};

use crate::level::LevelEntry;
use crate::limits;

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub levels: Vec<LevelEntry>,
    /// The files that could not be listed, each with its cause.
    pub problems: Vec<Error>,
}

impl Listing {
    pub fn push(&mut self, level: Result<LevelEntry>) {
        match level {
            Ok(level) => self.levels.push(level),
            // A missing file is one problem, however many levels it held.
            Err(problem) if self.problems.iter().rev().take(32).any(|known| *known == problem) => {}
            Err(problem) => self.problems.push(problem),
        }
    }

    /// Whoever is listing a game stops here.
    pub fn is_full(&self) -> bool {
        self.levels.len() + self.problems.len() >= limits::LEVELS
    }
}

/// Fewer files are not worth a thread.
const FILES_A_THREAD: usize = 500;

/// Gives each core a stretch of the files, and keeps their order.
///
/// A pool would not do. Levels are listed on first need, maybe from within a pool, and a worker that waited here could
/// take up another job that waits for this very list.
pub fn read_side_by_side<F: Sync, T: Send>(
    files: &[F],
    read: impl Fn(&[F]) -> Vec<T> + Sync,
) -> impl Iterator<Item = T> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut stretches = files.chunks(files.len().div_ceil(cores).max(FILES_A_THREAD));
    let first = stretches.next().unwrap_or_default();
    let parts = thread::scope(|scope| {
        let others: Vec<_> = stretches.map(|stretch| scope.spawn(|| read(stretch))).collect();
        let joined = others.into_iter().map(|other| other.join().unwrap_or_else(|fault| panic::resume_unwind(fault)));
        Vec::from_iter([read(first)].into_iter().chain(joined))
    });
    parts.into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_files_is_read_once_and_in_order() {
        for count in [0, 1, FILES_A_THREAD + 1, 9 * FILES_A_THREAD] {
            let files = Vec::from_iter(0..count);
            assert_eq!(Vec::from_iter(read_side_by_side(&files, <[_]>::to_vec)), files);
        }
    }
}
