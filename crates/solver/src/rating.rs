//! Rating a finished rollout.

use std::hash::{BuildHasher, Hash};

use lemmus_engine::{Category, Skill, Zone, ZoneKind};
use rustc_hash::FxBuildHasher;

use crate::SkillCounts;
use crate::config::StageConfig;
use crate::errands::errands;
use crate::group::Member;
use crate::moves::Distance;
use crate::passages::Shortcuts;
use crate::progress::{MemberProgress, MemberState};
use crate::rollout::Rollout;
use crate::strategy::Strategy;

/// What any step costs, so that needless ones fall away.
pub const STEP_COST: u32 = 6;

/// More than any win costs.
const NO_WIN: u32 = 1 << 28;

#[derive(Clone, Copy)]
pub struct Rating {
    /// Less is better.
    pub cost: u32,
    pub saved: u32,
    /// Of plans with the same key, only the cheapest is kept.
    pub outcome_key: u64,
    /// A coarser key. Plans that share it share their turns.
    pub cluster: u64,
}

pub struct Rater {
    pub strategy: Strategy,
    /// The distance from the hatch, by which all else is scaled.
    pub journey: Distance,
}

impl Rater {
    /// `subject` is the member whose step is new.
    pub fn rate(&self, rollout: &Rollout, subject: usize, config: &StageConfig) -> Rating {
        let (saved, lost) =
            (rollout.weight_of(MemberState::Saved, config), rollout.weight_of(MemberState::Lost, config));
        let leader = rollout.counted(config).map(|(_, it)| self.distance(it, it.nearest)).min().unwrap_or(0);
        let rest = if config.group.needed > 1 { self.mean_prospect(rollout, config) } else { 0 };
        let shortfall = if config.group.needed <= 1 {
            leader
        } else if config.group.is_crowd() {
            rest + leader * self.strategy.leader_weight / 16 + self.loss_cost(rollout, config)
        } else {
            // The leader's own distance counts for less where it may have to turn back and build for the others.
            rest + leader * self.strategy.leader_weight / if config.credits_passages { 128 } else { 32 }
        };

        let errands = if config.has_errands { errands(&rollout.game) } else { Vec::new() };
        let errand_cost = |zone: &Zone| self.journey / if zone.kind == ZoneKind::Button { 2 } else { 16 };
        let shortfall = shortfall + errands.iter().map(errand_cost).sum::<u32>() + self.undone_cost(rollout, config);

        let subject = &rollout.progress[subject];
        let (end, facing) = subject.job_end.unwrap_or((subject.position, Default::default()));
        let cell = |strides: i32| [end.x, end.y].map(|coordinate| coordinate / (strides * config.profile.stride));
        let eighths = |count: u32| (count * 8).div_ceil(config.group.needed.max(1));
        let traits = (facing, subject.abilities, self.kinds_of_skill(rollout, config), errands.len());
        let cost = match config.polishes {
            None => shortfall + self.skill_cost(rollout, config),
            Some(category) if saved >= config.group.needed => cost_of_win(category, saved, rollout, config),
            Some(_) => NO_WIN + shortfall,
        };
        let shares = (eighths(saved), eighths(lost));
        let cluster = match config.group.is_crowd() {
            true => hash((trouble_spots(rollout, config), leader * 8 / self.journey, errands.len(), shares)),
            false => hash((cell(24), traits, shares)),
        };
        Rating {
            cost,
            saved,
            outcome_key: hash((cell(3), traits, subject.state, leader / 16, saved, lost, rest / 32)),
            cluster,
        }
    }

    /// Which skills were used, in two bits each. Abilities count up to two, since a second lemming can help the first.
    /// More of any other skill shows in where the lemming ends up.
    fn kinds_of_skill(&self, rollout: &Rollout, config: &StageConfig) -> u64 {
        let bits = |(skill, used): (Skill, u32)| {
            u64::from(used.min(if config.skills.role(skill).is_ability() { 2 } else { 1 })) << (2 * skill as u32)
        };
        rollout.used.iter().filter(|_| self.strategy.tells_skills_apart).map(bits).sum()
    }

    /// For the share of the route's work that it has not done.
    fn undone_cost(&self, rollout: &Rollout, config: &StageConfig) -> u32 {
        let undone = config.script.undone(&rollout.done, config.profile.stride).count();
        self.journey * undone as u32 / (config.script.job_count() as u32 + 1)
    }

