//! Proposals that change the steps which a plan has, or its release rate.

use lemmus_engine::Frame;

use crate::chance::any_size;
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::proposer::{Proposal, Proposer};

/// Gives a skill a little sooner or later.
pub fn nudge(proposer: &mut Proposer) -> Option<Proposal> {
    let (index, step, subject) = proposer.any_step().filter(|(_, step, _)| !step.who.is_everyone())?;
    let (mut plan, shift) = (proposer.plan(), 1 + any_size(proposer.rng, 40));
    plan.steps.remove(index);
    let frame = if proposer.rng.bool() { step.frame + shift } else { step.frame.checked_sub(shift)? };
    let earliest = frame.min(step.frame);
    allow_sooner(&mut plan, index, step.who, frame, 2 * shift);
    plan.steps.insert(index, PlanStep { frame, cue: Cue::AtOnce, ..step });
    plan.steps.sort_by_key(|step| step.frame);
    (earliest >= proposer.config.start.frame()).then_some(Proposal::new(plan, earliest, subject))
}

pub fn remove(proposer: &mut Proposer) -> Option<Proposal> {
    let (index, step, subject) = proposer.any_step()?;
    let mut plan = proposer.plan();
    plan.steps.remove(index);
    allow_sooner(&mut plan, index, step.who, step.frame, 300);
    plan.steps.sort_by_key(|step| step.frame);
    Some(Proposal::new(plan, step.frame, subject))
}

pub fn change_rate(proposer: &mut Proposer) -> Option<Proposal> {
    let range = proposer.config.start.status().release_rate.filter(|rate| rate.least < rate.most)?;
    let start = proposer.config.start.frame();
    let frame = match proposer.rng.u32(..3) {
        0 => start + any_size(proposer.rng, 200),
        1 => proposer.rng.choice(&proposer.survey.end.done.steps)?.frame,
        _ => proposer.rng.u32(start..=proposer.survey.end.game.frame()),
    };
    let rate = match proposer.rng.u32(..5) {
        0 => range.least,
        1 => proposer.rng.u8(range.least..=range.most),
        _ => range.most,
    };
    Some(Proposal::new(proposer.plan().with_rate_from(frame, rate), frame, 0))
}

/// Sets off the nuke, whose craters may open a way, or takes it back.
pub fn nuke(proposer: &mut Proposer) -> Option<Proposal> {
    let mut plan = proposer.plan();
    let first = plan.steps.last().map_or(proposer.config.start.frame(), |step| step.frame + 1);
    let frame = match plan.nuke.take() {
        Some(frame) => frame,
        None => *plan.nuke.insert(proposer.rng.choice(first..proposer.survey.end.game.frame())?),
    };
    Some(Proposal::new(plan, frame, 0))
}

/// Has everyone do what one lemming did.
pub fn give_to_everyone(proposer: &mut Proposer) -> Option<Proposal> {
    let (_, chosen, subject) = proposer.any_step()?;
    let mut plan = proposer.plan();
    let takes_all = proposer.rng.bool();
    let mut frame = None;
    for step in plan.steps.iter_mut().filter(|step| **step == chosen || takes_all && step.who == chosen.who) {
        if proposer.config.suits_everyone(step) {
            step.who = Who::Everyone { spacing: 0 };
            frame.get_or_insert(step.frame);
        }
    }
    Some(Proposal::new(plan, frame?, subject))
}

/// Leaves a worker's later steps to whoever gets there first.
pub fn hand_over(proposer: &mut Proposer) -> Option<Proposal> {
    let (index, step, subject) = proposer.any_step()?;
    let mut plan = proposer.plan();
    let frame = step.frame.saturating_sub(any_size(proposer.rng, 400)).max(proposer.config.start.frame());
    plan.open_to_anyone(index, step.who, frame);
    Some(Proposal::new(plan, frame, subject))
}

/// Lets a worker's steps from `index` on come sooner, since it may now reach their places sooner.
fn allow_sooner(plan: &mut Plan, index: usize, who: Who, earliest: Frame, by: Frame) {
    for step in plan.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
        step.frame = step.frame.saturating_sub(by).max(earliest);
    }
}
