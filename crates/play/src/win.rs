//! Whose a win is, and holding on to it whatever the player does next.
//!
//! There is one rule. A win is the player's, unless what is left of a replay that they watched would save as many by
//! itself. Taking over makes that replay's commands the player's own, unless it is marked as the solver's.

use lemmus_engine::{Command, Replay, Score, TalismanSet, TimedCommand, Timeline};

use crate::borrowed::Borrowed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    pub replay: Replay,
    /// The ids of those that it has earned.
    pub talismans: Vec<u64>,
    /// Whether it is the attempt of the win before, in which more have now been saved.
    pub carries_on: bool,
}

/// How a game stands, won or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub score: Score,
    pub is_own: bool,
}

#[derive(Default)]
pub(crate) struct WinKeeper {
    pub borrowed: Borrowed,
    /// The best of the latest winning attempt, with all that the replay held before its last rescue.
    latest: Option<(Score, Vec<TimedCommand>)>,
    /// What that attempt has earned.
    talismans: TalismanSet,
    untaken: Vec<Win>,
}

impl WinKeeper {
    /// Nothing that is known of a level holds for another version of it.
    pub fn forget_level(&mut self) {
        *self = Self { borrowed: Borrowed::new(self.borrowed.replay().clone()), ..Self::default() };
    }

    /// Notes a win of the player's when it is made, and again whenever it improves.
    pub fn look_at(&mut self, timeline: &mut Timeline) {
        if !timeline.game().is_won() {
            return;
        }
        let is_same = |(score, given): &&(Score, Vec<_>)| before_last_rescue(timeline.replay(), *score) == given;
        let earlier = self.latest.as_ref().filter(is_same).map(|(score, _)| score.saved);
        let (saved, earned) = (timeline.game().status().saved, timeline.game().earned_talismans());
        let has_new_talisman = (0..TalismanSet::CAPACITY).any(|it| earned.contains(it) && !self.talismans.contains(it));
        if earlier >= Some(saved) && !has_new_talisman || self.borrowed.earns_win(timeline) {
            return;
        }
        let score = Score::of(timeline);
        // A late nuke stays, since under some rules it lowers the number to save.
        let counts =
            |timed: &TimedCommand| timed.frame < score.frames || !matches!(timed.command, Command::Assign { .. });
        let replay = timeline.replay().commands_through(timeline.frame()).iter().copied().filter(counts).collect();
        let mut carries_on = earlier.is_some();
        if carries_on && let Some(outdone) = self.untaken.pop() {
            carries_on = outdone.carries_on;
        }
        let talismans = earned.among(timeline.game().talismans()).map(|talisman| talisman.id).collect();
        self.untaken.push(Win { score, replay, talismans, carries_on });
        self.talismans = earned;
        self.latest = Some((score, before_last_rescue(timeline.replay(), score).to_vec()));
    }

    pub fn take(&mut self) -> Vec<Win> {
        std::mem::take(&mut self.untaken)
    }

    pub fn standing(&mut self, timeline: &mut Timeline) -> Standing {
        let is_borrowed = if timeline.game().is_won() {
            self.borrowed.earns_win(timeline)
        } else {
            !timeline.replay().is_empty() && self.borrowed.replay() == timeline.replay()
        };
        Standing { score: Score::of(timeline), is_own: !is_borrowed }
    }
}

fn before_last_rescue(replay: &Replay, score: Score) -> &[TimedCommand] {
    replay.commands_through(score.frames.saturating_sub(1))
}
