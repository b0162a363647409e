use std::num::NonZero;
use std::time::Duration;

use lemmus_solver::threads::{self, Budget};

const MEMORY_BYTES: usize = 1 << 30;

/// How hard [`crate::Level::solve`] tries.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Effort(pub(super) threads::Effort);

impl Effort {
    /// Searches for this long, on every core.
    pub fn time(time: Duration) -> Self {
        Self::new(Budget::Time(time))
    }

    /// Searches for this many steps, on one core, so that one version of Lemmus gives the same result on any machine.
    /// A second is in the order of a hundred million.
    pub fn steps(steps: u64) -> Self {
        Self::new(Budget::Steps(steps))
    }

    /// Another seed searches in another way. The first is 0.
    pub fn with_seed(self, seed: u64) -> Self {
        Self(threads::Effort { seed, ..self.0 })
    }

    /// Uses no more threads than this, and at least one.
    pub fn with_threads(self, threads: usize) -> Self {
        Self(threads::Effort { threads, ..self.0 })
    }

    /// Keeps to about so many bytes of memory. Without this, it keeps to a gigabyte.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self(threads::Effort { memory: bytes, ..self.0 })
    }

    fn new(budget: Budget) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self(threads::Effort { budget, threads, memory: MEMORY_BYTES, seed: 0 })
    }
}
