//! Holding on to a win, whatever the player does next.

use std::cmp::Reverse;

use lemmus_engine::{Frame, Replay, Timeline};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub saved: u32,
    pub skills: u32,
    /// The frame in which the last lemming was saved.
    pub frames: Frame,
}

impl Score {
    /// More saved is better, then fewer skills, then less time.
    pub fn beats(self, other: Self) -> bool {
        let merit = |score: Self| (score.saved, Reverse(score.skills), Reverse(score.frames));
        merit(self) > merit(other)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    pub replay: Replay,
}

/// Hands a win over when it is made and when its score is final, but not for each lemming in between.
#[derive(Default)]
pub(super) struct WinKeeper {
    /// The best point seen of the latest winning attempt.
    latest: Option<Win>,
    is_handed_over: bool,
    is_urgent: bool,
}

impl WinKeeper {
    pub fn look_at(&mut self, timeline: &Timeline) {
        if !timeline.game().is_won() {
            return;
        }
        let saved = timeline.game().status().saved;
        let same_attempt = self.latest.as_ref().filter(|win| is_same_attempt(win, timeline));
        if same_attempt.is_some_and(|win| win.score.saved >= saved) {
            return;
        }
        let mut replay = timeline.replay().clone();
        replay.cut_after(timeline.frame());
        let score = Score { saved, skills: replay.skills().count() as u32, frames: timeline.frame() };
        let would_lose_better = !self.is_handed_over && self.latest.as_ref().is_some_and(|win| win.score.beats(score));
        if !would_lose_better {
            self.is_urgent |= same_attempt.is_none();
            self.is_handed_over = false;
            self.latest = Some(Win { score, replay });
        }
    }

    pub fn take_if_settled(&mut self, timeline: &Timeline) -> Option<Win> {
        let win = self.latest.as_ref()?;
        let is_left_behind = timeline.frame() < win.score.frames || !is_same_attempt(win, timeline);
        if self.is_urgent || is_left_behind || timeline.game().is_over() { self.take() } else { None }
    }

    pub fn take(&mut self) -> Option<Win> {
        self.is_urgent = false;
        let is_new = !std::mem::replace(&mut self.is_handed_over, true);
        self.latest.as_ref().filter(|_| is_new).cloned()
    }
}

/// Whether the timeline's replay still leads to the win.
fn is_same_attempt(win: &Win, timeline: &Timeline) -> bool {
    let replay = timeline.replay();
    replay.commands()[..replay.count_through(win.score.frames)] == *win.replay.commands()
}
