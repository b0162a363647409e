//! Judging a finished rollout.

use std::hash::{BuildHasher, Hash};

use lemmus_engine::Point;
use rustc_hash::FxBuildHasher;

use crate::SkillCounts;
use crate::distance::Distance;
use crate::plan::{Idea, Step};
use crate::progress::{Progress, Standing};
use crate::rollout::Rollout;
use crate::setting::Setting;
use crate::style::Style;

pub struct Score {
    /// Less is better.
    pub cost: u32,
    pub saved: u32,
    /// Plans that come out this much alike compete for one place.
    pub likeness: u64,
    /// Plans that come out roughly alike share their turns.
    pub niche: u64,
}

pub struct Judge {
    pub style: Style,
    /// Each use of one of these costs a whole journey.
    pub taboo: Vec<Idea>,
    /// The distance from the hatch, by which all else is scaled.
    pub journey: Distance,
}

impl Judge {
    /// `subject` is the member whose step is new.
    pub fn score(&self, rollout: &Rollout, subject: usize, setting: &Setting) -> Score {
        let members = || setting.cast.members.iter().zip(&rollout.progress).filter(|(member, _)| member.weight > 0);
        let weight_of =
            |standing| members().filter(|(_, it)| it.standing == standing).map(|(member, _)| member.weight).sum();
        let (saved, lost): (u32, u32) = (weight_of(Standing::Saved), weight_of(Standing::Lost));
        let needed = setting.cast.needed.max(1);

        let leader = members().map(|(_, progress)| self.distance(progress)).min().unwrap_or(0);
        let mut cost = self.skill_cost(rollout, setting);
        let is_taboo = |step: &&Step| self.taboo.contains(&step.idea(&setting.profile));
        cost += self.journey * rollout.done.steps.iter().filter(is_taboo).count() as u32;
        let mut crowd = 0;
        if needed == 1 {
            cost += leader;
        } else if !setting.cast.is_crowd() {
            let followers = members().filter(|(member, _)| !member.acts);
            crowd =
                self.crowd_cost(followers.map(|(member, progress)| (self.distance(progress), member.weight)), needed);
            cost += leader * self.style.leader_weight / 32 + crowd;
        } else {
            crowd =
                self.crowd_cost(members().map(|(member, progress)| (self.prospect(progress), member.weight)), needed);
            let excess = (lost + weight_of(Standing::Blocking) / 2).saturating_sub(setting.cast.spare());
            cost += leader * self.style.leader_weight / 16 + crowd;
            cost += if rollout.is_doomed(setting) {
                self.journey * 4 / 10
            } else {
                self.journey * (excess * 2 + 1).ilog2() / 10
            };
        }

        let subject = &rollout.progress[subject];
        let (end, facing) = subject.job_end.unwrap_or((subject.position, Default::default()));
        let cell =
            |at: Point, size: i32| (at.x / (size * setting.profile.stride), at.y / (size * setting.profile.stride));
        let share = |count: u32| (count * 8).div_ceil(needed);
        let kinds: u32 = if self.style.tells_skills_apart {
            rollout.used.iter().map(|(skill, _)| 1 << skill as u32).sum()
        } else {
            0
        };
        Score {
            cost,
            saved,
            likeness: hash((
                cell(end, 3),
                facing,
                subject.abilities,
                subject.standing,
                leader / 16,
                saved,
                lost,
                crowd / 32,
                kinds,
            )),
            niche: hash((cell(end, 24), facing, subject.abilities, share(saved), share(lost), kinds)),
        }
    }

    fn distance(&self, progress: &Progress) -> Distance {
        if progress.standing == Standing::Saved { 0 } else { 50 + progress.nearest.min(3 * self.journey) }
    }

    /// Any living lemming has better prospects than a dead one, however near the exit that came.
    fn prospect(&self, progress: &Progress) -> u32 {
        let distance = self.distance(progress);
        match progress.standing {
            Standing::Saved => 0,
            Standing::Lost => self.journey * 3 / 2 + distance / 4,
            Standing::Blocking => self.journey * 5 / 4,
            Standing::Waiting => self.journey,
            Standing::Roaming | Standing::Working => self.journey / 4 + distance * 3 / 4,
        }
    }

    /// The mean prospect of the best-placed lemmings, as many as are needed.
    fn crowd_cost(&self, prospects: impl Iterator<Item = (u32, u32)>, needed: u32) -> u32 {
        let mut prospects: Vec<_> = prospects.collect();
        prospects.sort_unstable();
        let mut wanted = needed;
        let mut sum = 0;
        for (prospect, weight) in prospects {
            sum += prospect * weight.min(wanted);
            wanted = wanted.saturating_sub(weight);
        }
        sum / needed
    }

    fn skill_cost(&self, rollout: &Rollout, setting: &Setting) -> u32 {
        let used: SkillCounts = rollout.done.steps.iter().map(|step| step.skill).collect();
        let scarcity = |(skill, used): (_, u32)| used * self.style.thrift / (setting.allowance.stock(skill) + 3);
        let delay = rollout.done.steps.last().map_or(0, |step| step.frame - setting.start.frame());
        used.iter().map(scarcity).sum::<u32>() + 6 * used.total() + delay / self.style.leisure
    }
}

pub fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
