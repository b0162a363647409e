//! The part of a plan that a rollout has yet to carry out.

use lemmus_engine::{ActionKind, Frame, Lemming, Point, Profile};

use crate::group::Group;
use crate::plan::{Cue, Plan, PlanStep, Who};

/// A step, or one member's share of a step for everyone, that has yet to be taken.
#[derive(Clone, Copy)]
pub struct PendingStep {
    pub step: PlanStep,
    /// `None` for anyone.
    pub member: Option<usize>,
    /// The frame in which it is next tried.
    due: Frame,
}

#[derive(Clone, Default)]
pub struct Schedule {
    steps: Vec<PendingStep>,
    /// The latest first.
    rates: Vec<(Frame, u8)>,
    nuke: Option<Frame>,
    /// Nothing is due before this frame.
    pub next_due: Frame,
}

impl Schedule {
    /// Takes up another plan from this frame on.
    pub fn switch_to(&mut self, plan: &Plan, now: Frame, group: &Group) {
        self.next_due = now;
        self.steps.retain(|pending| pending.step.frame < now);
        for &step in plan.steps.iter().filter(|step| step.frame >= now) {
            let pending = |member| PendingStep { step, member, due: step.frame };
            match step.who {
                Who::Only(id) => self.steps.extend(group.place_of(id).map(Some).map(pending)),
                Who::Anyone => self.steps.push(pending(None)),
                Who::Everyone { .. } => self.steps.extend((0..group.members.len()).map(Some).map(pending)),
            }
        }
        self.rates = plan.rates.iter().rev().copied().filter(|&(frame, _)| frame >= now).collect();
        self.nuke = plan.nuke.filter(|&frame| frame >= now);
    }

    pub fn has_steps_from(&self, frame: Frame) -> bool {
        self.nuke.is_some() || self.steps.iter().any(|pending| pending.step.frame >= frame)
    }

    pub fn append_to(&self, plan: &mut Plan) {
        for pending in &self.steps {
            if !pending.step.who.is_everyone() || !plan.steps.contains(&pending.step) {
                plan.add(pending.step);
            }
        }
        plan.rates.extend(self.rates.iter().rev());
        plan.nuke = plan.nuke.or(self.nuke);
    }

    pub fn pop_due_rate(&mut self, now: Frame) -> Option<u8> {
        self.rates.pop_if(|&mut (frame, _)| frame <= now).map(|(_, rate)| rate)
    }

    pub fn pop_due_nuke(&mut self, now: Frame) -> bool {
        self.nuke.take_if(|&mut frame| frame <= now).is_some()
    }

    /// `try_step` returns how many frames to wait before trying again, or `None` if the step is done with.
    pub fn try_due_steps(&mut self, now: Frame, mut try_step: impl FnMut(PendingStep) -> Option<Frame>) {
        self.next_due = self.rates.last().map_or(Frame::MAX, |&(frame, _)| frame).min(self.nuke.unwrap_or(Frame::MAX));
        let mut index = 0;
        while let Some(&pending) = self.steps.get(index) {
            if pending.due <= now {
                // Each lemming takes its own steps in order, and so does "anyone".
                let who = pending.step.who;
                if !who.is_everyone() && self.steps[..index].iter().any(|earlier| earlier.step.who == who) {
                    index += 1;
                    continue;
                }
                let Some(wait) = try_step(pending) else {
                    self.steps.remove(index);
                    continue;
                };
                self.steps[index].due = now + wait;
            }
            self.next_due = self.next_due.min(self.steps[index].due);
            index += 1;
        }
    }
}

/// A bound on how soon the lemming can meet the cue; 0 if it does now.
pub fn frames_until(cue: Cue, lemming: &Lemming, since_last_step: Frame, profile: &Profile) -> Frame {
    let (at, kind) = (lemming.position, lemming.action.kind);
    let approach = |place: Point| ((place.x - at.x).abs() / (3 * profile.stride)).clamp(1, 24) as Frame;
    match cue {
        Cue::AtOnce => 0,
        Cue::After(frames) => frames.saturating_sub(since_last_step),
        Cue::Pausing(_) if kind == ActionKind::Pausing => 0,
        Cue::Pausing(_) => 4,
        Cue::At(place) if at == place => 0,
        Cue::Passing(place, direction)
            if (at.x, lemming.direction, kind) == (place.x, direction, ActionKind::Walking)
                && (at.y - place.y).abs() <= profile.body_height =>
        {
            0
        }
        Cue::At(place) | Cue::Passing(place, _) => approach(place),
    }
}
