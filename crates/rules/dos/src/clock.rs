//! The time limit, and how long a frame lasts.

use std::time::Duration;

use lemmus_engine::Frame;

use crate::{Quirk, Quirks};

pub const FRAMES_PER_SECOND: u32 = 17;

/// Of the timer that the DOS programs set to 72.8 Hz.
const TICK: Duration = Duration::from_micros(13_736);

/// A fast level, or "superlemming", shows its frames sooner and differs in nothing else.
pub fn frame_time(is_fast: bool, quirks: Quirks) -> Duration {
    match (quirks.has(Quirk::ProgramPace), is_fast) {
        (true, false) => 5 * TICK,
        (true, true) => TICK,
        (false, false) => Duration::from_millis(58),
        (false, true) => Duration::from_millis(20),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub limit: Option<u32>,
    /// Frames at the start that are not counted.
    pub credit: Frame,
}

impl Clock {
    /// The frame in which the time runs out.
    #[inline]
    pub fn last_frame(self) -> Frame {
        match self.limit {
            None => Frame::MAX,
            Some(0) => 0,
            Some(seconds) => seconds.saturating_mul(FRAMES_PER_SECOND).saturating_add(self.credit),
        }
    }

    #[inline]
    pub fn seconds_left(self, frame: Frame) -> Option<u32> {
        self.limit.map(|limit| limit.saturating_sub(frame.saturating_sub(self.credit) / FRAMES_PER_SECOND))
    }
}
