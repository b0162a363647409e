//! A copy of the game on which the bot tries its ideas, and what that costs.

use lemmus_engine::{ActionKind, Event, Frame, Game, Lemming, LemmingId, PlayerId, Skill, TeamId};

use crate::agenda::Agenda;

/// What a frame costs beside the rules' own [`lemmus_engine::Checkable::effort`], in the same units.
const FRAME_COST: u64 = 40;
const COPY_COST: u64 = 1000;
const COPY_COST_A_LEMMING: u64 = 4;

/// The work that is left for this frame. It may be overdrawn.
pub struct WorkLeft(pub i64);

impl WorkLeft {
    pub fn spend(&mut self, work: u64) {
        self.0 -= work as i64;
    }

    pub fn is_spent(&self) -> bool {
        self.0 <= 0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub player: PlayerId,
    pub team: TeamId,
    /// Those of all teams.
    pub lemmings: u32,
}

pub struct Rehearsal {
    pub game: Game,
    pub agenda: Agenda,
    pub seat: Seat,
    events: Vec<Event>,
}

impl Rehearsal {
    pub fn new(game: &Game, agenda: &Agenda, seat: Seat) -> Self {
        Self { game: game.clone(), agenda: agenda.clone(), seat, events: Vec::new() }
    }

    pub fn copy(&self, budget: &mut WorkLeft) -> Self {
        budget.spend(COPY_COST + COPY_COST_A_LEMMING * u64::from(self.seat.lemmings));
        Self::new(&self.game, &self.agenda, self.seat)
    }

    pub fn frame(&self) -> Frame {
        self.game.frame()
    }

    /// Gives what the agenda has for this frame, runs the next, and returns what happened.
    pub fn advance(&mut self, budget: &mut WorkLeft) -> &[Event] {
        let effort = self.game.effort();
        self.events.clear();
        if let Some(command) = self.agenda.take_due(&self.game, self.game.frame()) {
            self.game.give_as(self.seat.player, command, &mut self.events).ok();
        }
        self.game.advance(&mut self.events);
        budget.spend(self.game.effort() - effort + FRAME_COST);
        &self.events
    }

    pub fn is_blocking(&self, lemming: LemmingId) -> bool {
        self.game.lemming(lemming).is_some_and(|lemming| lemming.action.kind == ActionKind::Working(Skill::Blocker))
    }

    /// Whether it began in the last frame.
    pub fn has_nuke_begun(&self) -> bool {
        self.events.contains(&Event::Nuked)
    }

    /// Takes away the lemmings that do no work on the map, but for those that pass a test.
    pub fn thin_out(&mut self, stays: impl Fn(&Lemming, &Agenda) -> bool, budget: &mut WorkLeft) {
        let is_idle =
            |lemming: &Lemming| !matches!(lemming.action.kind, ActionKind::Working(_)) && lemming.fuse.is_none();
        let leaving = self.game.lemmings_in_play().filter(|it| is_idle(it) && !stays(it, &self.agenda));
        for id in leaving.map(|lemming| lemming.id).collect::<Vec<_>>() {
            self.game.dismiss(id);
        }
        budget.spend(COPY_COST_A_LEMMING * u64::from(self.seat.lemmings));
    }
}
