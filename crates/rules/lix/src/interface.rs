//! A game of Lix, behind the interface that all rule sets share.

use std::hash::{Hash, Hasher};

use lemmus_engine::{
    Checkable, Choice, Command, Departure, Event, Fate, Frame, GadgetState, Game, Lemming, LemmingId, Observer, Panel,
    Playable, PlayerId, Pointer, Profile, Refusal, Searchable, Skill, SkillEffect, Status, TeamId, Terrain, Unobserved,
    Zone,
};

use crate::actions::blocker;
use crate::activity::Activity;
use crate::game::LixGame;
use crate::lix::Lix;
use crate::turn::Turn;
use crate::{Effect, FIRST_NUKE_FRAME, Gadget, Setup, commands, cursor, profile};

/// How long Lix's checker waits after the last command: five minutes of play.
const PATIENCE: Frame = 4500;

/// A game at [`crate::START_FRAME`]. The number of each lix's action is her row in Lix's sprite sheet, and her picture
/// is the column.
pub fn start(setup: &Setup) -> Game {
    Game::new(LixGame::new(setup))
}

impl Playable for LixGame {
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.update(events, &mut Unobserved);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, mut observer: &mut dyn Observer) {
        self.update(events, &mut observer);
    }

    fn give_as(&mut self, _player: PlayerId, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let coming_frame = self.world.frame + 1;
        match command {
            Command::Assign { lemming, skill, facing } => {
                self.check_assignment(lemming, skill, facing)?;
                self.world.panel.spend(skill)?;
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

    fn status_of(&self, _team: TeamId) -> Status {
        Status {
            total: self.lixes.len() as u32,
            required: self.required,
            released: self.out.end as u32,
            waiting: self.next_release().map_or(0, |_| (self.lixes.len() - self.out.end) as u32),
            in_play: self.in_play().count() as u32,
            saved: self.world.saved,
            last_rescue: self.world.last_rescue,
            skills_used: self.world.panel.used(),
            nuked: self.world.nuked_from.is_some(),
            release_rate: None,
            seconds_left: None,
        }
    }

    fn panel_of(&self, _team: TeamId) -> &Panel {
        &self.world.panel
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

    fn gadget(&self, number: usize) -> GadgetState {
        let fired_at = self.world.fired_at.get(number).copied().flatten();
        GadgetState {
            fired_at,
            is_busy: fired_at.is_some() && self.world.busy_for(number) > 0,
            ..GadgetState::default()
        }
    }

    fn profile(&self) -> Profile {
        profile::profile()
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
}

impl Checkable for LixGame {
    fn is_decided(&self) -> bool {
        self.is_won() || self.next_release().is_none() && !self.in_play().any(Lix::is_alive)
    }

    fn deadline(&self, last_command: Option<Frame>) -> Frame {
        // A command belongs to the frame after its stamp.
        last_command.map_or(PATIENCE, |stamp| stamp.saturating_add(1 + PATIENCE))
    }

    fn commands_close_frame(&self) -> bool {
        false
    }

    fn hash_world(&self, mut hasher: &mut dyn Hasher) {
        let world = &self.world;
        let until_release = self.next_release().map(|frame| frame - world.frame);
        let nuke_is_new = world.nuked_from.map(|first| first > world.frame);
        (world.terrain.fingerprint(), &world.panel, world.saved, self.out.end, until_release, nuke_is_new)
            .hash(&mut hasher);
        for gadget in (0..world.fired_at.len()).filter(|&gadget| world.busy_for(gadget) > 0) {
            (gadget, world.busy_for(gadget)).hash(&mut hasher);
        }
    }

    fn hash_lemming(&self, id: LemmingId, mut hasher: &mut dyn Hasher) {
        self.released().get(id.index()).hash(&mut hasher);
    }

    fn effort(&self) -> u64 {
        self.world.effort.0
    }
}

impl Searchable for LixGame {
    fn skill_table(&self) -> &'static [(Skill, SkillEffect)] {
        &profile::SKILL_TABLE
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
}
