//! A short cut through frames that nobody watches. Most lemmings do what another has done before them, so each only
//! goes from one [`State`] to the next by [`KnownTurns`]. Any other turn is taken by the usual rules and in order.
//!
//! The property tests hold this against plain stepping.

use lemmus_engine::{Event, LemmingId, Unobserved};

use crate::known_turns::{KnownTurns, StateId};
use crate::lemming::Lemming;
use crate::quick_step::QuickStep;
use crate::state::State;
use crate::turn::Turn;
use crate::world::World;
use crate::{Action, Quirk, actions, idle};

/// A walker's steps are learned several at a time, which is quicker than one in each frame.
const STEPS_AHEAD: usize = 32;

#[derive(Debug)]
pub struct Crowd {
    /// In the order of their turns.
    members: Vec<Member>,
    /// Since they were last put in order.
    have_workers_changed: bool,
    known: KnownTurns,
}

/// While it is in the crowd, a lemming's own fields may be out of date.
#[derive(Clone, Copy, Debug)]
struct Member {
    id: LemmingId,
    state: StateId,
    age: u32,
}

impl Crowd {
    pub fn new() -> Self {
        Self { members: Vec::new(), have_workers_changed: false, known: KnownTurns::new() }
    }

    /// What was learned in an earlier run still serves, wherever the world has not changed since.
    pub fn gather(&mut self, lemmings: &[Lemming], in_play: &[LemmingId], world: &mut World) {
        if self.known.is_full() {
            self.known = KnownTurns::new();
        }
        self.forget_changes(world);
        self.have_workers_changed = true;
        for id in in_play {
            self.add(&lemmings[id.index()], world);
        }
    }

    #[inline(always)]
    pub fn add(&mut self, lemming: &Lemming, world: &World) {
        let state = self.state_of(lemming, world);
        self.members.push(Member { id: lemming.id, state, age: lemming.age });
    }

    /// Brings the lemmings' own fields up to date.
    pub fn disband(&mut self, lemmings: &mut [Lemming]) {
        for member in self.members.drain(..) {
            member.put_into(&mut lemmings[member.id.index()], &self.known);
        }
    }

    /// Those of the world's present frame.
    #[inline(always)]
    pub fn take_turns(&mut self, lemmings: &mut [Lemming], world: &mut World, events: &mut Vec<Event>) {
        if world.quirks.has(Quirk::WorkersFirst) && std::mem::take(&mut self.have_workers_changed) {
            self.members.sort_by_key(|member| (!lemmings[member.id.index()].action.changes_terrain(), member.id));
        }
        let mut place = 0;
        loop {
            let mut rest = self.members[place..].iter_mut();
            if rest.all(|member| member.take_known_turn(&self.known)) {
                return;
            }
            let after_it = rest.len();
            place = self.take_whole_turn(self.members.len() - after_it - 1, lemmings, world, events);
        }
    }

    /// Says which place has the next turn.
    #[inline(never)]
    fn take_whole_turn(
        &mut self,
        place: usize,
        lemmings: &mut [Lemming],
        world: &mut World,
        events: &mut Vec<Event>,
    ) -> usize {
        let (member, events_before) = (self.members[place], events.len());
        let lemming = &mut lemmings[member.id.index()];
        member.put_into(lemming, &self.known);
        let action = lemming.action;
        if action != Action::Walker || QuickStep::new(world).take(lemming).is_none() {
            actions::take_turn(&mut Turn { lemming, world, events, observer: &mut Unobserved });
            self.have_workers_changed |= action.changes_terrain() != lemming.action.changes_terrain();
        }
        if !lemming.is_in_play() {
            self.members.remove(place);
            self.forget_changes(world);
            return place;
        }
        let state = self.state_of(lemming, world);
        self.members[place] = Member { state, age: lemming.age, ..member };
        // Whether a trap is ready is no part of the state.
        if events.len() == events_before && lemming.under.trap().is_none() {
            self.known.learn(member.state, state, lemming.age == 0);
        }
        self.forget_changes(world);
        if lemming.action == Action::Walker && state.is_state() {
            self.look_ahead(lemming, state, world);
        }
        place + 1
    }

    #[inline(never)]
    fn look_ahead(&mut self, lemming: &Lemming, mut state: StateId, world: &World) {
        let (quick_step, terrain) = (QuickStep::new(world), world.bounds());
        let (climbs, floats) = (lemming.climbs, lemming.floats);
        let mut walker =
            Lemming { climbs, floats, ..Lemming::walker(lemming.id, lemming.position(), lemming.direction) };
        for _ in 0..STEPS_AHEAD {
            if self.known.turn_from(state).is_some() || quick_step.take(&mut walker).is_none() {
                return;
            }
            let Some(next) = State::of(&walker, terrain) else { return };
            let next = self.known.id_of(next);
            self.known.learn(state, next, false);
            state = next;
        }
    }

    #[inline(always)]
    fn state_of(&mut self, lemming: &Lemming, world: &World) -> StateId {
        match State::of(lemming, world.bounds()) {
            Some(state) => self.known.id_of(state),
            None => StateId::waiting(idle::frames(lemming, world)),
        }
    }

    /// A builder tests the triggers while it waits, so a change to them ends all waits.
    #[inline(always)]
    fn forget_changes(&mut self, world: &mut World) {
        let Some(disturbance) = world.disturbance else { return };
        world.disturbance = None;
        self.known.forget(disturbance.area.intersection(world.bounds()));
        if disturbance.has_changed_triggers {
            for waiting in self.members.iter_mut().filter(|member| !member.state.is_state()) {
                waiting.state = StateId::NONE;
            }
        }
    }
}

impl Member {
    /// Says whether there was one.
    #[inline(always)]
    fn take_known_turn(&mut self, known: &KnownTurns) -> bool {
        let Some(turn) = known.turn_from(self.state) else { return false };
        self.state = turn.leads_to;
        self.age = if turn.begins_action { 0 } else { self.age + 1 };
        true
    }

    #[inline(always)]
    fn put_into(self, lemming: &mut Lemming, known: &KnownTurns) {
        lemming.age = self.age;
        if self.state.is_state() {
            known.state(self.state).put_into(lemming);
        }
    }
}
