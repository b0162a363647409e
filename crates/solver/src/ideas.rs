//! Which skill to try next, and at which moment of a lemming's trail.

use lemmus_engine::{ActionKind, Skill};

use crate::chance::{any_size, weighted};
use crate::changes::Proposer;
use crate::plan::{is_ability, is_bomb};
use crate::score::hash;
use crate::survey::{Landmark, Trail};
use crate::works::Work;

impl Proposer<'_> {
    pub fn any_skill(&mut self) -> Option<Skill> {
        let skills = self.setting.profile.skills.iter().copied();
        let in_stock = skills.filter(|&skill| self.setting.allowance.stock(skill) > 0);
        let is_alone = self.setting.cast.members.iter().filter(|member| member.acts).nth(1).is_none();
        let appeal = |skill| match self.setting.allowance.left(skill, &self.survey.end.used) {
            // Using it earlier takes it from a later step.
            0 => 1,
            _ if is_ability(skill) => 3,
            _ if skill == Skill::Blocker && self.survey.end.loses_too_many(self.setting) => 20,
            _ if matches!(skill, Skill::Builder | Skill::Platformer) => 14,
            _ if is_alone && (is_bomb(skill) || skill == Skill::Blocker) => 0,
            _ => 7,
        };
        weighted(self.rng, in_stock.map(|skill| (skill, appeal(skill))))
    }

    /// The best of a few random ideas: the one that promises most and has been tried least.
    pub fn best_idea(&mut self, trail: &Trail) -> Option<(Skill, usize)> {
        let since_last_step = self.survey.end.done.last_frame_of(trail.id).map_or(0, |frame| trail.index_of(frame + 1));
        let from = if self.rng.u32(..5) == 0 { 0 } else { since_last_step };
        let (keeps_skill, for_others) = (self.rng.bool(), self.setting.credits_works && self.rng.bool());
        let mut skill = self.any_skill()?;
        let mut best: Option<(u32, u64, Skill, usize)> = None;
        for _ in 0..1 + any_size(self.rng, 12) {
            if !keeps_skill {
                skill = self.any_skill()?;
            }
            let Some(index) = self.any_moment(trail, from, skill) else { continue };
            let moment = trail.moments[index];
            let cell = 4 * self.setting.profile.stride;
            let place = hash((moment.position.x / cell, moment.position.y / cell, moment.direction, skill));
            let promise = if self.setting.heeds_promise { self.promise(trail, index, skill, for_others) } else { 0 };
            let cost = promise + 8 * self.tries.get(&place).unwrap_or(&0);
            if best.is_none_or(|(least, ..)| cost < least) {
                best = Some((cost, place, skill, index));
            }
        }
        let (_, place, skill, index) = best?;
        *self.tries.entry(place).or_default() += 1;
        let lead = if is_bomb(skill) && trail.moments[index].kind != ActionKind::Working(Skill::Blocker) {
            // It stops for the last sixth of its fuse.
            self.setting.profile.fuse as usize * 5 / 6
        } else {
            0
        };
        Some((skill, index.checked_sub(lead)?))
    }

    /// How far from the exit the skill would leave the lemming or, `for_others`, how long it would leave their journey.
    fn promise(&self, trail: &Trail, index: usize, skill: Skill, for_others: bool) -> u32 {
        let moment = trail.moments[index];
        let distances = if for_others { &self.setting.distances } else { &self.setting.actors_distances };
        let standing_still =
            if for_others { distances.journey_through(moment.position, moment.position) } else { moment.distance };
        let Some(&(_, reach)) = self.setting.profile.reach.iter().find(|&&(listed, _)| listed == skill) else {
            return standing_still;
        };
        let strokes = (12 * self.setting.profile.stride / reach.x.abs().max(reach.y.abs()).max(1)).max(1);
        let end = moment.position.offset(strokes * reach.x * moment.direction.sign(), strokes * reach.y);
        let after = match Work::begun(skill, moment.position).filter(|_| for_others) {
            Some(work) => Work { to: end, ..work }.shortcut(distances).journey,
            None if for_others => standing_still,
            None => distances.from(end, moment.direction),
        };
        after.min(standing_still + 100)
    }

    /// A moment, not before `from`, of a kind at which this skill is often useful.
    fn any_moment(&mut self, trail: &Trail, from: usize, skill: Skill) -> Option<usize> {
        use Landmark::{Doom, Edge, JobEnd, Landing, Wall};
        // Each with its weight, and how many frames before it the skill may be given.
        let (anywhere, haunts): (u32, &[(Landmark, u32, u32)]) = match skill {
            Skill::Builder | Skill::Platformer => {
                (5, &[(Edge, 4, 12), (Doom, 2, 24), (JobEnd, 5, 0), (Wall, 2, 80), (Landing, 1, 0)])
            }
            Skill::Basher => (2, &[(Wall, 8, 6), (JobEnd, 1, 0), (Landing, 1, 0)]),
            Skill::Miner | Skill::Digger => {
                (8, &[(Wall, 2, 16), (Edge, 1, 30), (Doom, 1, 60), (JobEnd, 1, 0), (Landing, 1, 0)])
            }
            Skill::Blocker | Skill::Walker => (4, &[(Doom, 4, 60), (Edge, 2, 30), (JobEnd, 1, 0), (Landing, 1, 0)]),
            Skill::Climber => (1, &[(Wall, 6, 1)]),
            Skill::Floater => (1, &[(Edge, 3, 0), (Doom, 4, 0)]),
            _ => (5, &[(Wall, 4, 16), (Edge, 3, 12), (Doom, 1, 24), (JobEnd, 1, 0)]),
        };
        let choices = haunts.iter().map(|&(landmark, weight, lead)| (Some((landmark, lead)), weight));
        let index = match weighted(self.rng, choices.chain([(None, anywhere)]))? {
            None => self.rng.choice(from..trail.moments.len())?,
            Some((wanted, lead)) => {
                let fitting = trail.landmarks.iter().filter(|&&(index, landmark)| index >= from && landmark == wanted);
                let index = weighted(self.rng, fitting.map(|&(index, _)| (index, 1)))?;
                if lead == 0 && wanted != Doom && self.rng.u32(..4) == 0 {
                    index + any_size(self.rng, 12) as usize
                } else {
                    index.checked_sub(any_size(self.rng, lead) as usize)?
                }
            }
        };
        let can_take = match trail.moments.get(index)?.kind {
            ActionKind::Walking | ActionKind::Pausing => true,
            ActionKind::Working(Skill::Blocker) => is_bomb(skill) || skill == Skill::Walker,
            ActionKind::Working(job) => job != skill,
            ActionKind::Airborne | ActionKind::Climbing => is_bomb(skill) || is_ability(skill),
            ActionKind::Dying | ActionKind::Exiting => false,
        };
        can_take.then_some(index)
    }
}
