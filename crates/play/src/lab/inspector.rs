//! Following one lemming, and moving through a frame a turn at a time.

use lemmus_engine::{Event, Fate, Game, Lemming, LemmingId};

use super::record::{FrameRecord, PixelChange, TurnRecord};
use crate::session::{Session, Stamp};

#[derive(Default)]
pub struct Inspector {
    picked: Option<LemmingId>,
    /// The moment that the rest is about.
    stamp: Option<Stamp>,
    /// `None` before the first frame.
    record: Option<FrameRecord>,
    /// The last turn that shows, while the frame is taken apart.
    stopped_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// The picked lemming turns, does something else, or leaves play.
    ItChanges,
    AnyoneDies,
}

/// What there is to see of the picked lemming.
pub struct Sight<'a> {
    pub lemming: Lemming,
    /// With their places in the frame's order. There are none if it has not moved in this frame, or not yet.
    pub turns: Vec<(usize, &'a TurnRecord)>,
    /// With whether each has been made yet.
    pub edits: Vec<(PixelChange, bool)>,
}

impl Inspector {
    /// How far a run looks for its event.
    pub const PATIENCE_MINUTES: u32 = 5;

    pub fn picked(&self) -> Option<LemmingId> {
        self.picked
    }

    pub fn pick(&mut self, lemming: LemmingId) {
        self.picked = Some(lemming);
    }

    /// Picks the next or the previous lemming in play, by number, going round at the ends.
    pub fn pick_by_number(&mut self, game: &Game, is_next: bool) {
        let mut ids: Vec<_> = game.lemmings_in_play().map(|lemming| lemming.id).collect();
        if !is_next {
            ids.reverse();
        }
        let is_beyond =
            |id: &&LemmingId| self.picked.is_some_and(|picked| **id != picked && (**id > picked) == is_next);
        self.picked = ids.iter().find(is_beyond).or(ids.first()).copied().or(self.picked);
    }

    /// Listens to the present frame, unless it has already.
    pub fn catch_up(&mut self, session: &mut Session) {
        if self.stamp.replace(session.stamp()) != Some(session.stamp()) {
            self.record = session.history.game_before().map(FrameRecord::of);
            self.stopped_at = None;
        }
        self.picked = self.picked.or_else(|| Some(session.game().lemmings_in_play().next()?.id));
    }

    pub fn turn_count(&self) -> usize {
        self.record.as_ref().map_or(0, |record| record.turns.len())
    }

    /// The frame and the last of its turns that shows, while some are still to come.
    pub fn unfinished(&self) -> Option<(&FrameRecord, usize)> {
        self.record.as_ref().zip(self.stopped_at).filter(|(record, turn)| turn + 1 < record.turns.len())
    }

    pub fn sight(&self, game: &Game) -> Option<Sight<'_>> {
        let id = self.picked?;
        let Some(record) = &self.record else {
            return Some(Sight { lemming: game.lemming(id)?, turns: Vec::new(), edits: Vec::new() });
        };
        let last = self.last_turn().unwrap_or(0);
        let turns: Vec<_> = (0..=last).zip(&record.turns).filter(|(_, turn)| turn.before.id == id).collect();
        let edits = record.edits_by(id).filter(|_| !turns.is_empty());
        let edits = edits.map(|edit| (*edit, record.is_made_by(edit, last))).collect();
        let lemming = match self.unfinished() {
            Some(_) => record.lemmings_after(last).into_iter().find(|lemming| lemming.id == id),
            None => game.lemming(id),
        };
        Some(Sight { lemming: lemming?, turns, edits })
    }

    /// Lets the next lemming move, which after the last of a frame is the first of the next.
    pub fn next_turn(&mut self, session: &mut Session) {
        self.catch_up(session);
        session.set_paused(true);
        match self.unfinished() {
            Some((_, turn)) => self.stop_at(turn + 1),
            None if session.game().is_over() => {}
            None => {
                session.step();
                self.catch_up(session);
                self.stop_at(0);
            }
        }
    }

    pub fn previous_turn(&mut self, session: &mut Session) {
        self.catch_up(session);
        session.set_paused(true);
        if let Some(turn) = self.last_turn().and_then(|turn| turn.checked_sub(1)) {
            return self.stop_at(turn);
        }
        session.jump(-1);
        self.catch_up(session);
        if let Some(turn) = self.last_turn() {
            self.stop_at(turn);
        }
    }

    /// Winds on to an event and pauses there. If it does not come, the game stays where it was and this says so.
    #[must_use]
    pub fn run_until(&mut self, session: &mut Session, until: Until) -> bool {
        let doing = |game: &Game| game.lemming(self.picked?).map(|it| (it.action, it.direction, it.is_in_play()));
        let at_first = doing(session.game());
        let (mut ahead, mut events) = (session.timeline().playback().clone(), Vec::new());
        let last = session.frame() + session.frames_in(60 * Self::PATIENCE_MINUTES);
        while ahead.game().frame() < last && !ahead.game().is_over() {
            events.clear();
            ahead.advance(session.replay(), &mut events);
            ahead.give_due(session.replay(), &mut events);
            let found = match until {
                Until::ItChanges => self.picked.filter(|_| doing(ahead.game()) != at_first),
                Until::AnyoneDies => events.iter().find_map(|event| match *event {
                    Event::Fated(lemming, fate) if fate != Fate::Saved => Some(lemming),
                    _ => None,
                }),
            };
            if found.is_some() {
                self.picked = found;
                session.pause_at(ahead.game().frame());
                return true;
            }
        }
        false
    }

    fn last_turn(&self) -> Option<usize> {
        self.stopped_at.or(self.turn_count().checked_sub(1))
    }

    fn stop_at(&mut self, index: usize) {
        if let Some(turn) = self.record.as_ref().and_then(|record| record.turns.get(index)) {
            (self.stopped_at, self.picked) = (Some(index), Some(turn.before.id));
        }
    }
}
