//! A game of Lix, behind the interface that all rule sets share.

use std::hash::{Hash, Hasher};

use lemmus_engine::{
    Battle, Checkable, Choice, Command, Event, Frame, GadgetState, Game, Lemming, LemmingId, Lineup, Observer, Panel,
    Playable, PlayerId, Pointer, Profile, Refusal, Searchable, Skill, SkillEffect, Status, TeamId, TeamScore, Terrain,
    Unobserved, Zone,
};

use crate::actions::blocker;
use crate::activity::Activity;
use crate::game::LixGame;
use crate::lix::Lix;
use crate::teams::Team;
use crate::{Effect, Gadget, Setup, cursor, profile};

/// How long Lix's checker waits after the last command: five minutes of play.
const PATIENCE: Frame = 4500;

/// A game before its first update. The number of each lix's action is her row in Lix's sprite sheet, and her picture
/// is the column.
pub fn start(setup: &Setup) -> Game {
    Game::new(LixGame::new(setup))
}

impl Playable for LixGame {
    #[inline(always)]
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.update(events, &mut Unobserved);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, mut observer: &mut dyn Observer) {
        self.update(events, &mut observer);
    }

    fn give_as(&mut self, player: PlayerId, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let team = self.lineup.as_ref().map_or(Some(TeamId::FIRST), |lineup| lineup.team_of(player));
        let team = team.ok_or(Refusal::OtherTeam)?;
        match command {
            Command::Assign { lemming, skill, facing } => {
                self.assign(self.check_assignment(team, lemming, skill, facing)?, skill, events)
            }
            Command::Nuke => self.vote(team, events),
            Command::SetRate(_) | Command::HoldRate(_) => Err(Refusal::Unsupported),
        }
    }

    fn can_assign(&self, lemming: LemmingId, skill: Skill) -> Result<(), Refusal> {
        let team = self.place_of(lemming).map_or(TeamId::FIRST, |place| self.lix(place).team);
        self.check_assignment(team, lemming, skill, None).map(|_| ())
    }

    fn choose(&self, pointer: Pointer, skill: Option<Skill>) -> Option<Choice> {
        cursor::choose(self.out.clone().map(|place| self.lix(place)), self.world.terrain.topology(), pointer, skill)
    }

    fn frame(&self) -> Frame {
        self.world.frame
    }

    fn lineup(&self) -> Option<&Lineup> {
        self.lineup.as_deref()
    }

    fn battle(&self) -> Option<Battle> {
        let teams = &self.world.teams;
        let lineup = self.lineup.as_ref().filter(|_| teams.is_battle())?;
        let score = |team: TeamId| {
            let Team { points, left, has_voted, is_done, .. } = teams[team];
            let (colour, factor) = (lineup.colours()[team.index()], teams[team].factor);
            TeamScore { team, colour, points, factor, left, has_voted, is_done }
        };
        let (overtime, full_overtime) = (teams.overtime_left(self.world.frame), teams.full_overtime);
        Some(Battle { teams: teams.ids().map(score).collect(), overtime, full_overtime })
    }

    fn owned_zones(&self) -> Vec<(Zone, TeamId)> {
        let zones = self.world.gadgets.zones().filter(|_| self.world.teams.is_battle());
        zones.flat_map(|(zone, owners)| owners.iter().map(move |team| (zone, team))).collect()
    }

    fn status_of(&self, team: TeamId) -> Status {
        let teams = &self.world.teams;
        Status {
            total: self.schedule.total_of(team),
            required: self.required,
            released: self.schedule.share_of(team, self.out.end),
            waiting: self.waiting(team),
            in_play: self.in_play().filter(|lix| lix.team == team).count() as u32,
            saved: teams[team].points,
            last_rescue: teams[team].last_point,
            skills_used: teams[team].panel.used(),
            nuked: !teams.takes_orders(team, self.world.frame + 1),
            release_rate: None,
            seconds_left: None,
        }
    }

    fn panel_of(&self, team: TeamId) -> &Panel {
        &self.world.teams[team].panel
    }

    fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        self.place_of(id).map(|place| self.lix(place).as_lemming())
    }

    fn terrain(&self) -> &Terrain {
        &self.world.terrain
    }

    fn zones(&self) -> Vec<Zone> {
        let blockers = self.in_play().filter(|lix| matches!(lix.activity, Activity::Blocker));
        self.world.gadgets.zones().map(|(zone, _)| zone).chain(blockers.flat_map(blocker::zones)).collect()
    }

    fn gadget(&self, number: usize) -> GadgetState {
        let fired_at = self.world.firings.get(number).copied().flatten().map(|firing| firing.frame);
        GadgetState {
            fired_at,
            is_busy: fired_at.is_some() && self.world.busy_for(number) > 0,
            ..GadgetState::default()
        }
    }

    fn profile(&self) -> Profile {
        profile::profile()
    }

    #[inline]
    fn is_won(&self) -> bool {
        !self.world.teams.is_battle() && self.world.teams[TeamId::FIRST].points >= self.required
    }

    fn is_over(&self) -> bool {
        let is_busy_trap = |(number, gadget): (usize, &Gadget)| {
            matches!(gadget.effect, Effect::Trap { .. }) && self.world.busy_for(number) > 0
        };
        self.next_release.is_none()
            && self.in_play().next().is_none()
            && !self.world.gadgets.all().iter().enumerate().any(is_busy_trap)
    }
}

impl Checkable for LixGame {
    #[inline]
    fn is_decided(&self) -> bool {
        self.is_won() || self.next_release.is_none() && !self.in_play().any(Lix::is_alive)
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
        let until_release = self.next_release.map(|frame| frame - world.frame);
        (world.terrain.fingerprint(), self.out.end, until_release).hash(&mut hasher);
        world.teams.hash_at(world.frame, &mut hasher);
        for gadget in (0..world.firings.len()).filter(|&gadget| world.busy_for(gadget) > 0) {
            (gadget, world.busy_for(gadget)).hash(&mut hasher);
        }
    }

    fn hash_lemming(&self, id: LemmingId, mut hasher: &mut dyn Hasher) {
        self.place_of(id).map(|place| self.lix(place)).hash(&mut hasher);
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
        if let Some(place) = self.place_of(id) {
            self.remove_from_play(place);
        }
    }

    fn delay_hatches(&mut self, frames: Frame) {
        self.delay_releases(frames);
    }
}
