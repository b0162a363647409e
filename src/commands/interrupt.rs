//! Ctrl-C, for the commands that have something to finish or clear away.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C does not end the program, which must ask [`has_come`].
pub fn catch() {
    // Without a handler the program just ends, and what it has written is safe all the same.
    ctrlc::set_handler(|| HAS_COME.store(true, Relaxed)).ok();
}

pub fn has_come() -> bool {
    HAS_COME.load(Relaxed)
}
