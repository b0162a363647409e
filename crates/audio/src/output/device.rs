//! Keeps a sound device playing for as long as there is something to hear, and finds another when it fails.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use lemmus_library::sound::Sample;

use crate::mixer::Mixer;
use crate::order::{SoundOrder, SoundOutput};

/// How often a missing device is looked for, and a running one is checked, while there is sound to play.
pub const CHECK_EVERY: Duration = Duration::from_secs(2);
/// A silent device is stopped after about this long, as even silence takes CPU.
const REST_AFTER: Duration = Duration::from_secs(5);

pub trait SoundDevice {
    /// Returns whether that worked.
    fn set_running(&mut self, is_wanted: bool) -> bool;
}

/// Where a device gets its samples. Copies share one mixer.
#[derive(Clone)]
pub struct Feed {
    mixer: Arc<Mutex<Mixer>>,
    was_pulled: Arc<AtomicBool>,
}

impl Feed {
    pub fn fill(&self, block: &mut [Sample]) {
        self.was_pulled.store(true, Ordering::Relaxed);
        self.mixer().fill(block);
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct DeviceKeeper<D, F> {
    open: F,
    feed: Feed,
    device: Option<D>,
    last_tried: Option<Instant>,
    /// While the device runs: when it was started, or last found to be pulling samples.
    last_checked: Option<Instant>,
    last_busy: Instant,
}

impl<D: SoundDevice, F: FnMut(Feed) -> Option<D>> DeviceKeeper<D, F> {
    pub fn new(open: F, now: Instant) -> Self {
        let feed = Feed { mixer: Arc::new(Mutex::new(Mixer::new())), was_pulled: Arc::default() };
        Self { open, feed, device: None, last_tried: None, last_checked: None, last_busy: now }
    }

    pub fn obey(&mut self, order: SoundOrder, now: Instant) {
        match order {
            // The device must not wait for the mixer while a tune is made.
            SoundOrder::Start(sounds) => {
                let tune = sounds.tune();
                self.feed.mixer().music.start(tune);
            }
            // An effect that cannot be heard now must not sound later.
            SoundOrder::Play(..) if !self.start(now) => {}
            order => self.feed.mixer().obey(order),
        }
    }

    /// Starts, stops or replaces the device. Returns whether this must be called again in [`CHECK_EVERY`].
    pub fn check(&mut self, now: Instant) -> bool {
        if self.last_checked.is_some_and(|checked| now >= checked + CHECK_EVERY) {
            self.last_checked = Some(now);
            // A device that has been unplugged, or whose server has died, may only fall silent.
            if !self.feed.was_pulled.swap(false, Ordering::Relaxed) {
                (self.device, self.last_checked) = (None, None);
            }
        }
        let is_idle = self.feed.mixer().is_idle();
        if !is_idle {
            self.last_busy = now;
            self.start(now);
        } else if now >= self.last_busy + REST_AFTER && self.last_checked.take().is_some() {
            self.device.take_if(|device| !device.set_running(false));
        }
        !is_idle || self.last_checked.is_some()
    }

    /// Returns whether a device is running.
    fn start(&mut self, now: Instant) -> bool {
        self.device.take_if(|device| !device.set_running(true));
        if self.device.is_none() {
            self.last_checked = None;
            if self.last_tried.is_none_or(|tried| now >= tried + CHECK_EVERY) {
                self.last_tried = Some(now);
                self.device = (self.open)(self.feed.clone());
                self.device.take_if(|device| !device.set_running(true));
            }
        }
        if self.device.is_some() {
            self.last_checked.get_or_insert(now);
        }
        self.device.is_some()
    }
}

#[cfg(test)]
mod tests;
