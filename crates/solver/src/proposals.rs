//! The ways of changing a plan.

use fastrand::Rng;
use lemmus_engine::{Category, Frame};

use crate::chance::{any_size, weighted};
use crate::config::StageConfig;
use crate::picker::{SkillPicker, Tries};
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::progress::MemberState;
use crate::skills::Role;
use crate::survey::{Survey, Track};

pub struct Proposal {
    pub plan: Plan,
    /// The first frame that it can affect.
    pub frame: Frame,
    /// The member that it is chiefly about.
    pub subject: usize,
}

pub struct Proposer<'a> {
    pub config: &'a StageConfig,
    pub survey: &'a Survey,
    pub tries: &'a mut Tries,
    pub rng: &'a mut Rng,
}

impl Proposer<'_> {
    pub fn propose(&mut self) -> Option<Proposal> {
        let is_crowd = self.config.group.needed > 1;
        match (self.config.polishes, self.rng.u32(..10)) {
            (Some(Category::Time), 0..2) => return self.change_rate().or_else(|| self.hand_over()),
            (Some(Category::Time), 2) => return self.hand_over(),
            (Some(Category::Time), 3..6) | (Some(_), 0..3) => return self.nudge(),
            (Some(Category::Skills), 3..5) => return self.remove(),
            _ => {}
        }
        match self.rng.u32(..100) {
            0..6 => self.nudge(),
            6..9 => self.remove(),
            9..12 if self.config.group.is_crowd() => self.change_rate(),
            12..15 if is_crowd => self.give_to_everyone(),
            15..18 if self.config.group.members.len() > 1 => self.hand_over(),
            18..21 if self.config.group.members.len() > 1 => self.send_companion().or_else(|| self.add_skill()),
            _ => self.add_skill(),
        }
    }

    fn picker(&mut self) -> SkillPicker<'_> {
        SkillPicker { config: self.config, survey: self.survey, tries: self.tries, rng: self.rng }
    }

    fn plan(&self) -> Plan {
        self.survey.end.plan(self.config)
    }

    fn any_step(&mut self) -> Option<(usize, PlanStep, usize)> {
        let steps = self.plan().steps;
        let index = self.rng.choice(0..steps.partition_point(|step| step.frame < self.survey.end.game.frame()))?;
        let subject = match steps[index].who {
            Who::Only(id) => self.config.group.place_of(id)?,
            Who::Anyone | Who::Everyone { .. } => 0,
        };
        let is_open = !matches!(steps[index].who, Who::Only(_)) || self.config.group.members[subject].is_assignable;
        is_open.then_some((index, steps[index], subject))
    }

    fn nudge(&mut self) -> Option<Proposal> {
        let (index, step, subject) = self.any_step().filter(|(_, step, _)| !step.who.is_everyone())?;
        let (mut plan, shift) = (self.plan(), 1 + any_size(self.rng, 40));
        plan.steps.remove(index);
        let frame = if self.rng.bool() { step.frame + shift } else { step.frame.checked_sub(shift)? };
        let earliest = frame.min(step.frame);
        allow_sooner(&mut plan, index, step.who, frame, 2 * shift);
        plan.steps.insert(index, PlanStep { frame, cue: Cue::AtOnce, ..step });
        plan.steps.sort_by_key(|step| step.frame);
        (earliest >= self.config.start.frame()).then_some(Proposal { plan, frame: earliest, subject })
    }

    fn remove(&mut self) -> Option<Proposal> {
        let (index, step, subject) = self.any_step()?;
        let mut plan = self.plan();
        plan.steps.remove(index);
        allow_sooner(&mut plan, index, step.who, step.frame, 300);
        plan.steps.sort_by_key(|step| step.frame);
        Some(Proposal { plan, frame: step.frame, subject })
    }

    fn change_rate(&mut self) -> Option<Proposal> {
        let range = self.config.start.status().release_rate.filter(|rate| rate.least < rate.most)?;
        let start = self.config.start.frame();
        let frame = match self.rng.u32(..3) {
            0 => start + any_size(self.rng, 200),
            1 => self.rng.choice(&self.survey.end.done.steps)?.frame,
            _ => self.rng.u32(start..=self.survey.end.game.frame()),
        };
        let rate = match self.rng.u32(..5) {
            0 => range.least,
            1 => self.rng.u8(range.least..=range.most),
            _ => range.most,
        };
        Some(Proposal { plan: self.plan().with_rate_from(frame, rate), frame, subject: 0 })
    }

    /// Has everyone do what one lemming did.
    fn give_to_everyone(&mut self) -> Option<Proposal> {
        let (_, chosen, subject) = self.any_step()?;
        let mut plan = self.plan();
        let takes_all = self.rng.bool();
        let mut frame = None;
        for step in plan.steps.iter_mut().filter(|step| **step == chosen || takes_all && step.who == chosen.who) {
            if self.config.suits_everyone(step) {
                step.who = Who::Everyone { spacing: 0 };
                frame.get_or_insert(step.frame);
            }
        }
        Some(Proposal { plan, frame: frame?, subject })
    }

    /// Leaves a worker's later steps to whoever gets there first.
    fn hand_over(&mut self) -> Option<Proposal> {
        let (index, step, subject) = self.any_step()?;
        let mut plan = self.plan();
        let frame = step.frame.saturating_sub(any_size(self.rng, 400)).max(self.config.start.frame());
        open_to_anyone(&mut plan, index, step.who, frame);
        Some(Proposal { plan, frame, subject })
    }

    /// Has a second lemming go the way of one who climbs, floats or jumps, so that it can help there.
    fn send_companion(&mut self) -> Option<Proposal> {
        let skills = &self.config.skills;
        let (_, chosen, _) =
            self.any_step().filter(|(_, step, _)| skills.role(step.skill).is_quick() && !step.who.is_everyone())?;
        let track = self.rng.choice(&self.survey.tracks).filter(|track| Who::Only(track.id) != chosen.who)?;
        let mut plan = self.plan();
        let leaders: Vec<_> = plan
            .steps
            .iter()
            .copied()
            .filter(|step| step.who == chosen.who && skills.role(step.skill).is_quick())
            .collect();
        let frame = track.first_frame.max(self.config.start.frame());
        for step in leaders {
            let is_early = skills.role(step.skill).is_ability() || step.frame < frame;
            plan.add(PlanStep { who: Who::Only(track.id), frame: if is_early { frame } else { step.frame }, ..step });
        }
        Some(Proposal { plan, frame, subject: track.member })
    }

    fn add_skill(&mut self) -> Option<Proposal> {
        let survey = self.survey;
        let loses_too_many = survey.end.loses_too_many(self.config);
        let urgency = |track: &Track| match survey.end.progress[track.member].state {
            MemberState::Lost | MemberState::Blocking if loses_too_many => 3,
            _ => 1,
        };
        let track = weighted(self.rng, survey.tracks.iter().map(|track| (track, urgency(track))))?;
        let is_spectator = self.config.group.members[track.member].weight == 0;
        if is_spectator && survey.end.progress[track.member].state != MemberState::Blocking {
            return None;
        }
        let (skill, index) = self.picker().skill_and_moment(track)?;
        let role = self.config.skills.role(skill);
        let (frame, who) = (track.first_frame + index as Frame, Who::Only(track.id));

        let mut plan = self.plan();
        let later = plan.steps.partition_point(|step| step.frame < frame);
        if !role.is_ability() && self.rng.bool() {
            plan.steps.retain(|step| step.frame < frame || step.who != who);
        } else if role.stops_the_lemming() {
            open_to_anyone(&mut plan, later, who, frame);
        }
        let step = PlanStep { frame, who, skill, cue: Cue::AtOnce };
        let moment = track.moments[index];
        let cue = if role.is_ability() { Cue::AtOnce } else { Cue::Passing(moment.position, moment.direction) };
        // A job changes the ground, so each lemming needs its own place for it.
        let spacing = if role.is_quick() { 0 } else { self.rng.u8(1..=8) * self.config.profile.stride as u8 };
        let for_everyone = PlanStep { who: Who::Everyone { spacing }, cue, ..step };
        if self.config.suits_everyone(&for_everyone) && self.rng.u32(..if role.is_ability() { 2 } else { 8 }) == 0 {
            plan.add(for_everyone);
        } else {
            plan.add(step);
            self.follow_up(&mut plan, step);
        }
        Some(Proposal { plan, frame, subject: track.member })
    }

    /// Sometimes adds a second step, since some gain nothing alone: a blocker must be freed, a bridge made longer.
    fn follow_up(&mut self, plan: &mut Plan, step: PlanStep) {
        let StageConfig { start, skills, allowance, .. } = self.config;
        if skills.role(step.skill) == Role::Blocking && self.rng.bool() {
            let frees = |&&skill: &&_| skills.role(skill).ends_blocking() && allowance.stock(skill) > 0;
            let frame = plan.steps.last().map_or(0, |last| last.frame) + 1 + self.rng.u32(..250);
            if let Some(&skill) = start.panel().skills().iter().find(frees) {
                plan.add(PlanStep { frame, skill, ..step });
            }
        }
        if self.rng.u32(..4) > 0 {
            return;
        }
        if skills.role(step.skill).is_bridge() && self.rng.bool() {
            for more in 1..=1 + any_size(self.rng, 4) {
                plan.add(PlanStep { frame: step.frame + more, cue: Cue::Pausing, ..step });
            }
        } else if let Some(skill) = self.picker().any_skill() {
            plan.add(PlanStep { frame: step.frame + 1 + any_size(self.rng, 200), skill, ..step });
        }
    }
}

/// Lets a worker's steps from `index` on come sooner, since it may now reach their places sooner.
fn allow_sooner(plan: &mut Plan, index: usize, who: Who, earliest: Frame, by: Frame) {
    for step in plan.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
        step.frame = step.frame.saturating_sub(by).max(earliest);
    }
}

fn open_to_anyone(plan: &mut Plan, index: usize, who: Who, frame: Frame) {
    for step in plan.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
        *step = PlanStep { who: Who::Anyone, frame, ..*step };
    }
    plan.steps.sort_by_key(|step| step.frame);
}
