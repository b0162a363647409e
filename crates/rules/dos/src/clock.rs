//! The time limit, and how long a frame lasts.

use std::time::Duration;

use lemmus_engine::Frame;

pub const FRAMES_PER_SECOND: u32 = 17;
pub const FRAME_TIME: Duration = Duration::from_millis(58);
/// A "superlemming" level shows its frames faster, and differs in nothing else.
pub const SUPERLEMMING_FRAME_TIME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub limit: Option<u32>,
    /// Frames at the start that are not counted.
    pub credit: Frame,
}

impl Clock {
    #[inline]
    pub fn seconds_left(self, frame: Frame) -> Option<u32> {
        self.limit.map(|limit| limit.saturating_sub(frame.saturating_sub(self.credit) / FRAMES_PER_SECOND))
    }
}
