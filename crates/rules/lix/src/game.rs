//! A game of Lix, behind the interface that all rule sets share.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use lemmus_engine::{
    Choice, Command, Departure, Direction, Event, Fate, Frame, Lemming, LemmingId, Observer, Pointer, Profile, Refusal,
    Rules, Skill, Status, Stock, Terrain, Unobserved, Zone,
};

use crate::activity::{Activity, blocker};
use crate::lix::Lix;
use crate::roster::Roster;
use crate::turn::Turn;
use crate::world::World;
use crate::{Bomb, Effect, FIRST_NUKE_FRAME, FIRST_RELEASE_FRAME, Gadget, Setup, commands, cursor, profile};

/// How long Lix's checker waits after the last command: five minutes of play.
const PATIENCE: Frame = 4500;

#[derive(Clone)]
pub struct LixGame {
    pub world: World,
    /// All of the level's lixes, those still in the hatches too.
    pub lixes: Box<[Lix]>,
    /// Every lix before these has left play, and those after them have not come out.
    pub out: Range<usize>,
    pub roster: Roster,
    required: u32,
    skills_used: u32,
    first_release: Frame,
    spawn_interval: u32,
    bomb: Bomb,
}

impl LixGame {
    pub fn new(setup: &Setup) -> Self {
        let world = World::new(setup);
        let hatches: Vec<_> = world.gadgets.hatches().collect();
        let lixes = (0..setup.lixes).zip(hatches.iter().cycle());
        Self {
            lixes: lixes.map(|(id, &(at, facing))| Lix::in_hatch(LemmingId(id), at, facing)).collect(),
            world,
            out: 0..0,
            roster: Roster::with_room_for(setup.lixes),
            required: setup.required.into(),
            skills_used: 0,
            first_release: FIRST_RELEASE_FRAME,
            spawn_interval: setup.spawn_interval.max(1),
            bomb: setup.bomb,
        }
    }

    /// `None` once the hatches are empty. The nuke empties them.
    #[inline]
    pub fn next_release(&self) -> Option<Frame> {
        (self.out.end < self.lixes.len() && self.world.nuked_from.is_none())
            .then(|| self.first_release.saturating_add(self.spawn_interval.saturating_mul(self.out.end as u32)))
    }

    fn released(&self) -> &[Lix] {
        &self.lixes[..self.out.end]
    }

    fn in_play(&self) -> impl Iterator<Item = &Lix> {
        self.lixes[self.out.clone()].iter().filter(|lix| lix.is_in_play())
    }

    fn check_assignment(&self, id: LemmingId, skill: Skill, facing: Option<Direction>) -> Result<(), Refusal> {
        match self.released().get(id.index()) {
            _ if skill == Skill::Bomber => Err(Refusal::Unsupported),
            _ if self.world.nuked_from.is_some() => Err(Refusal::Nuked),
            None => Err(Refusal::NotReleased),
            Some(_) if self.stock(skill).is_empty() => Err(Refusal::NoneLeft),
            Some(lix) if lix.is_alive() && facing == Some(lix.facing.opposite()) => Err(Refusal::FacesOtherWay),
            Some(lix) => commands::priority(lix, skill).map(|_| ()),
        }
    }
}

