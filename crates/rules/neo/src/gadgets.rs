//! The gadgets' counters, and who is ready to act.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use lemmus_engine::{Direction, Frame, LemmingId, Nature, Point, Rect, Skill};

use crate::effort::{Operation, WorkCount};
use crate::lemming::{GadgetJourney, GadgetNumber, Lemming};
use crate::pairing::{self, PreparedGadget};
use crate::setup::{Gadget, GadgetKind, SKILLS};
use crate::trigger_map::{Trigger, TriggerMap};

#[derive(Clone, Copy, Debug, Default)]
pub struct GadgetState {
    /// Also the picture that it shows.
    pub counter: i32,
    pub is_running: bool,
    /// A receiver whose teleporter has taken a lemming.
    pub is_reserved: bool,
    /// Disarmed, or used up.
    pub is_off: bool,
    pub passenger: Option<LemmingId>,
    /// What an exit's limit still allows.
    pub room: Option<u32>,
    pub holds: Nature,
    pub fired_at: Option<Frame>,
}

#[derive(Debug)]
struct FixedPart {
    prepared: Vec<PreparedGadget>,
    triggers: TriggerMap,
}

#[derive(Clone, Debug)]
pub struct Gadgets {
    fixed: Arc<FixedPart>,
    states: Arc<[GadgetState]>,
    /// Those whose counters may have to move, in ascending order. The rest cost nothing in a frame.
    awake: Vec<GadgetNumber>,
    buttons_left: u32,
}

impl Gadgets {
    pub fn new(gadgets: &[Gadget], map: Rect) -> Self {
        let prepared = pairing::set_up(gadgets, map);
        let buttons_left =
            prepared.iter().filter(|it| it.gadget.kind == GadgetKind::Button && !it.is_off).count() as u32;
        let states: Arc<[GadgetState]> = prepared.iter().map(|entry| first_state(entry, buttons_left > 0)).collect();
        let is_past_end = |&number: &GadgetNumber| {
            states[number as usize].counter >= prepared[number as usize].gadget.pictures.into()
        };
        let awake = (0..prepared.len() as GadgetNumber).filter(is_past_end).collect();
        let triggers = TriggerMap::new(&prepared, map);
        Self { fixed: Arc::new(FixedPart { prepared, triggers }), states, awake, buttons_left }
    }

    #[inline]
    pub fn triggers(&self) -> &TriggerMap {
        &self.fixed.triggers
    }

    pub fn prepared(&self) -> &[PreparedGadget] {
        &self.fixed.prepared
    }

    pub fn gadget(&self, number: GadgetNumber) -> &Gadget {
        &self.prepared()[number as usize].gadget
    }

    /// Only teleporters and portals that have a partner are ever found.
    pub fn partner(&self, number: GadgetNumber) -> GadgetNumber {
        self.prepared()[number as usize].partner.unwrap_or(number)
    }

    /// The gadget that is drawn for this one.
    pub fn original(&self, number: GadgetNumber) -> usize {
        self.prepared()[number as usize].copy_of.unwrap_or(number) as usize
    }

    pub fn state(&self, number: GadgetNumber) -> &GadgetState {
        &self.states[number as usize]
    }

    pub fn state_mut(&mut self, number: GadgetNumber) -> &mut GadgetState {
        if let Err(place) = self.awake.binary_search(&number) {
            self.awake.insert(place, number);
        }
        &mut Arc::make_mut(&mut self.states)[number as usize]
    }

    pub fn are_exits_locked(&self) -> bool {
        self.buttons_left > 0
    }

    /// The last in file order of those that cover a point and are ready.
    pub fn ready_at(&self, trigger: Trigger, at: Point, work: &mut WorkCount) -> Option<GadgetNumber> {
        let covering = self.triggers().areas_at(at, work).filter(|area| area.trigger == trigger);
        covering.map(|area| area.gadget).find(|&number| self.is_ready(number))
    }

    pub fn is_ready(&self, number: GadgetNumber) -> bool {
        let state = self.state(number);
        if state.is_running || state.is_off {
            return false;
        }
        match self.gadget(number).kind {
            GadgetKind::Trap { is_one_shot } | GadgetKind::Decoration { is_one_shot } => {
                !is_one_shot || state.counter != 0
            }
            GadgetKind::Button => state.counter != 0,
            GadgetKind::Exit { is_locked, .. } => state.room != Some(0) && !(is_locked && self.are_exits_locked()),
            GadgetKind::Pickup { .. } => state.counter % 2 == 1,
            GadgetKind::Teleporter { .. } => {
                let receiver = self.state(self.partner(number));
                !receiver.is_running && !receiver.is_reserved
            }
            _ => true,
        }
    }

