//! The server's time, from packets that may have been held up.

use std::collections::VecDeque;
use std::time::Duration;

const READINGS: usize = 3;
/// A hello that had to be sent twice would otherwise put a player seconds ahead.
const LONGEST_LEAD: Duration = Duration::from_millis(400);

pub struct MatchClock {
    /// As in Lix, a game runs a round trip ahead of what it is told, so that its commands reach the others in time.
    lead: Duration,
    /// The latest: what the server said, and when that came.
    readings: VecDeque<(Duration, Duration)>,
}

impl MatchClock {
    pub fn new(round_trip: Duration, milliseconds: i32, arrived: Duration) -> Self {
        let mut clock = Self { lead: round_trip.min(LONGEST_LEAD), readings: VecDeque::new() };
        clock.set(milliseconds, arrived);
        clock
    }

    pub fn set(&mut self, milliseconds: i32, arrived: Duration) {
        self.readings.push_front((Duration::from_millis(milliseconds.max(0) as u64), arrived));
        self.readings.truncate(READINGS);
    }

    /// A packet is never early, so the reading that gives the latest time is the best.
    pub fn time(&self, now: Duration) -> Duration {
        let times = self.readings.iter().map(|&(said, arrived)| said + now.saturating_sub(arrived));
        times.max().unwrap_or_default() + self.lead
    }
}
