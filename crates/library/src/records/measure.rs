//! A win's figures, which are those of its replay when that is played to its end.

use std::collections::HashSet;
use std::time::Duration;

use lemmus_engine::{Command, Playback, Replay, Score, Stop};
use lemmus_files::{Error, Result};

use super::progress::{BestWin, Record, Winner};
use crate::level::{Fingerprint, Level};
use crate::replay_file::{OpenedReplay, ReplayFile};
use crate::replay_opener::ReplayOpener;

#[derive(Clone, Debug)]
pub struct MeasuredWin {
    pub score: Score,
    /// To the last rescue, at the game's normal speed.
    pub time: Duration,
    pub winner: Winner,
    pub(super) level: Fingerprint,
    pub(super) title: String,
    /// The replay, in our own format.
    pub(super) text: String,
    talismans: Vec<u64>,
}

impl MeasuredWin {
    /// `None` if the replay does not win, or is that of a match.
    pub fn of(level: &Level, replay: &Replay) -> Option<Self> {
        let start = level.start();
        if start.team_count() != 1 {
            return None;
        }
        let outcome = Playback::new(start.clone()).run(replay, Stop::AtEnd);
        if !outcome.won {
            return None;
        }
        let frames = outcome.last_rescue.unwrap_or(start.frame());
        // Skills that are given after the last rescue do not count.
        let mut late = replay.commands().iter().filter(|timed| timed.frame >= frames);
        let mut skills = outcome.skills;
        if late.any(|timed| matches!(timed.command, Command::Assign { .. })) {
            let mut playback = Playback::new(start.clone());
            for _ in start.frame()..frames {
                playback.advance(replay, &mut Vec::new());
            }
            skills = playback.game().status().skills_used;
        }
        Some(Self {
            score: Score { saved: outcome.saved, skills, frames },
            time: start.profile().frame_time * (frames - start.frame()),
            winner: if replay.is_solvers { Winner::Solver } else { Winner::Player },
            level: level.entry.fingerprint,
            title: level.entry.title.clone(),
            text: level.replay_text(replay),
            talismans: outcome.talismans.among(start.talismans()).map(|talisman| talisman.id).collect(),
        })
    }

    /// Of a replay from elsewhere, which finds its own level.
    pub fn of_file(opener: &mut ReplayOpener, file: Result<ReplayFile>) -> Result<Option<Self>> {
        let OpenedReplay { level, replay, .. } = opener.open(file?)?.by_fair_rules();
        Ok(Self::of(&level, &replay))
    }

    /// As the first win on its level, with its replay stored under this name.
    pub(super) fn record(&self, replay: String) -> Record {
        let win = BestWin { score: self.score, milliseconds: Some(self.time.as_millis() as u64), replay };
        Record::of(&self.title, win, &self.talismans)
    }
}

/// What has come of importing some replays.
#[derive(Clone, Debug, Default)]
pub struct ImportTally {
    /// The levels on which the player has a new record.
    pub improved: HashSet<Fingerprint>,
    pub wins: usize,
    /// The wins that are marked as the solver's.
    pub solvers: usize,
    pub losses: usize,
    pub problems: Vec<Error>,
}

/// Minutes, seconds and hundredths, since records can be a frame apart.
pub fn record_time(time: Duration) -> String {
    format!("{}:{:02}.{:02}", time.as_secs() / 60, time.as_secs() % 60, time.subsec_millis() / 10)
}
