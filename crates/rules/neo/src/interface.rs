//! The NeoLemmix game behind the interface that all rule sets share.

use std::hash::{Hash, Hasher};

use lemmus_engine::{
    Checkable, Choice, Command, Departure, Event, Fate, Frame, GadgetState, Game, Lemming, LemmingId, Observer, Panel,
    Playable, PlayerId, Point, Pointer, Profile, Rect, Refusal, Searchable, Skill, SkillEffect, Status, Talisman,
    TalismanSet, TeamId, Terrain, Unobserved, Zone,
};

use crate::game::NeoGame;
use crate::setup::Setup;
use crate::timing::{FRAME_TIME, FRAMES_PER_SECOND};
use crate::{cursor, gadget_views};

/// How long NeoLemmix's checker waits after a replay's last command.
const PATIENCE: Frame = 5 * 60 * FRAMES_PER_SECOND;

const SKILL_TABLE: [(Skill, SkillEffect); 21] = [
    (Skill::Walker, SkillEffect::Turns),
    (Skill::Jumper, SkillEffect::Leaps(Point::new(36, 0))),
    (Skill::Shimmier, SkillEffect::Hangs),
    (Skill::Slider, SkillEffect::OtherAbility),
    (Skill::Climber, SkillEffect::ClimbsWalls),
    (Skill::Swimmer, SkillEffect::Swims),
    (Skill::Floater, SkillEffect::SurvivesFalls),
    (Skill::Glider, SkillEffect::SurvivesFalls),
    (Skill::Disarmer, SkillEffect::Disarms),
    (Skill::Bomber, SkillEffect::Explodes { fuse: 18 }),
    (Skill::Stoner, SkillEffect::BecomesTerrain),
    (Skill::Blocker, SkillEffect::Blocks),
    (Skill::Platformer, SkillEffect::Bridges(Point::new(36, 0))),
    (Skill::Builder, SkillEffect::Bridges(Point::new(24, -12))),
    (Skill::Stacker, SkillEffect::Walls(8)),
    (Skill::Laserer, SkillEffect::Tunnels(Point::new(4, -4))),
    (Skill::Basher, SkillEffect::Tunnels(Point::new(5, 0))),
    (Skill::Fencer, SkillEffect::Tunnels(Point::new(4, -2))),
    (Skill::Miner, SkillEffect::Tunnels(Point::new(4, 2))),
    (Skill::Digger, SkillEffect::Tunnels(Point::new(0, 2))),
    (Skill::Cloner, SkillEffect::Clones),
];

/// The game at frame 0.
pub fn start(setup: &Setup) -> Game {
    Game::new(NeoGame::new(setup))
}