    /// For losing more than can be spared. A blocker may yet be freed, so it counts half.
    fn loss_cost(&self, rollout: &Rollout, config: &StageConfig) -> u32 {
        let lost = rollout.weight_of(MemberState::Lost, config) + rollout.weight_of(MemberState::Blocking, config) / 2;
        let excess = lost.saturating_sub(config.group.spare());
        if !rollout.is_cut_short(config) {
            return self.journey * (excess * 2 + 1).ilog2() / 10;
        }
        // With no route to count the work of, the only sign of progress may be that the losses come later.
        let lasted = rollout.game.frame() - config.start.frame();
        self.journey * 4 / 10 + if config.script.job_count() == 0 { self.journey * 500 / (500 + lasted) } else { 0 }
    }

    fn distance(&self, progress: &MemberProgress, nearest: Distance) -> Distance {
        if progress.state == MemberState::Saved { 0 } else { 50 + nearest.min(3 * self.journey) }
    }

    /// Any living lemming has better prospects than a dead one, however near the exit that came.
    fn prospect(&self, progress: &MemberProgress, distance: Distance) -> u32 {
        match progress.state {
            MemberState::Saved => 0,
            MemberState::Lost => self.journey * 3 / 2 + distance / 4,
            MemberState::Blocking => self.journey * 5 / 4,
            MemberState::Waiting => self.journey,
            MemberState::Free | MemberState::Working => self.journey / 4 + distance * 3 / 4,
        }
    }

    /// Of the best-placed lemmings, as many as are needed. With scouts, only their followers count.
    fn mean_prospect(&self, rollout: &Rollout, config: &StageConfig) -> u32 {
        let (shortcuts, needed) = (Shortcuts::of(&rollout.passages, &config.distances), config.group.needed);
        let prospect = |(member, progress): (&Member, &MemberProgress)| {
            let distance = self.distance(progress, shortcuts.shorten(progress.nearest));
            match config.group.is_crowd() {
                true => Some((self.prospect(progress, distance), member.weight)),
                false => (!member.is_assignable).then_some((distance, member.weight)),
            }
        };
        mean_of_best(rollout.counted(config).filter_map(prospect).collect(), needed)
    }

    fn skill_cost(&self, rollout: &Rollout, config: &StageConfig) -> u32 {
        let used: SkillCounts = rollout.done.steps.iter().map(|step| step.skill).collect();
        let scarcity =
            |(skill, used): (_, u32)| used * self.strategy.scarcity_cost / (config.allowance.stock(skill) + 3);
        let delay = rollout.done.steps.last().map_or(0, |step| step.frame - config.start.frame());
        let steps = used.iter().map(scarcity).sum::<u32>() + STEP_COST * used.total();
        steps + delay / self.strategy.frames_per_cost
    }
}

/// Of the least of these values, each with its weight, up to a weight of `needed`.
pub fn mean_of_best(mut values: Vec<(u32, u32)>, needed: u32) -> u32 {
    values.sort_unstable();
    let (mut sum, mut wanted) = (0, needed);
    for (value, weight) in values {
        sum += value * weight.min(wanted);
        wanted = wanted.saturating_sub(weight);
    }
    sum / needed
}

/// A hash of the set of regions in which those with no work die or are stuck.
fn trouble_spots(rollout: &Rollout, config: &StageConfig) -> u64 {
    let spot = |(_, it): (_, &MemberProgress)| {
        let at = match it.state {
            MemberState::Lost if it.worked_at.is_none() => it.position,
            MemberState::Free if it.worked_at.is_none() => it.nearest_at,
            _ => return None,
        };
        Some(1 << (hash((it.state, [at.x, at.y].map(|coordinate| coordinate / (32 * config.profile.stride)))) % 64))
    };
    rollout.counted(config).filter_map(spot).fold(0, |all: u64, bit: u64| all | bit)
}

/// The record's own figure counts most. The others let a change that gains nothing yet be kept.
fn cost_of_win(category: Category, saved: u32, rollout: &Rollout, config: &StageConfig) -> u32 {
    let (skills, frames) = (rollout.done.steps.len() as u32, rollout.finished_at(config));
    match category {
        Category::Saved => 400 * (config.group.members.len() as u32 - saved) + 8 * skills + frames / 256,
        Category::Skills => 100 * skills + frames / 256,
        Category::Time => 8 * frames + 4 * skills,
    }
}

pub fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
