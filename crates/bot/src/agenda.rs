//! The skills that the bot means to give.

use lemmus_engine::{Command, Frame, Game, Lemming, LemmingId, Point, Skill};

/// No two skills are given within fewer frames than this, as no hand could do that for long.
pub const LEAST_GAP: Frame = 4;

#[derive(Clone, Copy, Debug)]
pub struct PlannedSkill {
    pub frame: Frame,
    pub lemming: LemmingId,
    pub skill: Skill,
    /// Where the lemming should be then.
    at: Point,
}

impl PlannedSkill {
    pub fn new(frame: Frame, lemming: &Lemming, skill: Skill) -> Self {
        Self { frame, lemming: lemming.id, skill, at: lemming.position }
    }
}

/// The latest order is first.
#[derive(Clone, Debug, Default)]
pub struct Agenda(Vec<PlannedSkill>);

impl Agenda {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, orders: &[PlannedSkill]) {
        self.0.extend(orders);
        self.0.sort_by_key(|order| std::cmp::Reverse(order.frame));
    }

    pub fn has_room_at(&self, frame: Frame) -> bool {
        self.0.iter().all(|order| order.frame.abs_diff(frame) >= LEAST_GAP)
    }

    pub fn last_frame(&self) -> Option<Frame> {
        self.0.first().map(|order| order.frame)
    }

    pub fn last_frame_of(&self, lemming: LemmingId) -> Option<Frame> {
        self.0.iter().find(|order| order.lemming == lemming).map(|order| order.frame)
    }

    /// The present frame's command. A lemming that is not where it should be loses all its orders.
    #[inline]
    pub fn take_due(&mut self, game: &Game, frame: Frame) -> Option<Command> {
        while let Some(PlannedSkill { frame: due, lemming, skill, at }) = self.0.pop_if(|order| order.frame <= frame) {
            let is_there = game.lemming(lemming).is_some_and(|found| found.position == at);
            if due == frame && is_there && game.can_assign(lemming, skill).is_ok() {
                return Some(Command::assign(lemming, skill));
            }
            self.0.retain(|order| order.lemming != lemming);
        }
        None
    }
}
