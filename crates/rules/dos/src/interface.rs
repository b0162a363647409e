//! The DOS game behind the interface that all rule sets share.

use std::hash::{Hash, Hasher};

use lemmus_engine::{
    Choice, Command, Departure, Direction, Event, Fate, Frame, Lemming, LemmingId, Observer, Point, Pointer, Profile,
    Rect, Refusal, Rules, Skill, Status, Stock, Terrain, Unobserved, Zone, ZoneKind,
};

use crate::game::DosGame;
use crate::nuke::Nuke;
use crate::{FRAMES_PER_SECOND, Quirk, SKILLS, assign, cursor};

/// How long a trace goes on after the last command in a level with no time limit.
const PATIENCE: Frame = 5 * 60 * FRAMES_PER_SECOND;

const REACH: [(Skill, Point); 4] = [
    (Skill::Builder, Point::new(24, -12)),
    (Skill::Basher, Point::new(10, 0)),
    (Skill::Miner, Point::new(4, 2)),
    (Skill::Digger, Point::new(0, 2)),
];

fn panel_slot(skill: Skill) -> Option<usize> {
    SKILLS.iter().position(|&listed| listed == skill)
}

impl DosGame {
    fn assign(
        &mut self,
        id: LemmingId,
        skill: Skill,
        facing: Option<Direction>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.can_assign(id, skill)?;
        if facing.is_some_and(|facing| facing != self.lemmings[id.index()].direction) {
            return Err(Refusal::FacesOtherWay);
        }
        self.stock[panel_slot(skill).ok_or(Refusal::Unsupported)?] -= 1;
        self.skills_used += 1;
        assign::carry_out(&mut self.turn(id, events, &mut Unobserved), skill);
        events.push(Event::Assigned(id, skill));
        Ok(())
    }
}

impl Rules for DosGame {
    #[inline(always)]
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.run_frame(events, &mut Unobserved);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, mut observer: &mut dyn Observer) {
        self.run_frame(events, &mut observer);
    }

    fn give(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match command {
            Command::Assign { lemming, skill, facing } => self.assign(lemming, skill, facing, events)?,
            Command::Nuke if self.world.nuke.is_some() => return Err(Refusal::Nuked),
            Command::Nuke => {
                self.world.nuke = Some(Nuke::default());
                self.hatches.close();
                events.push(Event::Nuked);
            }
            Command::SetRate(rate) => self.hatches.set_rate(rate),
            Command::HoldRate(button) => self.hatches.hold(button),
        }
        Ok(())
    }

    fn can_assign(&self, id: LemmingId, skill: Skill) -> Result<(), Refusal> {
        let lemming = self.lemmings.get(id.index()).ok_or(Refusal::NotReleased)?;
        if self.stock(skill).is_empty() {
            return Err(Refusal::NoneLeft);
        }
        assign::check(lemming, skill, &self.world)
    }

    fn choose(&self, pointer: Pointer, skill: Option<Skill>) -> Option<Choice> {
        cursor::choose(self, pointer, skill)
    }

    fn frame(&self) -> Frame {
        self.world.frame
    }

    fn status(&self) -> Status {
        Status {
            total: self.total,
            required: self.required,
            released: self.lemmings.len() as u32,
            in_play: self.in_play.len() as u32,
            saved: self.world.saved,
            last_rescue: self.world.last_rescue,
            skills_used: self.skills_used,
            nuked: self.world.nuke.is_some(),
            release_rate: Some(self.hatches.rate()),
            seconds_left: self.clock.seconds_left(self.world.frame),
        }
    }

    fn stock(&self, skill: Skill) -> Stock {
        Stock::Limited(panel_slot(skill).map_or(0, |slot| self.stock[slot].into()))
    }

    fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        self.lemmings.get(id.index()).map(crate::lemming::Lemming::view)
    }

    fn terrain(&self) -> &Terrain {
        &self.world.terrain
    }

    fn zones(&self) -> Vec<Zone> {
        let hatch = |at: Point| Zone { kind: ZoneKind::Hatch(Direction::Right), area: Rect::new(at.x, at.y, 1, 1) };
        let mut zones = self.world.triggers.zones();
        zones.extend(self.hatches.points().map(hatch));
        zones
    }

    fn object_fired_at(&self, object: usize) -> Option<Frame> {
        self.world.traps.iter().find(|trap| trap.object == object)?.fired_at
    }

    fn profile(&self) -> Profile {
        Profile {
            frame_time: self.frame_time,
            skills: &SKILLS,
            body_height: 10,
            floor_below: 0,
            stride: 1,
            step_up: 6,
            step_down: 3,
            safe_fall: if self.world.quirks.has(Quirk::FallFrom3) { 63 } else { 66 },
            fuse: 96,
            reach: &REACH,
            commands_close_frame: true,
        }
    }

    fn is_won(&self) -> bool {
        self.score_reaches_target()
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn is_decided(&self) -> bool {
        self.has_ended()
    }

    fn deadline(&self, last_command: Option<Frame>) -> Frame {
        let slowest_release = 53 * self.total;
        let deadline = last_command.unwrap_or(0).max(slowest_release).saturating_add(PATIENCE);
        if self.clock.limit.is_some() { Frame::MAX } else { deadline }
    }

    fn hash_state(&self, mut hasher: &mut dyn Hasher) {
        self.hash_world(hasher);
        for id in &self.in_play {
            self.lemmings[id.index()].hash(&mut hasher);
        }
    }

    fn hash_world(&self, mut hasher: &mut dyn Hasher) {
        let world = &self.world;
        (world.terrain.fingerprint(), world.triggers.fingerprint(), world.saved, self.stock, self.world.nuke)
            .hash(&mut hasher);
        self.hatches.hash_state(world.frame, hasher);
        for trap in &world.traps {
            hasher.write_u32(trap.frames_until_ready(world.frame));
        }
    }

    fn hash_lemming(&self, id: LemmingId, mut hasher: &mut dyn Hasher) {
        self.lemmings.get(id.index()).filter(|lemming| lemming.is_in_play()).hash(&mut hasher);
    }

    fn dismiss(&mut self, id: LemmingId) {
        if let Ok(place) = self.in_play.binary_search(&id) {
            self.in_play.remove(place);
            self.lemmings[id.index()].departure = Some(Departure { frame: self.world.frame, fate: Fate::LeftTheMap });
        }
    }

    fn delay_hatches(&mut self, frames: Frame) {
        self.hatches.delay(frames);
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