impl Rules for LixGame {
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.update(events, &mut Unobserved);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, mut observer: &mut dyn Observer) {
        self.update(events, &mut observer);
    }

    fn give(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let coming_frame = self.world.frame + 1;
        match command {
            Command::Assign { lemming, skill, facing } => {
                self.check_assignment(lemming, skill, facing)?;
                self.world.restock(skill, -1);
                self.skills_used += 1;
                self.world.is_roster_stale = true;
                events.push(Event::Assigned(lemming, skill));
                let (lix, world) = (&mut self.lixes[lemming.index()], &mut self.world);
                commands::assign(&mut Turn { lix, world, events, observer: &mut Unobserved }, skill);
            }
            Command::Nuke if self.world.nuked_from.is_some() => return Err(Refusal::Nuked),
            Command::Nuke if coming_frame < FIRST_NUKE_FRAME => return Err(Refusal::NotReleased),
            Command::Nuke => {
                self.world.nuked_from = Some(coming_frame);
                events.push(Event::Nuked);
            }
            Command::SetRate(_) | Command::HoldRate(_) => return Err(Refusal::Unsupported),
        }
        Ok(())
    }

    fn can_assign(&self, lemming: LemmingId, skill: Skill) -> Result<(), Refusal> {
        self.check_assignment(lemming, skill, None)
    }

    fn choose(&self, pointer: Pointer, skill: Option<Skill>) -> Option<Choice> {
        cursor::choose(self.released(), self.world.terrain.topology(), pointer, skill)
    }

    fn frame(&self) -> Frame {
        self.world.frame
    }

    fn status(&self) -> Status {
        Status {
            total: self.lixes.len() as u32,
            required: self.required,
            released: self.out.end as u32,
            in_play: self.in_play().count() as u32,
            saved: self.world.saved,
            last_rescue: self.world.last_rescue,
            skills_used: self.skills_used,
            nuked: self.world.nuked_from.is_some(),
            release_rate: None,
            seconds_left: None,
        }
    }

    fn stock(&self, skill: Skill) -> Stock {
        self.world.stocks[skill as usize]
    }

    fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        self.released().get(id.index()).map(Lix::as_lemming)
    }

    fn terrain(&self) -> &Terrain {
        &self.world.terrain
    }

    fn zones(&self) -> Vec<Zone> {
        let blockers = self.in_play().filter(|lix| matches!(lix.activity, Activity::Blocker));
        self.world.gadgets.zones().chain(blockers.flat_map(blocker::zones)).collect()
    }

    fn object_fired_at(&self, object: usize) -> Option<Frame> {
        self.world.fired_at.get(object).copied().flatten()
    }

    fn profile(&self) -> Profile {
        profile::profile(self.bomb)
    }

    fn is_won(&self) -> bool {
        self.world.saved >= self.required
    }

    fn is_over(&self) -> bool {
        let is_busy_trap = |(number, gadget): (usize, &Gadget)| {
            matches!(gadget.effect, Effect::Trap { .. }) && self.world.busy_for(number) > 0
        };
        self.next_release().is_none()
            && self.in_play().next().is_none()
            && !self.world.gadgets.all().iter().enumerate().any(is_busy_trap)
    }

    fn is_decided(&self) -> bool {
        self.is_won() || self.next_release().is_none() && !self.in_play().any(Lix::is_alive)
    }

    fn deadline(&self, last_command: Option<Frame>) -> Frame {
        // A command belongs to the frame after its stamp.
        last_command.map_or(PATIENCE, |stamp| stamp.saturating_add(1 + PATIENCE))
    }

    fn hash_state(&self, mut hasher: &mut dyn Hasher) {
        self.hash_world(hasher);
        for lix in self.in_play() {
            lix.hash(&mut hasher);
        }
    }

    fn hash_world(&self, mut hasher: &mut dyn Hasher) {
        let world = &self.world;
        let until_release = self.next_release().map(|frame| frame - world.frame);
        let nuke_is_new = world.nuked_from.map(|first| first > world.frame);
        (world.terrain.fingerprint(), world.stocks, world.saved, self.out.end, until_release, nuke_is_new)
            .hash(&mut hasher);
        for gadget in (0..world.fired_at.len()).filter(|&gadget| world.busy_for(gadget) > 0) {
            (gadget, world.busy_for(gadget)).hash(&mut hasher);
        }
    }

    fn hash_lemming(&self, id: LemmingId, mut hasher: &mut dyn Hasher) {
        self.released().get(id.index()).hash(&mut hasher);
    }

    fn dismiss(&mut self, id: LemmingId) {
        if let Some(lix) = self.lixes[..self.out.end].get_mut(id.index()) {
            lix.departure.get_or_insert(Departure { frame: self.world.frame, fate: Fate::LeftTheMap });
            self.world.is_roster_stale = true;
        }
    }

    fn delay_hatches(&mut self, frames: Frame) {
        self.first_release = self.first_release.saturating_add(frames);
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn effort(&self) -> u64 {
        self.world.effort.0
    }
}
