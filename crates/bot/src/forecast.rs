//! What will become of the bot's team under a plan, if nobody interferes.

use lemmus_engine::{Event, Fate, Frame, LemmingId};

use crate::chart::Chart;
use crate::trial::{Budget, Trial};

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
pub enum Outlook {
    Home,
    /// With how near home it comes.
    Stranded(u32),
    Lost(Frame),
    /// It has not come out by the horizon, or was gone from the start.
    Absent,
}

pub struct Forecast {
    trial: Trial,
    end: Frame,
    /// By each lemming's number in the team.
    pub outlooks: Vec<Outlook>,
    /// Of those that have left play.
    worth: i32,
}

impl Forecast {
    pub fn new(trial: Trial) -> Self {
        let outlooks = vec![Outlook::Absent; trial.game.status_of(trial.seat.team).total as usize];
        Self { end: trial.frame() + HORIZON, trial, outlooks, worth: 0 }
    }

    /// Returns whether it is complete.
    pub fn advance(&mut self, chart: &Chart, budget: &mut Budget) -> bool {
        while self.trial.frame() < self.end && !budget.is_spent() {
            let fated: Vec<_> = self.trial.advance(budget).iter().filter_map(fate_in).collect();
            for (lemming, fate) in fated {
                self.note_fate(lemming, fate, chart);
            }
            let (frame, team) = (self.trial.frame(), self.trial.seat.team);
            if (self.end - frame).is_multiple_of(STRIDE) || self.trial.has_nuke_begun() {
                // Those of other teams will not go on as they are, so they only cost time.
                self.trial.thin_out(|lemming, _| lemming.team == team, budget);
                let status = self.trial.game.status_of(team);
                if status.nuked || status.in_play + status.waiting == 0 {
                    self.end = frame;
                }
                if self.end - frame <= LAST_STRETCH {
                    self.note_distances(chart);
                }
            }
        }
        self.trial.frame() >= self.end
    }

    fn note_fate(&mut self, id: LemmingId, fate: Fate, chart: &Chart) {
        let Some(lemming) = self.trial.game.lemming(id).filter(|it| it.team == self.trial.seat.team) else { return };
        let is_home = fate == Fate::Saved && chart.is_home(lemming.position);
        let frame = self.trial.frame();
        self.outlooks[usize::from(id.number())] = if is_home { Outlook::Home } else { Outlook::Lost(frame) };
        self.worth += match fate {
            // Sooner is a little better.
            Fate::Saved if is_home => HOME + (self.end - frame) as i32 * 20 / HORIZON as i32,
            Fate::Saved => GIVEN_AWAY,
            _ => 0,
        };
    }

    fn note_distances(&mut self, chart: &Chart) {
        for lemming in self.trial.game.lemmings_of(self.trial.seat.team).filter(|lemming| lemming.is_in_play()) {
            let (outlook, now) =
                (&mut self.outlooks[usize::from(lemming.id.number())], chart.distance(lemming.position));
            *outlook = match *outlook {
                Outlook::Absent => Outlook::Stranded(now),
                Outlook::Stranded(before) => Outlook::Stranded(before.min(now)),
                sealed => sealed,
            };
        }
    }

    /// `far` is a distance from home that counts as no progress.
    pub fn worth(&self, far: u32) -> i32 {
        let of_one = |outlook: &Outlook| match *outlook {
            Outlook::Stranded(distance) => {
                ALIVE + NEAR * (far as i32 - distance.min(2 * far) as i32) / far.max(1) as i32
            }
            Outlook::Absent => ALIVE,
            Outlook::Home | Outlook::Lost(_) => 0,
        };
        self.worth + self.outlooks.iter().map(of_one).sum::<i32>()
    }
}

fn fate_in(event: &Event) -> Option<(LemmingId, Fate)> {
    if let Event::Fated(lemming, fate) = *event { Some((lemming, fate)) } else { None }
}
