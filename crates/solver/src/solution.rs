//! A replay that is known to win.

use lemmus_engine::{Category, Command, Frame, Game, Outcome, Playback, Replay, Score, Stop};
use serde::{Deserialize, Serialize};

/// A replay that has won in a fresh run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub replay: Replay,
    /// Where the game's own checker stops.
    pub outcome: Outcome,
    /// At the end of play, as a record counts it.
    pub score: Score,
}

impl Solution {
    /// `None` if the replay does not win from this position.
    pub fn as_played(start: &Game, replay: Replay) -> Option<Self> {
        let mut playback = Playback::new(start.clone());
        // A win after the deadline would not count in the game's own checker.
        let mut outcome = Some(playback.run(&replay, Stop::ByDeadline)).filter(|outcome| outcome.won)?;
        if !playback.game().is_decided() {
            outcome = playback.run(&replay, Stop::WhenDecided);
        }
        let has_ended = playback.game().is_over() || playback.game().status().seconds_left == Some(0);
        let end = if has_ended { outcome } else { playback.run(&replay, Stop::AtEnd) };
        let frames = end.last_rescue.unwrap_or(start.frame());
        let mut late = replay.commands().iter().rev().take_while(|timed| timed.frame >= frames);
        let has_late_skills = late.any(|timed| matches!(timed.command, Command::Assign { .. }));
        let skills = if has_late_skills { skills_before(frames, start, &replay) } else { end.skills };
        outcome.won.then_some(Self { replay, outcome, score: Score { saved: end.saved, skills, frames } })
    }

    /// Whether its score is better, or the same with fewer commands.
    pub fn outdoes(&self, other: &Self, category: Category) -> bool {
        let is_shorter = self.replay.commands().len() < other.replay.commands().len();
        self.score.beats_in(other.score, category) || self.score == other.score && is_shorter
    }

    /// About how many steps it takes to play it.
    pub(crate) fn steps(&self) -> u64 {
        u64::from(self.outcome.frames.max(self.score.frames)) * u64::from(self.score.saved / 2 + 8)
    }
}

fn skills_before(frame: Frame, start: &Game, replay: &Replay) -> u32 {
    let (mut playback, mut events) = (Playback::new(start.clone()), Vec::new());
    while playback.game().frame() < frame {
        events.clear();
        playback.advance(replay, &mut events);
    }
    playback.game().status().skills_used
}
