//! Proposals that add steps to a plan.

use lemmus_engine::{ActionKind, Frame, Point, Skill};

use crate::chance::{any_size, weighted};
use crate::config::StageConfig;
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::progress::MemberState;
use crate::proposer::{Proposal, Proposer};
use crate::releases::{add_release, any_stopper};
use crate::skills::Role;
use crate::track::Track;

pub fn add_skill(proposer: &mut Proposer) -> Option<Proposal> {
    let survey = proposer.survey;
    let loses_too_many = survey.end.loses_too_many(proposer.config);
    let urgency = |track: &Track| match survey.end.progress[track.member].state {
        MemberState::Lost | MemberState::Blocking if loses_too_many => 5,
        MemberState::Saved => 1,
        _ => 2,
    };
    let track = weighted(proposer.rng, survey.tracks.iter().map(|track| (track, urgency(track))))?;
    let is_spectator = proposer.config.group.members[track.member].weight == 0;
    if is_spectator && survey.end.progress[track.member].state != MemberState::Blocking {
        return None;
    }
    // A crowd that is safe waits to be let go, which is best done when the way is ready.
    let is_waiting = proposer.config.group.is_crowd() && !loses_too_many;
    let after = match proposer.rng.u32(..5) {
        0 => None,
        1 | 2 if is_waiting => survey.end.done.steps.last().map(|step| step.frame),
        _ => survey.end.done.last_frame_of(track.id),
    };
    let (skill, index) =
        proposer.picker().skill_and_moment(track, after.map_or(0, |frame| track.index_of(frame + 1)))?;
    Some(give(proposer, track, skill, index))
}

/// Adds a skill that is to act at this moment of the track.
pub fn give(proposer: &mut Proposer, track: &Track, skill: Skill, index: usize) -> Proposal {
    let index = track.allowing_for_fuse(index, skill, &proposer.config.skills);
    let role = proposer.config.skills.role(skill);
    let (frame, who) = (track.first_frame + index as Frame, Who::Only(track.id));

    let mut plan = proposer.plan();
    let later = plan.steps.partition_point(|step| step.frame < frame);
    if !role.is_ability() && proposer.rng.bool() {
        plan.steps.retain(|step| step.frame < frame || step.who != who);
    } else if role.stops_the_lemming() {
        plan.open_to_anyone(later, who, frame);
    }
    let step = PlanStep { frame, who, skill, cue: Cue::AtOnce };
    let moment = track.moments[index];
    let cue = if role.is_ability() { Cue::AtOnce } else { Cue::Passing(moment.position, moment.direction) };
    // A job changes the ground, so each lemming needs its own place for it.
    let spacing = if role.is_quick() { 0 } else { proposer.rng.u8(1..=8) * proposer.config.profile.stride as u8 };
    let for_everyone = PlanStep { who: Who::Everyone { spacing }, cue, ..step };
    if proposer.config.suits_everyone(&for_everyone) && proposer.rng.u32(..if role.is_ability() { 2 } else { 8 }) == 0 {
        plan.add(for_everyone);
    } else {
        plan.add(step);
        follow_up(proposer, &mut plan, step, moment.position);
    }
    let needs_a_step = plan.steps.contains(&step);
    Proposal { needs_a_step, ..Proposal::new(plan, frame, track.member) }
}

/// Sometimes adds a second step, since some gain nothing alone: a blocker must be freed, a bridge made longer.
fn follow_up(proposer: &mut Proposer, plan: &mut Plan, step: PlanStep, place: Point) {
    let skills = &proposer.config.skills;
    if let Some(blocker) = step.who.only().filter(|_| skills.role(step.skill) == Role::Blocking && proposer.rng.bool())
    {
        add_release(proposer, plan, blocker, Some(place), None);
    }
    // A digger who stops in time leaves a pit that holds the crowd.
    if matches!(skills.role(step.skill), Role::Shaft | Role::SlopingTunnel)
        && proposer.survey.end.loses_too_many(proposer.config)
        && proposer.rng.bool()
    {
        let frame = step.frame + proposer.rng.u32(40..160);
        let stopper = any_stopper(proposer, &proposer.survey.end.used).filter(|_| proposer.rng.u32(..4) > 0);
        if let Some(skill) = stopper.or_else(|| proposer.picker().any_skill()) {
            plan.add(PlanStep { frame, skill, ..step });
        }
        return;
    }
    if proposer.rng.u32(..4) > 0 || skills.role(step.skill).stops_the_lemming() {
        return;
    }
    if skills.role(step.skill).is_bridge() && proposer.rng.bool() {
        for more in 1..=1 + any_size(proposer.rng, 4) {
            plan.add(PlanStep { frame: step.frame + more, cue: Cue::Pausing(None), ..step });
        }
    } else if let Some(skill) = proposer.picker().any_skill() {
        plan.add(PlanStep { frame: step.frame + 1 + any_size(proposer.rng, 200), skill, ..step });
    }
}

