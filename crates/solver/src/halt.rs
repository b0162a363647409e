//! Stopping a search from outside, in the middle of its work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Every long loop looks at this, and gives up once it is set. What is half done is then never used, since it stays
/// set. Copies share one flag.
#[derive(Clone, Default)]
pub struct Halt(Arc<AtomicBool>);

impl Halt {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn set(&self) {
        self.0.store(true, Relaxed);
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}
