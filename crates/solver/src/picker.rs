//! Which skill to try next, and at which moment of a lemming's track.

use fastrand::Rng;
use lemmus_engine::{ActionKind, Skill, SkillEffect};
use rustc_hash::FxHashMap;

use crate::chance::{any_size, weighted};
use crate::config::StageConfig;
use crate::passages::Passage;
use crate::rating::hash;
use crate::skills::Role;
use crate::survey::{Landmark, Survey, Track};

/// A bomber walks on for all of its fuse but so many frames at the end.
const STANDING_FRAMES: u32 = 16;

/// How often each skill has been tried at each place.
pub type Tries = FxHashMap<u64, u32>;

pub struct SkillPicker<'a> {
    pub config: &'a StageConfig,
    pub survey: &'a Survey,
    pub tries: &'a mut Tries,
    pub rng: &'a mut Rng,
}

impl SkillPicker<'_> {
    pub fn any_skill(&mut self) -> Option<Skill> {
        let skills = self.config.start.panel().skills().iter().copied();
        let in_stock = skills.filter(|&skill| self.config.allowance.stock(skill) > 0);
        let is_alone = self.config.group.members.iter().filter(|member| member.is_assignable).nth(1).is_none();
        let appeal = |skill| match self.config.skills.role(skill) {
            // There is none left, but using it earlier takes it from a later step.
            _ if self.config.allowance.left(skill, &self.survey.end.used) == 0 => 1,
            role if role.is_ability() => 3,
            Role::Blocking if self.survey.end.loses_too_many(self.config) => 20,
            role if role.is_bridge() => 14,
            role if is_alone && role.stops_the_lemming() => 0,
            _ => 7,
        };
        weighted(self.rng, in_stock.map(|skill| (skill, appeal(skill))))
    }

    /// The best of a few random ideas: the one that leads nearest to an exit and has been tried least.
    pub fn skill_and_moment(&mut self, track: &Track) -> Option<(Skill, usize)> {
        let since_last_step = self.survey.end.done.last_frame_of(track.id).map_or(0, |frame| track.index_of(frame + 1));
        let from = if self.rng.u32(..5) == 0 { 0 } else { since_last_step };
        let (keeps_skill, for_others) = (self.rng.bool(), self.config.credits_passages && self.rng.bool());
        let mut skill = self.any_skill()?;
        let mut best: Option<(u32, u64, Skill, usize)> = None;
        for _ in 0..1 + any_size(self.rng, 12) {
            if !keeps_skill {
                skill = self.any_skill()?;
            }
            let Some(index) = self.any_moment(track, from, skill) else { continue };
            let moment = track.moments[index];
            let cell = 4 * self.config.profile.stride;
            let place = hash((moment.position.x / cell, moment.position.y / cell, moment.direction, skill));
            let distance =
                if self.config.prefers_nearer { self.distance_after(track, index, skill, for_others) } else { 0 };
            let cost = distance + 8 * self.tries.get(&place).unwrap_or(&0);
            if best.is_none_or(|(least, ..)| cost < least) {
                best = Some((cost, place, skill, index));
            }
        }
        let (_, place, skill, index) = best?;
        *self.tries.entry(place).or_default() += 1;
        let skills = &self.config.skills;
        let lead = match skills.effect(skill) {
            SkillEffect::Explodes { fuse } if !skills.is_blocking(track.moments[index].kind) => {
                fuse.saturating_sub(STANDING_FRAMES) as usize
            }
            _ => 0,
        };
        Some((skill, index.checked_sub(lead)?))
    }

    /// How far from the exit the skill would leave the lemming or, `for_others`, how long it would leave their journey.
    fn distance_after(&self, track: &Track, index: usize, skill: Skill, for_others: bool) -> u32 {
        let moment = track.moments[index];
        let distances = if for_others { &self.config.distances } else { &self.config.assignable_distances };
        let standing_still =
            if for_others { distances.journey_through(moment.position, moment.position) } else { moment.distance };
        let Some(reach) = self.config.skills.effect(skill).reach() else {
            return standing_still;
        };
        let strokes = (12 * self.config.profile.stride / reach.x.abs().max(reach.y.abs()).max(1)).max(1);
        let end = moment.position.offset(strokes * reach.x * moment.direction.sign(), strokes * reach.y);
        let after = match Passage::begun(self.config.skills.role(skill), moment.position).filter(|_| for_others) {
            Some(passage) => Passage { to: end, ..passage }.shortcut(distances).journey,
            None if for_others => standing_still,
            None => distances.from(end, moment.direction),
        };
        after.min(standing_still + 100)
    }

    /// A moment, not before `from`, of a kind at which this skill is often useful.
    fn any_moment(&mut self, track: &Track, from: usize, skill: Skill) -> Option<usize> {
        use Landmark::{BeforeDeath, Edge, JobEnd, Landing, Wall};
        let role = self.config.skills.role(skill);
        // The weight of any moment at all; then landmarks, each with its weight
        // and how many frames before it the skill may be given.
        let (anywhere, landmarks): (u32, &[(Landmark, u32, u32)]) = match role {
            Role::RisingBridge | Role::LevelBridge => {
                (5, &[(Edge, 4, 12), (BeforeDeath, 2, 24), (JobEnd, 5, 0), (Wall, 2, 80), (Landing, 1, 0)])
            }
            Role::LevelTunnel => (2, &[(Wall, 8, 6), (JobEnd, 1, 0), (Landing, 1, 0)]),
            Role::SlopingTunnel | Role::Shaft => {
                (8, &[(Wall, 2, 16), (Edge, 1, 30), (BeforeDeath, 1, 60), (JobEnd, 1, 0), (Landing, 1, 0)])
            }
            Role::Blocking | Role::Turning => {
                (4, &[(BeforeDeath, 4, 60), (Edge, 2, 30), (JobEnd, 1, 0), (Landing, 1, 0)])
            }
            Role::Climbing => (1, &[(Wall, 6, 1)]),
            Role::SafeFalling => (1, &[(Edge, 3, 0), (BeforeDeath, 4, 0)]),
            _ => (5, &[(Wall, 4, 16), (Edge, 3, 12), (BeforeDeath, 1, 24), (JobEnd, 1, 0)]),
        };
        let choices = landmarks.iter().map(|&(landmark, weight, lead)| (Some((landmark, lead)), weight));
        let index = match weighted(self.rng, choices.chain([(None, anywhere)]))? {
            None => self.rng.choice(from..track.moments.len())?,
            Some((wanted, lead)) => {
                let fitting = track.landmarks.iter().filter(|&&(index, landmark)| index >= from && landmark == wanted);
                let index = weighted(self.rng, fitting.map(|&(index, _)| (index, 1)))?;
                if lead == 0 && wanted != BeforeDeath && self.rng.u32(..4) == 0 {
                    index + any_size(self.rng, 12) as usize
                } else {
                    index.checked_sub(any_size(self.rng, lead) as usize)?
                }
            }
        };
        let can_take = match track.moments.get(index)?.kind {
            ActionKind::Walking | ActionKind::Pausing => true,
            kind if self.config.skills.is_blocking(kind) => role.ends_blocking(),
            ActionKind::Working(job) => job != skill,
            ActionKind::Airborne | ActionKind::Climbing => role == Role::Bomb || role.is_ability(),
            ActionKind::Dying | ActionKind::Exiting => false,
        };
        can_take.then_some(index)
    }
}
