//! A hint's course, from its search to its last move.

use std::time::Duration;

use lemmus_engine::{Command, Frame, Lemming, Replay, TimedCommand};

use super::advice::{Advice, pause_with};
use super::tip::{HintStep, Tip};
use crate::job::{Job, JobState, Request, Task};
use crate::pace::Speed;
use crate::session::Session;

const FIRST_SEARCH: Duration = Duration::from_secs(8);
/// Each further search takes twice as long as the last, this many times.
const MOST_DOUBLINGS: u32 = 3;

/// What hints need from outside.
pub trait Searches {
    /// Any replays that are known to win the level.
    fn known_wins(&self) -> Vec<Replay>;

    /// Starts a search of the level in the background.
    fn start(&mut self, request: Request) -> Job;
}

#[derive(Default)]
pub enum Guide {
    #[default]
    Closed,
    /// The search starts at the next update. `round` counts those before it.
    Asked {
        round: u32,
    },
    /// No win is known from the present yet. The search may be over.
    Searching {
        job: Box<Job>,
        played: Replay,
        round: u32,
    },
    Advising {
        advice: Advice,
        shown: Option<ShownMove>,
    },
}

/// The next move's lemming, once the player has asked where.
pub struct ShownMove {
    lemming: Lemming,
    /// It is the next move for as long as this many are left.
    moves_left: usize,
}

impl Guide {
    pub fn close(&mut self) {
        *self = Self::Closed;
    }

    pub fn tip(&self, session: &Session) -> Option<Tip> {
        match self {
            Self::Closed => None,
            Self::Asked { .. } => Some(Tip::Searching { progress: 0.0, earlier: None }),
            Self::Searching { job, .. } => {
                let findings = job.findings();
                let earlier = findings.hint.as_ref().map(|hint| hint.frame);
                Some(match &findings.state {
                    JobState::Running => Tip::Searching { progress: findings.progress, earlier },
                    JobState::Finished => Tip::NotFound { earlier },
                    JobState::Failed(cause) => Tip::Failed(cause.clone()),
                })
            }
            Self::Advising { advice, shown } => {
                let Some(&TimedCommand { frame, command, .. }) = advice.rest(session)?.first() else {
                    return Some(Tip::NothingMore);
                };
                match (command, shown) {
                    (Command::Assign { skill, .. }, None) => Some(Tip::Skill(skill)),
                    (Command::Assign { skill, .. }, &Some(ShownMove { lemming, .. })) => {
                        Some(Tip::Assign { skill, lemming, frame })
                    }
                    (Command::SetRate(rate), _) => Some(Tip::Rate { rate, frame }),
                    (Command::Nuke, _) => Some(Tip::Nuke { frame }),
                    // Only a replay from another program has this, in the part before the hint's own moves.
                    (Command::HoldRate(_), _) => None,
                }
            }
        }
    }

    /// The frame of the next move, whether or not that has been told.
    pub fn next_moment(&self, session: &Session) -> Option<Frame> {
        let Self::Advising { advice, .. } = self else { return None };
        advice.rest(session)?.first().map(|next| next.frame)
    }

    /// Starts the search if it is wanted, and takes in what it has found.
    pub fn search(&mut self, session: &Session, searches: &mut dyn Searches) {
        if let Self::Asked { round } = *self {
            let played = session.replay().clone();
            let task = Task::Hint { played: played.clone(), now: session.frame(), known: searches.known_wins() };
            let time = FIRST_SEARCH * 2_u32.pow(round.min(MOST_DOUBLINGS));
            let job = Box::new(searches.start(Request { task, time, seed: round.into() }));
            *self = Self::Searching { job, played, round };
        }
        if let Self::Searching { job, played, .. } = self
            && let Some(hint) = &job.poll().hint
        {
            let advising = Self::Advising { advice: Advice::new(hint, played), shown: None };
            if advising.tip(session).is_some() {
                *self = advising;
            }
        }
    }

    /// A hint ends when the player goes another way, or makes room for the result of a win.
    pub fn follow(&mut self, session: &Session) {
        if self.tip(session).is_none() || (session.game().is_over() && session.game().is_won()) {
            self.close();
        }
        if let Self::Advising { advice, shown } = self {
            shown.take_if(|shown| advice.rest(session).map(<[_]>::len) != Some(shown.moves_left));
        }
    }

    pub fn take(&mut self, step: HintStep, session: &mut Session) {
        let next_moment = self.next_moment(session);
        match (step, &mut *self) {
            (HintStep::Close, _) => self.close(),
            (HintStep::Search, guide) => {
                session.set_paused(true);
                *guide = Self::Asked { round: if let Self::Searching { round, .. } = guide { *round + 1 } else { 0 } };
            }
            (HintStep::GoBack, Self::Searching { job, played, .. }) => {
                let Some(hint) = &job.findings().hint else { return };
                pause_with(played.commands_through(hint.frame), hint.frame, session);
                *self = Self::Advising { advice: Advice::new(hint, played), shown: None };
            }
            (HintStep::ShowWhere, Self::Advising { advice, shown }) => {
                let moves_left = advice.rest(session).map_or(0, <[_]>::len);
                *shown = advice.next_lemming(session).map(|lemming| ShownMove { lemming, moves_left });
            }
            (HintStep::GoThere, Self::Advising { advice, .. }) => {
                advice.go_to(next_moment.unwrap_or(session.frame()), session);
            }
            (HintStep::PlayOn, Self::Advising { advice, .. }) => {
                advice.go_to(session.frame(), session);
                session.run_at(Speed::Normal);
                self.close();
            }
            (HintStep::Watch, Self::Advising { advice, .. }) => {
                session.history.borrow(advice.plan.clone());
                session.run_at(Speed::Normal);
                self.close();
            }
            _ => {}
        }
    }

    /// A press towards the rate that is asked for first goes to its frame. A jump, or a held button, stops at that rate.
    pub fn change_rate(&mut self, change: i8, session: &mut Session) {
        let Some(now) = session.game().status().release_rate.map(|rate| rate.now) else { return };
        if let Some(Tip::Rate { rate, frame }) = self.tip(session)
            && (i16::from(rate) - i16::from(now)).signum() == i16::from(change.signum())
        {
            if frame > session.frame() {
                self.take(HintStep::GoThere, session);
            }
            session.set_paused(true);
            let furthest = i8::try_from(rate.abs_diff(now)).unwrap_or(i8::MAX);
            session.change_rate(change.clamp(-furthest, furthest));
        } else if !self.has_just_set_rate(session) {
            session.change_rate(change);
        }
    }

    fn has_just_set_rate(&self, session: &Session) -> bool {
        let Self::Advising { advice, .. } = self else { return false };
        let Some(&last) = session.replay().commands_through(session.frame()).last() else { return false };
        last.frame == session.frame()
            && matches!(last.command, Command::SetRate(_))
            && advice.plan.commands().contains(&last)
    }
}
