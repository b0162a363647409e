//! The DOS game behind the interface that all rule sets share.

use std::hash::{Hash, Hasher};

use lemmus_engine::{
    Checkable, Choice, Command, Departure, Direction, Event, Fate, Frame, GadgetState, Game, Lemming, LemmingId,
    Observer, Panel, Playable, PlayerId, Point, Pointer, Profile, Rect, Refusal, RunLimit, Searchable, Skill,
    SkillEffect, Status, Stop, TeamId, Terrain, Unobserved, Zone, ZoneKind,
};

use crate::game::DosGame;
use crate::nuke::Nuke;
use crate::{FRAMES_PER_SECOND, Quirk, Quirks, Setup, cursor};

/// How long a trace goes on after the last command in a level with no time limit.
const PATIENCE: Frame = 5 * 60 * FRAMES_PER_SECOND;

const SKILL_TABLE: [(Skill, SkillEffect); 8] = [
    (Skill::Climber, SkillEffect::ClimbsWalls),
    (Skill::Floater, SkillEffect::SurvivesFalls),
    (Skill::Bomber, SkillEffect::Explodes { fuse: 96 }),
    (Skill::Blocker, SkillEffect::Blocks),
    (Skill::Builder, SkillEffect::Bridges(Point::new(24, -12))),
    (Skill::Basher, SkillEffect::Tunnels(Point::new(10, 0))),
    (Skill::Miner, SkillEffect::Tunnels(Point::new(4, 2))),
    (Skill::Digger, SkillEffect::Tunnels(Point::new(0, 2))),
];

/// The game at frame 0.
pub fn start(setup: &Setup, quirks: Quirks) -> Game {
    Game::new(DosGame::new(setup, quirks))
}

impl Playable for DosGame {
    #[inline(always)]
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.run_frame(events, &mut Unobserved);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, mut observer: &mut dyn Observer) {
        self.run_frame(events, &mut observer);
    }

    fn give_as(&mut self, _player: PlayerId, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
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
        self.check_assignment(id, skill)
    }

    fn choose(&self, pointer: Pointer, skill: Option<Skill>) -> Option<Choice> {
        cursor::choose(self, pointer, skill)
    }

    fn frame(&self) -> Frame {
        self.world.frame
    }

    fn status_of(&self, _team: TeamId) -> Status {
        Status {
            total: self.total,
            required: self.required,
            released: self.lemmings.len() as u32,
            waiting: self.hatches.waiting().into(),
            in_play: (self.in_play.len() + self.lingering().count()) as u32,
            saved: self.world.saved,
            last_rescue: self.world.last_rescue,
            skills_used: self.panel.used(),
            nuked: self.world.nuke.is_some(),
            release_rate: Some(self.hatches.rate()),
            seconds_left: self.clock.seconds_left(self.world.frame),
        }
    }

    fn panel_of(&self, _team: TeamId) -> &Panel {
        &self.panel
    }

    fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        self.lemmings.get(id.index()).map(crate::lemming::Lemming::view)
    }

    fn terrain(&self) -> &Terrain {
        &self.world.ground.visible
    }

    fn zones(&self) -> Vec<Zone> {
        let hatch = |at: Point| Zone { kind: ZoneKind::Hatch(Direction::Right), area: Rect::new(at.x, at.y, 1, 1) };
        let mut zones = self.world.triggers.zones();
        zones.extend(self.hatches.points().map(hatch));
        zones
    }

    fn gadget(&self, number: usize) -> GadgetState {
        let trap = self.world.traps.iter().find(|trap| trap.object == number);
        GadgetState {
            fired_at: trap.and_then(|trap| trap.fired_at),
            is_busy: trap.is_some_and(|trap| trap.frames_until_ready(self.world.frame) > 0),
            ..GadgetState::default()
        }
    }

    fn profile(&self) -> Profile {
        Profile {
            frame_time: self.frame_time,
            body_height: 10,
            floor_below: 0,
            stride: 1,
            step_up: 6,
            step_down: 3,
            safe_fall: if self.world.quirks.has(Quirk::FallFrom3) { 63 } else { 66 },
        }
    }

    fn is_won(&self) -> bool {
        self.verdict.unwrap_or_else(|| self.score_reaches_target())
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.has_ended()
    }
}

impl Checkable for DosGame {
    fn deadline(&self, last_command: Option<Frame>) -> Frame {
        let slowest_release = 53 * self.total;
        let deadline = last_command.unwrap_or(0).max(slowest_release).saturating_add(PATIENCE);
        if self.clock.limit.is_some() { Frame::MAX } else { deadline }
    }

    fn checks_positions_of_the_gone(&self) -> bool {
        !self.world.quirks.has(Quirk::GoneUnchecked)
    }

    fn hash_world(&self, mut hasher: &mut dyn Hasher) {
        let world = &self.world;
        (world.ground.fingerprint(), world.triggers.fingerprint(), world.saved, &self.panel, self.world.nuke)
            .hash(&mut hasher);
        for lemming in self.lingering() {
            (lemming.id, lemming.departure.map(|end| world.frame - end.frame)).hash(&mut hasher);
        }
        self.hatches.hash_state(world.frame, hasher);
        for trap in &world.traps {
            hasher.write_u32(trap.frames_until_ready(world.frame));
        }
    }

    fn advance_until(&mut self, limit: RunLimit, _stop: Stop, scratch: &mut Vec<Event>) {
        scratch.clear();
        self.run_until(limit.frame, scratch);
    }

    fn hash_lemming(&self, id: LemmingId, mut hasher: &mut dyn Hasher) {
        self.lemmings.get(id.index()).filter(|lemming| lemming.is_in_play()).hash(&mut hasher);
    }
}

impl Searchable for DosGame {
    fn skill_table(&self) -> &'static [(Skill, SkillEffect)] {
        &SKILL_TABLE
    }

    fn advance_by(&mut self, frames: Frame, events: &mut Vec<Event>) {
        let last = self.world.frame + frames;
        while self.world.frame < last {
            self.run_until(last, events);
        }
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
}
