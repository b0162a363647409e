//! Ideas for changing a plan.

use fastrand::Rng;
use lemmus_engine::{ActionKind, Frame, Skill};
use rustc_hash::FxHashMap;

use crate::plan::{Cue, Plan, Step, Who, is_ability, is_bomb};
use crate::progress::Standing;
use crate::rollout::Setting;
use crate::score::hash;
use crate::survey::{Landmark, Survey, Trail};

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
            Who::Anyone | Who::Everyone => 0,
        };
        Some((index, steps[index], subject))
    }

    /// A number up to `most`, with each order of magnitude equally likely.
    fn any_size(&mut self, most: u32) -> u32 {
        let bits = self.rng.u32(0..=most.max(1).ilog2() + 1);
        self.rng.u32(0..(1 << bits).min(most + 1))
    }

    fn nudge(&mut self) -> Option<Change> {
        let (index, step, subject) = self.any_step().filter(|(_, step, _)| step.who != Who::Everyone)?;
        let (mut plan, shift) = (self.plan(), 1 + self.any_size(40));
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
            0 => start + self.any_size(200),
            1 => self.any_step()?.1.frame,
            _ => self.rng.u32(start..=self.survey.end.game.frame()),
        };
        let rate = match self.rng.u32(..5) {
            0 => range.least,
            1 => self.rng.u8(range.least..=range.most),
            _ => range.most,
        };
        let mut plan = self.plan();
        plan.rates.retain(|&(earlier, _)| earlier < frame);
        plan.rates.push((frame, rate));
        Some(Change { plan, frame, subject: 0 })
    }

    /// Has everyone do what one lemming did.
    fn spread(&mut self) -> Option<Change> {
        let (_, chosen, subject) = self.any_step()?;
        let mut plan = self.plan();
        let takes_all = self.rng.bool();
        let mut frame = None;
        for step in plan.steps.iter_mut().filter(|step| **step == chosen || takes_all && step.who == chosen.who) {
            if self.setting.suits_everyone(step) {
                step.who = Who::Everyone;
                frame.get_or_insert(step.frame);
            }
        }
        Some(Change { plan, frame: frame?, subject })
    }

    /// Leaves a worker's later steps to whoever gets there first.
    fn hand_over(&mut self) -> Option<Change> {
        let (index, step, subject) = self.any_step()?;
        let mut plan = self.plan();
        let frame = step.frame.saturating_sub(self.any_size(400)).max(self.setting.start.frame());
        open_to_anyone(&mut plan, index, step.who, frame);
        Some(Change { plan, frame, subject })
    }

    fn add_skill(&mut self) -> Option<Change> {
        let survey = self.survey;
        let is_doomed = survey.end.is_doomed(self.setting);
        let urgency = |trail: &Trail| match survey.end.progress[trail.member].standing {
            Standing::Lost if is_doomed => 3,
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
        let for_everyone = Step { who: Who::Everyone, cue, ..step };
        if self.setting.suits_everyone(&for_everyone) && self.rng.u32(..if is_ability(skill) { 2 } else { 12 }) == 0 {
            plan.add(for_everyone);
        } else {
            plan.add(step);
            self.follow_up(&mut plan, step);
        }
        Some(Change { plan, frame, subject: trail.member })
    }

    /// Sometimes adds what a step needs before it shows any gain.
    fn follow_up(&mut self, plan: &mut Plan, step: Step) {
        if self.rng.u32(..4) > 0 {
            return;
        }
        if matches!(step.skill, Skill::Builder | Skill::Platformer) && self.rng.bool() {
            for more in 1..=1 + self.any_size(4) {
                plan.add(Step { frame: step.frame + more, cue: Cue::Pausing, ..step });
            }
        } else if let Some(skill) = self.any_skill() {
            plan.add(Step { frame: step.frame + 1 + self.any_size(200), skill, ..step });
        }
    }

    fn any_skill(&mut self) -> Option<Skill> {
        let skills = self.setting.profile.skills.iter().copied();
        let in_stock = skills.filter(|&skill| self.setting.allowance.stock(skill) > 0);
        let is_alone = self.setting.cast.members.iter().filter(|member| member.acts).nth(1).is_none();
        let appeal = |skill| match self.setting.allowance.left(skill, &self.survey.end.used) {
            // Using it earlier takes it from a later step.
            0 => 1,
            _ if is_ability(skill) => 3,
            _ if skill == Skill::Blocker && self.survey.end.is_doomed(self.setting) => 20,
            _ if matches!(skill, Skill::Builder | Skill::Platformer) => 14,
            _ if is_alone && (is_bomb(skill) || skill == Skill::Blocker) => 0,
            _ => 7,
        };
        weighted(self.rng, in_stock.map(|skill| (skill, appeal(skill))))
    }

    /// The best of a few random ideas: the one that promises most and has been tried least.
    fn best_idea(&mut self, trail: &Trail) -> Option<(Skill, usize)> {
        let since_last_step = self.survey.end.done.last_frame_of(trail.id).map_or(0, |frame| trail.index_of(frame + 1));
        let from = if self.rng.u32(..5) == 0 { 0 } else { since_last_step };
        let keeps_skill = self.rng.bool();
        let mut skill = self.any_skill()?;
        let mut best: Option<(u32, u64, Skill, usize)> = None;
        for _ in 0..1 + self.any_size(12) {
            if !keeps_skill {
                skill = self.any_skill()?;
            }
            let Some(index) = self.any_moment(trail, from, skill) else { continue };
            let moment = trail.moments[index];
            let cell = 4 * self.setting.profile.stride;
            let place = hash((moment.position.x / cell, moment.position.y / cell, moment.direction, skill));
            let cost = self.promise(trail, index, skill) + 8 * self.tries.get(&place).unwrap_or(&0);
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

    /// How far from the exit the skill would leave the lemming.
    fn promise(&self, trail: &Trail, index: usize, skill: Skill) -> u32 {
        let moment = trail.moments[index];
        let Some(&(_, reach)) = self.setting.profile.reach.iter().find(|&&(listed, _)| listed == skill) else {
            return moment.distance;
        };
        let strokes = (12 * self.setting.profile.stride / reach.x.abs().max(reach.y.abs()).max(1)).max(1);
        let end = moment.position.offset(strokes * reach.x * moment.direction.sign(), strokes * reach.y);
        self.setting.distances.from(end, moment.direction).min(moment.distance + 100)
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
                    index + self.any_size(12) as usize
                } else {
                    index.checked_sub(self.any_size(lead) as usize)?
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

impl Setting {
    pub fn suits_everyone(&self, step: &Step) -> bool {
        let is_quick = matches!(step.skill, Skill::Jumper | Skill::Walker) && matches!(step.cue, Cue::Passing(..));
        (is_ability(step.skill) || is_quick)
            && self.cast.needed > 1
            && self.allowance.stock(step.skill) >= self.enough_for_all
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

fn weighted<T>(rng: &mut Rng, choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
    let mut ticket = rng.choice(0..choices.clone().map(|(_, weight)| weight).sum::<u32>())?;
    for (choice, weight) in choices {
        match ticket.checked_sub(weight) {
            Some(rest) => ticket = rest,
            None => return Some(choice),
        }
    }
    None
}
