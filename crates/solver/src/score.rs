//! Judging a finished rollout.

use std::hash::{BuildHasher, Hash};

use lemmus_engine::Skill;
use rustc_hash::FxBuildHasher;

use crate::SkillCounts;
use crate::cast::Member;
use crate::distance::Distance;
use crate::plan::{Idea, is_ability};
use crate::progress::{Progress, Standing};
use crate::rollout::Rollout;
use crate::setting::Setting;
use crate::style::Style;
use crate::works::Shortcuts;

/// What any step costs, so that needless ones fall away.
const STEP_COST: u32 = 6;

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
        let (saved, lost) = (rollout.weight_of(Standing::Saved, setting), rollout.weight_of(Standing::Lost, setting));
        let leader = rollout.counted(setting).map(|(_, it)| self.distance(it, it.nearest)).min().unwrap_or(0);
        let rest = if setting.cast.needed > 1 { self.mean_prospect(rollout, setting) } else { 0 };
        let shortfall = if setting.cast.needed <= 1 {
            leader
        } else if setting.cast.is_crowd() {
            rest + leader * self.style.leader_weight / 16 + self.loss_cost(rollout, setting)
        } else {
            // A leader that is to work its way back must not be drawn too hard to the exit.
            rest + leader * self.style.leader_weight / if setting.credits_works { 128 } else { 32 }
        };

        let subject = &rollout.progress[subject];
        let (end, facing) = subject.job_end.unwrap_or((subject.position, Default::default()));
        let cell = |strides: i32| [end.x, end.y].map(|coordinate| coordinate / (strides * setting.profile.stride));
        let eighths = |count: u32| (count * 8).div_ceil(setting.cast.needed.max(1));
        let manner = (facing, subject.abilities, self.kinds_of_skill(rollout));
        Score {
            cost: shortfall + self.skill_cost(rollout, setting),
            saved,
            likeness: hash((cell(3), manner, subject.standing, leader / 16, saved, lost, rest / 32)),
            niche: hash((cell(24), manner, eighths(saved), eighths(lost))),
        }
    }

    /// Two bits a skill. A second climber matters, as it can turn the first; a second builder shows in where it leads.
    fn kinds_of_skill(&self, rollout: &Rollout) -> u64 {
        let bits = |(skill, used): (Skill, u32)| {
            u64::from(used.min(if is_ability(skill) { 2 } else { 1 })) << (2 * skill as u32)
        };
        rollout.used.iter().filter(|_| self.style.tells_skills_apart).map(bits).sum()
    }

    /// For losing more than can be spared. A blocker may yet be freed, so it counts half.
    fn loss_cost(&self, rollout: &Rollout, setting: &Setting) -> u32 {
        let lost = rollout.weight_of(Standing::Lost, setting) + rollout.weight_of(Standing::Blocking, setting) / 2;
        let excess = lost.saturating_sub(setting.cast.spare());
        self.journey * if rollout.is_doomed(setting) { 4 } else { (excess * 2 + 1).ilog2() } / 10
    }

    fn distance(&self, progress: &Progress, nearest: Distance) -> Distance {
        if progress.standing == Standing::Saved { 0 } else { 50 + nearest.min(3 * self.journey) }
    }

    /// Any living lemming has better prospects than a dead one, however near the exit that came.
    fn prospect(&self, progress: &Progress, distance: Distance) -> u32 {
        match progress.standing {
            Standing::Saved => 0,
            Standing::Lost => self.journey * 3 / 2 + distance / 4,
            Standing::Blocking => self.journey * 5 / 4,
            Standing::Waiting => self.journey,
            Standing::Roaming | Standing::Working => self.journey / 4 + distance * 3 / 4,
        }
    }

    /// Of the best-placed lemmings, as many as are needed. With a team, only its followers count.
    fn mean_prospect(&self, rollout: &Rollout, setting: &Setting) -> u32 {
        let (shortcuts, needed) = (Shortcuts::of(&rollout.works, &setting.distances), setting.cast.needed);
        let prospect = |(member, progress): (&Member, &Progress)| {
            let distance = self.distance(progress, shortcuts.shorten(progress.nearest));
            match setting.cast.is_crowd() {
                true => Some((self.prospect(progress, distance), member.weight)),
                false => (!member.acts).then_some((distance, member.weight)),
            }
        };
        let mut prospects: Vec<_> = rollout.counted(setting).filter_map(prospect).collect();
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
        let taboos = rollout.done.steps.iter().filter(|step| self.taboo.contains(&step.idea(&setting.profile)));
        let steps = used.iter().map(scarcity).sum::<u32>() + STEP_COST * used.total();
        steps + delay / self.style.leisure + self.journey * taboos.count() as u32
    }
}

pub fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
