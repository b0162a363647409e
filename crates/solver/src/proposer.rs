//! A change to a plan, and what every kind of change is made from.

use fastrand::Rng;
use lemmus_engine::{Frame, Skill};

use crate::config::StageConfig;
use crate::picker::{SkillPicker, Tries, appeal};
use crate::plan::{Plan, PlanStep, Who};
use crate::skills::Role;
use crate::survey::Survey;

pub struct Proposal {
    pub plan: Plan,
    /// The first frame that it can affect.
    pub frame: Frame,
    /// The member that it is chiefly about.
    pub subject: usize,
    /// Whether it is pointless unless a step is taken in that frame.
    pub needs_a_step: bool,
}

impl Proposal {
    pub fn new(plan: Plan, frame: Frame, subject: usize) -> Self {
        Self { plan, frame, subject, needs_a_step: false }
    }
}

/// A plan's survey, with all else that goes into proposing a change to it.
pub struct Proposer<'a> {
    pub config: &'a StageConfig,
    pub survey: &'a Survey,
    /// The skills to choose from, each with its weight.
    pub choices: Vec<(Skill, u32)>,
    tries: &'a mut Tries,
    pub rng: &'a mut Rng,
}

impl<'a> Proposer<'a> {
    pub fn new(config: &'a StageConfig, survey: &'a Survey, tries: &'a mut Tries, rng: &'a mut Rng) -> Self {
        let is_alone = config.group.members.iter().filter(|member| member.is_assignable).nth(1).is_none();
        let weight = |skill| match config.skills.role(skill) {
            // There is none left, but using it earlier takes it from a later step.
            _ if config.allowance.left(skill, &survey.end.used) == 0 => 1,
            Role::Blocking if survey.end.loses_too_many(config) => 20,
            role if is_alone && role.stops_the_lemming() => 0,
            role => appeal(role),
        };
        let in_stock = config.start.panel().skills().iter().filter(|&&skill| config.allowance.stock(skill) > 0);
        Self { config, survey, choices: in_stock.map(|&skill| (skill, weight(skill))).collect(), tries, rng }
    }

    pub fn picker(&mut self) -> SkillPicker<'_> {
        let config = self.config;
        SkillPicker {
            skills: &config.skills,
            stride: config.profile.stride,
            choices: &self.choices,
            distances: config.prefers_nearer.then_some(&config.assignable_distances),
            others_distances: config.credits_passages.then_some(&config.distances),
            tries: self.tries,
            rng: self.rng,
        }
    }

    pub fn plan(&self) -> Plan {
        self.survey.end.plan(self.config)
    }

    /// A step that was taken and may be changed, with its index and its member.
    pub fn any_step(&mut self) -> Option<(usize, PlanStep, usize)> {
        let steps = self.plan().steps;
        let index = self.rng.choice(0..steps.partition_point(|step| step.frame < self.survey.end.game.frame()))?;
        let subject = match steps[index].who {
            Who::Only(id) => self.config.group.place_of(id)?,
            Who::Anyone | Who::Everyone { .. } => 0,
        };
        let is_open = !matches!(steps[index].who, Who::Only(_)) || self.config.group.members[subject].is_assignable;
        is_open.then_some((index, steps[index], subject))
    }
}
