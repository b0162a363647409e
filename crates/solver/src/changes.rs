//! The ways of changing a plan.

use fastrand::Rng;
use lemmus_engine::{Frame, Skill};
use rustc_hash::FxHashMap;

use crate::chance::{any_size, weighted};
use crate::plan::{Cue, Plan, Step, Who, is_ability, is_bomb, is_quick};
use crate::progress::Standing;
use crate::setting::Setting;
use crate::survey::{Survey, Trail};

pub struct Change {
    pub plan: Plan,
    /// The first frame that it can affect.
    pub frame: Frame,
    /// The member that it is chiefly about.
    pub subject: usize,
}

/// How often each skill has been tried at each place.
pub type Tries = FxHashMap<u64, u32>;

pub struct Proposer<'a> {
    pub setting: &'a Setting,
    pub survey: &'a Survey,
    pub tries: &'a mut Tries,
    pub rng: &'a mut Rng,
}

impl Proposer<'_> {
    pub fn propose(&mut self) -> Option<Change> {
        let is_crowd = self.setting.cast.needed > 1;
        match self.rng.u32(..100) {
            0..6 => self.nudge(),
            6..9 => self.remove(),
            9..12 if self.setting.cast.is_crowd() => self.change_rate(),
            12..15 if is_crowd => self.spread(),
            15..18 if self.setting.cast.members.len() > 1 => self.hand_over(),
            18..21 if self.setting.cast.members.len() > 1 => self.send_companion().or_else(|| self.add_skill()),
            _ => self.add_skill(),
        }
    }

    fn plan(&self) -> Plan {
        self.survey.end.plan(self.setting)
    }

    fn any_step(&mut self) -> Option<(usize, Step, usize)> {
        let steps = self.plan().steps;
        let index = self.rng.choice(0..steps.partition_point(|step| step.frame < self.survey.end.game.frame()))?;
        let subject = match steps[index].who {
            Who::Only(id) => self.setting.cast.place_of(id)?,
            Who::Anyone | Who::Everyone { .. } => 0,
        };
        let is_open = !matches!(steps[index].who, Who::Only(_)) || self.setting.cast.members[subject].acts;
        is_open.then_some((index, steps[index], subject))
    }

    fn nudge(&mut self) -> Option<Change> {
        let (index, step, subject) = self.any_step().filter(|(_, step, _)| !step.who.is_everyone())?;
        let (mut plan, shift) = (self.plan(), 1 + any_size(self.rng, 40));
        plan.steps.remove(index);
        let frame = if self.rng.bool() { step.frame + shift } else { step.frame.checked_sub(shift)? };
        let earliest = frame.min(step.frame);
        hasten(&mut plan, index, step.who, frame, 2 * shift);
        plan.steps.insert(index, Step { frame, cue: Cue::AtOnce, ..step });
        plan.steps.sort_by_key(|step| step.frame);
        (earliest >= self.setting.start.frame()).then_some(Change { plan, frame: earliest, subject })
    }

    fn remove(&mut self) -> Option<Change> {
        let (index, step, subject) = self.any_step()?;
        let mut plan = self.plan();
        plan.steps.remove(index);
        hasten(&mut plan, index, step.who, step.frame, 300);
        plan.steps.sort_by_key(|step| step.frame);
        Some(Change { plan, frame: step.frame, subject })
    }

    fn change_rate(&mut self) -> Option<Change> {
        let range = self.setting.start.status().release_rate.filter(|rate| rate.least < rate.most)?;
        let start = self.setting.start.frame();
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
        Some(Change { plan: self.plan().with_rate_from(frame, rate), frame, subject: 0 })
    }

    /// Has everyone do what one lemming did.
    fn spread(&mut self) -> Option<Change> {
        let (_, chosen, subject) = self.any_step()?;
        let mut plan = self.plan();
        let takes_all = self.rng.bool();
        let mut frame = None;
        for step in plan.steps.iter_mut().filter(|step| **step == chosen || takes_all && step.who == chosen.who) {
            if self.setting.suits_everyone(step) {
                step.who = Who::Everyone { spacing: 0 };
                frame.get_or_insert(step.frame);
            }
        }
        Some(Change { plan, frame: frame?, subject })
    }

    /// Leaves a worker's later steps to whoever gets there first.
    fn hand_over(&mut self) -> Option<Change> {
        let (index, step, subject) = self.any_step()?;
        let mut plan = self.plan();
        let frame = step.frame.saturating_sub(any_size(self.rng, 400)).max(self.setting.start.frame());
        open_to_anyone(&mut plan, index, step.who, frame);
        Some(Change { plan, frame, subject })
    }

    /// Has a second lemming go the way of one who climbs, floats or jumps, so that it can help there.
    fn send_companion(&mut self) -> Option<Change> {
        let (_, chosen, _) = self.any_step().filter(|(_, step, _)| is_quick(step.skill) && !step.who.is_everyone())?;
        let trail = self.rng.choice(&self.survey.trails).filter(|trail| Who::Only(trail.id) != chosen.who)?;
        let mut plan = self.plan();
        let leaders: Vec<_> =
            plan.steps.iter().copied().filter(|step| step.who == chosen.who && is_quick(step.skill)).collect();
        let frame = trail.first_frame.max(self.setting.start.frame());
        for step in leaders {
            let is_early = is_ability(step.skill) || step.frame < frame;
            plan.add(Step { who: Who::Only(trail.id), frame: if is_early { frame } else { step.frame }, ..step });
        }
        Some(Change { plan, frame, subject: trail.member })
    }

    fn add_skill(&mut self) -> Option<Change> {
        let survey = self.survey;
        let is_doomed = survey.end.loses_too_many(self.setting);
        let urgency = |trail: &Trail| match survey.end.progress[trail.member].standing {
            Standing::Lost | Standing::Blocking if is_doomed => 3,
            _ => 1,
        };
        let trail = weighted(self.rng, survey.trails.iter().map(|trail| (trail, urgency(trail))))?;
        let is_spectator = self.setting.cast.members[trail.member].weight == 0;
        if is_spectator && survey.end.progress[trail.member].standing != Standing::Blocking {
            return None;
        }
        let (skill, index) = self.best_idea(trail)?;
        let (frame, who) = (trail.first_frame + index as Frame, Who::Only(trail.id));

        let mut plan = self.plan();
        let later = plan.steps.partition_point(|step| step.frame < frame);
        if !is_ability(skill) && self.rng.bool() {
            plan.steps.retain(|step| step.frame < frame || step.who != who);
        } else if skill == Skill::Blocker || is_bomb(skill) {
            open_to_anyone(&mut plan, later, who, frame);
        }
        let step = Step { frame, who, skill, cue: Cue::AtOnce };
        let moment = trail.moments[index];
        let cue = if is_ability(skill) { Cue::AtOnce } else { Cue::Passing(moment.position, moment.direction) };
        // A job changes the ground, so each lemming needs its own place for it.
        let spacing = if is_quick(skill) { 0 } else { self.rng.u8(1..=8) * self.setting.profile.stride as u8 };
        let for_everyone = Step { who: Who::Everyone { spacing }, cue, ..step };
        if self.setting.suits_everyone(&for_everyone) && self.rng.u32(..if is_ability(skill) { 2 } else { 8 }) == 0 {
            plan.add(for_everyone);
        } else {
            plan.add(step);
            self.follow_up(&mut plan, step);
        }
        Some(Change { plan, frame, subject: trail.member })
    }

    /// Sometimes adds what a step needs before it shows any gain.
    fn follow_up(&mut self, plan: &mut Plan, step: Step) {
        if step.skill == Skill::Blocker && self.rng.bool() {
            let frees =
                |&skill: &Skill| (is_bomb(skill) || skill == Skill::Walker) && self.setting.allowance.stock(skill) > 0;
            let frame = plan.steps.last().map_or(0, |last| last.frame) + 1 + self.rng.u32(..250);
            if let Some(skill) = Skill::ALL.into_iter().find(frees) {
                plan.add(Step { frame, skill, ..step });
            }
        }
        if self.rng.u32(..4) > 0 {
            return;
        }
        if matches!(step.skill, Skill::Builder | Skill::Platformer) && self.rng.bool() {
            for more in 1..=1 + any_size(self.rng, 4) {
                plan.add(Step { frame: step.frame + more, cue: Cue::Pausing, ..step });
            }
        } else if let Some(skill) = self.any_skill() {
            plan.add(Step { frame: step.frame + 1 + any_size(self.rng, 200), skill, ..step });
        }
    }
}

/// Lets a worker's steps from `index` on come sooner, since it may now reach their places sooner.
fn hasten(plan: &mut Plan, index: usize, who: Who, earliest: Frame, by: Frame) {
    for step in plan.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
        step.frame = step.frame.saturating_sub(by).max(earliest);
    }
}

fn open_to_anyone(plan: &mut Plan, index: usize, who: Who, frame: Frame) {
    for step in plan.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
        *step = Step { who: Who::Anyone, frame, ..*step };
    }
    plan.steps.sort_by_key(|step| step.frame);
}
