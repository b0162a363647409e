//! What will become of the bot's team under an agenda, if nobody interferes.

use lemmus_engine::{Event, Fate, Frame, LemmingId};

use crate::chart::Chart;
use crate::rehearsal::{Rehearsal, WorkLeft};

/// How many frames ahead it looks.
pub const HORIZON: Frame = 2400;
/// Lemmings are looked at so often.
const STRIDE: Frame = 64;
/// For this long before the horizon, it is noted how near home they come.
const LAST_STRETCH: Frame = 6 * STRIDE;

/// What a lemming is worth, in thousandths of one that is home.
pub const HOME: i32 = 1000;
const ALIVE: i32 = 300;
/// The most that it adds to be near home.
const NEAR: i32 = 250;
const GIVEN_AWAY: i32 = -500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    Home,
    /// With how near home it comes.
    Stranded(u32),
    Lost(Frame),
    /// It has not come out by the horizon, or was gone from the start.
    Absent,
}

pub struct Forecast {
    rehearsal: Rehearsal,
    end: Frame,
    /// By each lemming's number in the team.
    pub prospects: Vec<Prospect>,
    /// Of those that have left play.
    worth: i32,
}

impl Forecast {
    pub fn new(rehearsal: Rehearsal) -> Self {
        let prospects = vec![Prospect::Absent; rehearsal.game.status_of(rehearsal.seat.team).total as usize];
        Self { end: rehearsal.frame() + HORIZON, rehearsal, prospects, worth: 0 }
    }

    /// Returns whether it is complete.
    pub fn advance(&mut self, chart: &Chart, budget: &mut WorkLeft) -> bool {
        while self.rehearsal.frame() < self.end && !budget.is_spent() {
            let fated: Vec<_> = self.rehearsal.advance(budget).iter().filter_map(fate_in).collect();
            for (lemming, fate) in fated {
                self.note_fate(lemming, fate, chart);
            }
            let (frame, team) = (self.rehearsal.frame(), self.rehearsal.seat.team);
            if (self.end - frame).is_multiple_of(STRIDE) || self.rehearsal.has_nuke_begun() {
                // Those of other teams will not go on as they are, so they only cost time.
                self.rehearsal.thin_out(|lemming, _| lemming.team == team, budget);
                let status = self.rehearsal.game.status_of(team);
                if status.nuked || status.in_play + status.waiting == 0 {
                    self.end = frame;
                }
                if self.end - frame <= LAST_STRETCH {
                    self.note_distances(chart);
                }
            }
        }
        self.rehearsal.frame() >= self.end
    }

    fn note_fate(&mut self, id: LemmingId, fate: Fate, chart: &Chart) {
        let Some(lemming) = self.rehearsal.game.lemming(id).filter(|it| it.team == self.rehearsal.seat.team) else {
            return;
        };
        let is_home = fate == Fate::Saved && chart.is_home(lemming.position);
        let frame = self.rehearsal.frame();
        self.prospects[usize::from(id.number())] = if is_home { Prospect::Home } else { Prospect::Lost(frame) };
        self.worth += match fate {
            // Sooner is a little better.
            Fate::Saved if is_home => HOME + (self.end - frame) as i32 * 20 / HORIZON as i32,
            Fate::Saved => GIVEN_AWAY,
            _ => 0,
        };
    }

    fn note_distances(&mut self, chart: &Chart) {
        for lemming in self.rehearsal.game.lemmings_of(self.rehearsal.seat.team).filter(|lemming| lemming.is_in_play())
        {
            let (prospect, now) =
                (&mut self.prospects[usize::from(lemming.id.number())], chart.distance(lemming.position));
            *prospect = match *prospect {
                Prospect::Absent => Prospect::Stranded(now),
                Prospect::Stranded(before) => Prospect::Stranded(before.min(now)),
                sealed => sealed,
            };
        }
    }

    /// `far` is a distance from home that counts as no progress.
    pub fn worth(&self, far: u32) -> i32 {
        let of_one = |prospect: &Prospect| match *prospect {
            Prospect::Stranded(distance) => {
                ALIVE + NEAR * (far as i32 - distance.min(2 * far) as i32) / far.max(1) as i32
            }
            Prospect::Absent => ALIVE,
            Prospect::Home | Prospect::Lost(_) => 0,
        };
        self.worth + self.prospects.iter().map(of_one).sum::<i32>()
    }
}

fn fate_in(event: &Event) -> Option<(LemmingId, Fate)> {
    if let Event::Fated(lemming, fate) = *event { Some((lemming, fate)) } else { None }
}
