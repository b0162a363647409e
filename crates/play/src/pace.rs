//! How fast a game runs, and how many frames some of the player's time is worth.

use std::time::Duration;

use lemmus_engine::Frame;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Turbo,
    /// Backwards, at three times the normal speed.
    Rewind,
}

#[derive(Default)]
pub(crate) struct PlayPace {
    pub speed: Speed,
    is_paused: bool,
    /// Time that has passed and is too short to make a frame yet.
    owed: Duration,
}

impl PlayPace {
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.owed = Duration::ZERO;
    }

    pub fn owed(&self) -> Duration {
        self.owed
    }

    /// How long a frame shows, given how long it does at normal speed.
    pub fn frame_time(&self, normal: Duration) -> Duration {
        match self.speed {
            Speed::Slow => normal * 4,
            Speed::Normal => normal,
            Speed::Fast => normal / 4,
            Speed::Turbo => normal / 24,
            Speed::Rewind => normal / 3,
        }
    }

    /// `None` while paused.
    pub fn next_frame_in(&self, normal: Duration) -> Option<Duration> {
        (!self.is_paused).then(|| self.frame_time(normal).saturating_sub(self.owed))
    }

    /// Lets time pass, and returns the whole frames that have come due.
    pub fn take_frames(&mut self, elapsed: Duration, normal: Duration) -> Frame {
        self.owed += elapsed;
        let frames = (self.owed.as_nanos() / self.frame_time(normal).as_nanos()) as Frame;
        self.owed -= self.frame_time(normal) * frames;
        frames
    }
}
