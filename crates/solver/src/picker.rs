//! Which skill to try next, and at which moment of a lemming's track.

use fastrand::Rng;
use lemmus_engine::{ActionKind, Skill};
use rustc_hash::FxHashMap;

use crate::chance::{any_size, weighted};
use crate::distance::Distances;
use crate::passages::Passage;
use crate::rating::hash;
use crate::skills::{Role, SkillTable};
use crate::track::{Landmark, Moment, Track};

/// How often each skill has been tried at each place.
pub type Tries = FxHashMap<u64, u32>;

pub struct SkillPicker<'a> {
    pub skills: &'a SkillTable,
    pub stride: i32,
    /// The skills to choose from, each with its weight.
    pub choices: &'a [(Skill, u32)],
    /// The lemming's own, if ideas that lead towards an exit are to be tried first.
    pub distances: Option<&'a Distances>,
    /// Those of the lemmings who come after it, if it may be working for them.
    pub others_distances: Option<&'a Distances>,
    pub tries: &'a mut Tries,
    pub rng: &'a mut Rng,
}

/// How often a skill is worth trying, beside others.
pub fn appeal(role: Role) -> u32 {
    match role {
        role if role.is_ability() => 3,
        role if role.is_bridge() => 14,
        _ => 7,
    }
}

impl SkillPicker<'_> {
    pub fn any_skill(&mut self) -> Option<Skill> {
        weighted(self.rng, self.choices.iter().copied())
    }

    /// Any skill, at a moment that suits it and is not before `from`.
    pub fn any_idea(&mut self, track: &Track, from: usize) -> Option<(Skill, usize)> {
        let skill = self.any_skill()?;
        Some((skill, self.any_moment(track, from, skill)?))
    }

    /// The best of a few random ideas, none before the moment `from`: the one that leads nearest to an exit and has
    /// been tried least.
    pub fn skill_and_moment(&mut self, track: &Track, from: usize) -> Option<(Skill, usize)> {
        let (keeps_skill, others) = (self.rng.bool(), self.others_distances.filter(|_| self.rng.bool()));
        let mut skill = self.any_skill()?;
        let mut best: Option<(u32, u64, Skill, usize)> = None;
        for _ in 0..1 + any_size(self.rng, 12) {
            if !keeps_skill {
                skill = self.any_skill()?;
            }
            let Some(index) = self.any_moment(track, from, skill) else { continue };
            let moment = track.moments[index];
            let cell = 4 * self.stride;
            let place = hash((moment.position.x / cell, moment.position.y / cell, moment.direction, skill));
            let distance = self.distances.map_or(0, |own| self.distance_after(moment, skill, own, others));
            let cost = distance + 8 * self.tries.get(&place).unwrap_or(&0);
            if best.is_none_or(|(least, ..)| cost < least) {
                best = Some((cost, place, skill, index));
            }
        }
        let (_, place, skill, index) = best?;
        *self.tries.entry(place).or_default() += 1;
        Some((skill, index))
    }

    /// How far from the exit the skill would leave the lemming or, with `others`, how long it would leave their journey.
    fn distance_after(&self, moment: Moment, skill: Skill, own: &Distances, others: Option<&Distances>) -> u32 {
        let Moment { position, direction, .. } = moment;
        let role = self.skills.role(skill);
        let facing = if matches!(role, Role::Turning | Role::Blocking) { direction.opposite() } else { direction };
        let standing_still =
            others.map_or_else(|| own.from(position, facing), |it| it.journey_through(position, position));
        let Some(reach) = self.skills.effect(skill).reach() else {
            return standing_still;
        };
        let strokes = (12 * self.stride / reach.x.abs().max(reach.y.abs()).max(1)).max(1);
        let end = position.offset(strokes * reach.x * direction.sign(), strokes * reach.y);
        let after = match (others, Passage::begun(role, position)) {
            (Some(others), Some(passage)) => Passage { to: end, ..passage }.shortcut(others).journey,
            (Some(_), None) => standing_still,
            (None, _) => own.from(end, direction),
        };
        after.min(standing_still + 100)
    }

    /// A moment, not before `from`, of a kind at which this skill is often useful.
    fn any_moment(&mut self, track: &Track, from: usize, skill: Skill) -> Option<usize> {
        use Landmark::{BeforeDeath, Edge, JobEnd, Landing, Wall};
        let role = self.skills.role(skill);
        // The weight of any moment at all; then landmarks, each with its weight
        // and how many frames before it the skill may be given.
        let (anywhere, landmarks): (u32, &[(Landmark, u32, u32)]) = match role {
            Role::RisingBridge | Role::LevelBridge => {
                (5, &[(Edge, 4, 12), (BeforeDeath, 2, 24), (JobEnd, 5, 0), (Wall, 2, 80), (Landing, 1, 0)])
            }
            Role::LevelTunnel | Role::RisingTunnel => (2, &[(Wall, 8, 6), (JobEnd, 1, 0), (Landing, 1, 0)]),
            Role::SlopingTunnel | Role::Shaft => {
                (8, &[(Wall, 2, 16), (Edge, 1, 30), (BeforeDeath, 1, 60), (JobEnd, 1, 0), (Landing, 1, 0)])
            }
            Role::Blocking | Role::Turning => {
                (4, &[(BeforeDeath, 4, 60), (Edge, 2, 30), (JobEnd, 1, 0), (Landing, 1, 0)])
            }
            Role::Climbing => (1, &[(Wall, 6, 1)]),
            // They are seldom of use to one who lives without them.
            Role::SafeFalling | Role::Swimming | Role::Disarming if !track.is_doomed && self.rng.u32(..4) > 0 => {
                return None;
            }
            Role::SafeFalling | Role::Swimming | Role::Disarming => (1, &[(Edge, 3, 0), (BeforeDeath, 4, 0)]),
            Role::Leap | Role::Hanging => (4, &[(Edge, 5, 6), (Wall, 3, 24), (BeforeDeath, 2, 12), (JobEnd, 1, 0)]),
            // One that turns to stone as it falls breaks the fall of the rest.
            Role::SteppingStone if track.is_doomed && self.rng.bool() => {
                return Some(track.moments.len().checked_sub(1 + self.rng.usize(..60))?).filter(|&index| index >= from);
            }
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
            kind if self.skills.is_blocking(kind) => role.ends_blocking(),
            ActionKind::Working(job) => job != skill,
            ActionKind::Climbing if matches!(role, Role::Leap | Role::Hanging) => true,
            ActionKind::Airborne | ActionKind::Climbing => {
                matches!(role, Role::Bomb | Role::SteppingStone | Role::Cloning | Role::Hanging) || role.is_ability()
            }
            ActionKind::Dying | ActionKind::Exiting => false,
        };
        can_take.then_some(index)
    }
}