    pub fn set_running(&mut self, number: GadgetNumber, frame: Frame, holds: Nature) -> &mut GadgetState {
        let state = self.state_mut(number);
        *state = GadgetState { is_running: true, fired_at: Some(frame), holds, ..*state };
        state
    }

    /// Counts a button as pressed, and gives the exits that this unlocks.
    pub fn count_button(&mut self) -> Vec<GadgetNumber> {
        self.buttons_left -= 1;
        if self.are_exits_locked() {
            return Vec::new();
        }
        let is_locked = |entry: &PreparedGadget| matches!(entry.gadget.kind, GadgetKind::Exit { is_locked: true, .. });
        (0..).zip(self.prepared()).filter(|(_, it)| is_locked(it) && !it.is_off).map(|(number, _)| number).collect()
    }

    pub fn splitter_direction(&self, number: GadgetNumber) -> Direction {
        if self.state(number).counter == 1 { Direction::Left } else { Direction::Right }
    }

    pub fn lets_out(&self, receiver: GadgetNumber) -> bool {
        self.state(receiver).counter >= key_picture(self.gadget(receiver)) - 1
    }

    /// From the last to the first, so a receiver that comes before its teleporter starts a frame sooner.
    #[inline]
    pub fn advance(&mut self, frame: Frame, lemmings: &mut [Lemming], work: &mut WorkCount) {
        let mut next = self.awake.last().copied();
        while let Some(number) = next {
            work.spend(Operation::Hop, 1);
            self.advance_one(number, frame, lemmings);
            let place = self.awake.partition_point(|&awake| awake < number);
            if !self.state(number).is_running {
                self.awake.remove(place);
            }
            next = self.awake[..place].last().copied();
        }
    }

    fn advance_one(&mut self, number: GadgetNumber, frame: Frame, lemmings: &mut [Lemming]) {
        let gadget = &self.fixed.prepared[number as usize].gadget;
        let state = &mut Arc::make_mut(&mut self.states)[number as usize];
        state.counter += i32::from(state.is_running);
        let counter = state.counter;
        let sent = state.passenger.take_if(|_| counter == key_picture(gadget));
        if counter >= gadget.pictures.into() {
            *state = GadgetState { counter: 0, is_running: false, is_reserved: false, holds: Nature::Normal, ..*state };
        }
        if let Some(passenger) = sent {
            self.send(number, &mut lemmings[passenger.index()], frame);
        }
    }

    fn send(&mut self, teleporter: GadgetNumber, passenger: &mut Lemming, frame: Frame) {
        let receiver = self.partner(teleporter);
        self.set_running(receiver, frame, passenger.nature());
        if passenger.is_in_play() {
            if matches!(self.gadget(teleporter).kind, GadgetKind::Teleporter { is_flipped: true, .. }) {
                passenger.turn();
            }
            passenger.move_to(self.gadget(receiver).area.corner());
            passenger.journey = Some(GadgetJourney::Receiver(receiver));
        }
    }

    pub fn hash_state(&self, mut hasher: &mut dyn Hasher) {
        hasher.write_u32(self.buttons_left);
        for (entry, state) in self.prepared().iter().zip(&*self.states) {
            if affects_play(entry) {
                let GadgetState { counter, is_running, is_reserved, is_off, passenger, room, .. } = *state;
                (counter, is_running, is_reserved, is_off, passenger, room).hash(&mut hasher);
            }
        }
    }
}

/// Whether its state does.
fn affects_play(entry: &PreparedGadget) -> bool {
    use GadgetKind::*;
    matches!(
        entry.gadget.kind,
        Exit { .. } | Button | Pickup { .. } | Trap { .. } | Teleporter { .. } | Receiver { .. } | Splitter(_)
    )
}

fn key_picture(gadget: &Gadget) -> i32 {
    if gadget.key_picture == 0 { gadget.pictures } else { gadget.key_picture }.into()
}

fn first_state(entry: &PreparedGadget, has_buttons: bool) -> GadgetState {
    let icon = |skill: Skill| 2 * SKILLS.iter().position(|&known| known == skill).unwrap_or(0) as i32 + 1;
    let counter = match entry.gadget.kind {
        GadgetKind::Trap { is_one_shot: true } | GadgetKind::Decoration { is_one_shot: true } => 1,
        GadgetKind::Button | GadgetKind::Splitter(Direction::Left) => 1,
        GadgetKind::Exit { is_locked: true, .. } => has_buttons.into(),
        GadgetKind::Pickup { skill, .. } | GadgetKind::SkillAdder(skill) => icon(skill),
        _ => entry.gadget.first_picture.into(),
    };
    let room = if let GadgetKind::Exit { limit, .. } = entry.gadget.kind { limit } else { None };
    GadgetState { counter, room, is_off: entry.is_off, ..GadgetState::default() }
}