/// Has the first to die who has no work stop the others, somewhere on its way.
pub fn hold_crowd(proposer: &mut Proposer) -> Option<Proposal> {
    let StageConfig { skills, allowance, .. } = proposer.config;
    let (end, mut plan) = (&proposer.survey.end, proposer.plan());
    let is_idle = |track: &&Track| plan.last_frame_of(track.id).is_none() || proposer.rng.u32(..8) == 0;
    let track =
        proposer.survey.tracks.iter().filter(is_idle).min_by_key(|track| (!track.is_doomed, track.first_frame))?;
    let weight = |skill| match skills.role(skill) {
        _ if allowance.left(skill, &end.used) == 0 => 0,
        Role::Blocking => 6,
        Role::SteppingStone | Role::Wall | Role::Shaft => 2,
        Role::SlopingTunnel => 1,
        _ => 0,
    };
    let skill = weighted(proposer.rng, proposer.choices.iter().map(|&(skill, _)| (skill, weight(skill))))?;
    let walking = || (0..).zip(&track.moments).filter(|(_, moment)| moment.kind == ActionKind::Walking);
    let last = walking().count().checked_sub(1)?;
    let from_an_end = any_size(proposer.rng, last as u32) as usize;
    let (index, moment) = walking().nth(if proposer.rng.bool() { from_an_end } else { last - from_an_end })?;
    let step = PlanStep { frame: track.first_frame + index, who: Who::Only(track.id), skill, cue: Cue::AtOnce };
    plan.add(step);
    // Those who are turned may only die at the other end, so that one blocker alone would show no gain.
    if skills.role(skill) == Role::Blocking && allowance.left(skill, &end.used) > 1 && proposer.rng.u32(..3) == 0 {
        let (landing, back) = (walking().next()?.1.position, moment.direction.opposite());
        let nearest = if (moment.position.x - landing.x) * back.sign() > 0 { moment.position } else { landing };
        let place = nearest.offset(back.sign() * proposer.rng.i32(6..24) * proposer.config.profile.stride, 0);
        plan.add(PlanStep { who: Who::Anyone, cue: Cue::Passing(place, back), ..step });
    }
    follow_up(proposer, &mut plan, step, moment.position);
    Some(Proposal { needs_a_step: true, ..Proposal::new(plan, step.frame, track.member) })
}

/// Has a second lemming go the way of one who climbs, floats or jumps, so that it can help there.
pub fn send_companion(proposer: &mut Proposer) -> Option<Proposal> {
    let skills = &proposer.config.skills;
    let (_, chosen, _) =
        proposer.any_step().filter(|(_, step, _)| skills.role(step.skill).is_quick() && !step.who.is_everyone())?;
    let track = proposer.rng.choice(&proposer.survey.tracks).filter(|track| Who::Only(track.id) != chosen.who)?;
    let mut plan = proposer.plan();
    let leaders: Vec<_> = plan
        .steps
        .iter()
        .copied()
        .filter(|step| step.who == chosen.who && skills.role(step.skill).is_quick())
        .collect();
    let frame = track.first_frame.max(proposer.config.start.frame());
    for step in leaders {
        let is_early = skills.role(step.skill).is_ability() || step.frame < frame;
        plan.add(PlanStep { who: Who::Only(track.id), frame: if is_early { frame } else { step.frame }, ..step });
    }
    Some(Proposal::new(plan, frame, track.member))
}

/// Has someone do work of the route that is left undone.
pub fn take_up_route(proposer: &mut Proposer) -> Option<Proposal> {
    let StageConfig { script, skills, profile, .. } = proposer.config;
    let track = proposer.rng.choice(&proposer.survey.tracks)?;
    let steps = script.take_up(&proposer.survey.end.done, track, skills, profile, proposer.rng)?;
    let (mut plan, PlanStep { frame, who, .. }) = (proposer.plan(), steps[0]);
    let is_taken_over = |old: &PlanStep| {
        old.cue.place().is_some() && steps.iter().any(|new| (new.skill, new.cue) == (old.skill, old.cue))
    };
    plan.steps.retain(|old| old.frame < frame || old.who != who && !is_taken_over(old));
    steps.into_iter().for_each(|step| plan.add(step));
    Some(Proposal::new(plan, frame, track.member))
}
