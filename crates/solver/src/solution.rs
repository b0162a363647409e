//! Turning a plan that seems to win into a replay that is known to.

use lemmus_engine::{Game, Outcome, Playback, Replay, Stop};

/// A replay that has won in a fresh run, and that loses without any one of its commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub replay: Replay,
    pub outcome: Outcome,
}

impl Solution {
    /// `None` if the replay does not win from this position.
    pub fn from_replay(start: &Game, mut replay: Replay) -> Option<Self> {
        let wins = |replay: &Replay| {
            // Saving more never undoes a win, so there is no need to play on. A win after the deadline would
            // not count in the game's own checker.
            let stop_at_win = |game: &Game, _| if game.is_won() { Err(()) } else { Ok(()) };
            Playback::new(start.clone()).run_with(replay, Stop::ByDeadline, stop_at_win).is_err()
        };
        if !wins(&replay) {
            return None;
        }
        loop {
            let before = replay.commands().len();
            for index in (0..before).rev() {
                let mut shorter = replay.clone();
                shorter.remove(index);
                if wins(&shorter) {
                    replay = shorter;
                }
            }
            if replay.commands().len() == before {
                break;
            }
        }
        let outcome = Playback::new(start.clone()).run(&replay, Stop::WhenDecided);
        outcome.won.then_some(Self { replay, outcome })
    }
}