impl Playable for NeoGame {
    #[inline(always)]
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.run_frame(events, &mut Unobserved);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, mut observer: &mut dyn Observer) {
        self.run_frame(events, &mut observer);
    }

    fn give_as(&mut self, _player: PlayerId, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match command {
            Command::Assign { lemming, skill, facing } => self.assign(lemming, skill, facing, events),
            Command::Nuke => self.nuke(events),
            Command::SetRate(rate) => self.hatches.set_rate(rate),
            Command::HoldRate(button) => self.hatches.hold(button),
        }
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
        let world = &self.world;
        let limit = world.time_up.map_or(0, |first| first / FRAMES_PER_SECOND);
        Status {
            total: (world.lemmings.len() + self.hatches.to_come().len()) as u32,
            required: world.required,
            released: world.lemmings.len() as u32,
            waiting: self.hatches.waiting() as u32,
            in_play: self.headcount,
            saved: world.saved,
            last_rescue: world.last_rescue,
            skills_used: world.panel.used(),
            nuked: world.nuke.is_some(),
            release_rate: Some(self.hatches.rate()),
            seconds_left: self.frames_left().map(|frames| frames.div_ceil(FRAMES_PER_SECOND).min(limit)),
        }
    }

    fn panel_of(&self, _team: TeamId) -> &Panel {
        &self.world.panel
    }

    fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        self.world.lemmings.get(id.index()).map(crate::lemming::Lemming::view)
    }

    fn terrain(&self) -> &Terrain {
        &self.world.terrain
    }

    fn zones(&self) -> Vec<Zone> {
        gadget_views::zones(&self.world.gadgets).chain(self.world.fields.zones()).collect()
    }

    fn gadget(&self, number: usize) -> GadgetState {
        if number >= self.world.gadgets.prepared().len() {
            return GadgetState::default();
        }
        gadget_views::state(&self.world.gadgets, &self.hatches, self.world.frame, number as u32)
    }

    fn profile(&self) -> Profile {
        Profile {
            frame_time: FRAME_TIME,
            body_height: 10,
            floor_below: 0,
            stride: 1,
            step_up: 6,
            step_down: 3,
            safe_fall: 63,
        }
    }

    fn queue_frames(&self) -> Frame {
        16
    }

    fn talismans(&self) -> &[Talisman] {
        &self.world.talismans
    }

    fn earned_talismans(&self) -> TalismanSet {
        self.world.earned
    }

    fn is_won(&self) -> bool {
        self.world.saved >= self.world.required
    }

    fn is_over(&self) -> bool {
        self.is_over
    }
}

impl Checkable for NeoGame {
    /// Play goes on after time is up, but nobody can be saved.
    fn is_decided(&self) -> bool {
        self.is_over || self.world.is_time_up()
    }

    fn deadline(&self, last_command: Option<Frame>) -> Frame {
        last_command.unwrap_or(0).saturating_add(PATIENCE + 1)
    }

    fn commands_close_frame(&self) -> bool {
        false
    }

    fn hash_world(&self, mut hasher: &mut dyn Hasher) {
        let world = &self.world;
        (world.terrain.fingerprint(), world.saved, world.earned, &world.panel, world.nuke).hash(&mut hasher);
        (world.linger, world.is_time_up(), self.has_assigned).hash(&mut hasher);
        // The slot can reach only one that is in transit.
        if self.in_play.iter().any(|id| world.lemmings[id.index()].journey.is_some()) {
            world.announced.hash(&mut hasher);
        }
        for field in world.fields.laid() {
            field.hash(&mut hasher);
        }
        world.gadgets.hash_state(hasher);
        self.hatches.hash_state(world.frame, hasher);
    }

    fn hash_lemming(&self, id: LemmingId, mut hasher: &mut dyn Hasher) {
        let lemming = self.world.lemmings.get(id.index()).filter(|lemming| lemming.is_in_play());
        lemming.map(crate::lemming::Lemming::for_hashing).hash(&mut hasher);
    }

    fn effort(&self) -> u64 {
        // Past the deadline, every frame hashes all gadgets.
        let hashing = u64::from(self.world.frame.saturating_sub(PATIENCE)) * self.world.gadgets.prepared().len() as u64;
        self.world.work.0 + hashing
    }
}

impl Searchable for NeoGame {
    fn skill_table(&self) -> &'static [(Skill, SkillEffect)] {
        &SKILL_TABLE
    }

    /// A teleporter that holds it goes on as if it were there.
    fn dismiss(&mut self, id: LemmingId) {
        let world = &mut self.world;
        let Some(lemming) = world.lemmings.get_mut(id.index()).filter(|lemming| lemming.is_in_play()) else { return };
        lemming.departure = Some(Departure { frame: world.frame, fate: Fate::LeftTheMap });
        if lemming.has_field {
            world.fields.lay_out(&world.lemmings[id.index()], &world.lemmings, &mut world.work);
        }
        self.recount();
    }

    fn delay_hatches(&mut self, frames: Frame) {
        self.hatches.delay(frames);
    }

    fn links(&self) -> Vec<(Rect, Rect)> {
        gadget_views::links(&self.world.gadgets).collect()
    }
}
