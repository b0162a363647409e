//! Counting what a client has yet to take, so that a slow one cannot fill the memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::limits;

/// About what a packet costs in a queue, beside its bytes.
const OVERHEAD: usize = 256;

#[derive(Default)]
pub struct Backlog(Arc<AtomicUsize>);

/// A packet that counts towards a backlog until it is dropped. Its bytes are shared by all who are sent it.
pub struct Parcel {
    bytes: Arc<[u8]>,
    backlog: Arc<AtomicUsize>,
}

impl Backlog {
    /// `None` if too much is waiting.
    pub fn add(&self, bytes: Arc<[u8]>) -> Option<Parcel> {
        let waiting = self.0.fetch_add(bytes.len() + OVERHEAD, Relaxed);
        Some(Parcel { bytes, backlog: self.0.clone() }).filter(|_| waiting < limits::BACKLOG_BYTES)
    }
}

impl AsRef<[u8]> for Parcel {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Parcel {
    fn drop(&mut self) {
        self.backlog.fetch_sub(self.bytes.len() + OVERHEAD, Relaxed);
    }
}
