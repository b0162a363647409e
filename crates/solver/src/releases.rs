//! Proposals that let a blocker go.

use lemmus_engine::{Direction, Frame, LemmingId, Point, Skill};

use crate::SkillCounts;
use crate::chance::{any_size, one_of, weighted};
use crate::config::StageConfig;
use crate::group::Member;
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::progress::MemberState;
use crate::proposer::{Proposal, Proposer};
use crate::skills::Role;

/// Lets a blocker who stands to the end go, or frees one who is blown up.
pub fn free_blocker(proposer: &mut Proposer) -> Option<Proposal> {
    let (config, end) = (proposer.config, &proposer.survey.end);
    let is_kept = |step: &&PlanStep| {
        let member = step.who.only().and_then(|id| config.group.place_of(id));
        config.skills.role(step.skill) == Role::Blocking
            && member.is_some_and(|member| end.progress[member].state != MemberState::Saved)
    };
    let blocking = *weighted(proposer.rng, end.done.steps.iter().filter(is_kept).map(|step| (step, 1)))?;
    let mut plan = proposer.plan();
    let release = plan.steps.iter().rposition(|step| step.who == blocking.who && step.frame > blocking.frame);
    let old_frame = release.map(|index| plan.steps.remove(index).frame);
    // One who stands behind the crowd can be reached only until the last of them has turned there.
    let early = proposer.rng.u32(blocking.frame..=end.done.steps.last()?.frame);
    let about = old_frame.or(proposer.rng.bool().then_some(early));
    let frame = add_release(proposer, &mut plan, blocking.who.only()?, blocking.cue.place(), about)?;
    let subject = config.group.place_of(blocking.who.only()?)?;
    Some(Proposal::new(plan, frame.min(old_frame.unwrap_or(frame)), subject))
}

/// Ends a blocker's stand: with a skill of its own, or by having another cut the ground from under it. That happens
/// at about `frame`, or else when the work is done. Returns the frame from which the plan has changed.
pub fn add_release(
    proposer: &mut Proposer,
    plan: &mut Plan,
    blocker: LemmingId,
    place: Option<Point>,
    frame: Option<Frame>,
) -> Option<Frame> {
    let StageConfig { skills, allowance, group, profile, .. } = proposer.config;
    let used: SkillCounts = plan.steps.iter().map(|step| step.skill).collect();
    let bombers = used.iter().filter(|&(skill, _)| skills.role(skill) == Role::Bomb).map(|(_, count)| count);
    let can_spare = bombers.sum::<u32>() < group.spare();
    let weight = |skill| match skills.role(skill) {
        _ if allowance.left(skill, &used) == 0 => 0,
        Role::Turning => 40,
        Role::Bomb if can_spare => 20,
        Role::Shaft | Role::SlopingTunnel => 4,
        Role::LevelTunnel => 1,
        _ => 0,
    };
    let skill = weighted(proposer.rng, proposer.choices.iter().map(|&(skill, _)| (skill, weight(skill))))?;
    let frame = frame.unwrap_or(plan.steps.last()?.frame + 1) + any_size(proposer.rng, 400);
    if skills.role(skill).ends_blocking() {
        plan.add(PlanStep { frame, who: Who::Only(blocker), skill, cue: Cue::AtOnce });
        return Some(frame);
    }
    let is_idle =
        |member: &&Member| member.is_assignable && member.id != blocker && plan.last_frame_of(member.id).is_none();
    let who = weighted(proposer.rng, group.members.iter().filter(is_idle).map(|member| (Who::Only(member.id), 1)));
    let (who, side) = (who.unwrap_or(Who::Anyone), one_of(proposer.rng, [Direction::Left, Direction::Right]));
    let place = place?.offset(side.sign() * proposer.rng.i32(2..=12) * profile.stride, 0);
    let facing = if proposer.rng.u32(..4) == 0 { side } else { side.opposite() };
    plan.add(PlanStep { frame, who, skill, cue: Cue::Passing(place, facing) });
    // The hole need be no deeper than that.
    if let Some(skill) = any_stopper(proposer, &used).filter(|_| who != Who::Anyone && proposer.rng.u32(..4) > 0) {
        plan.add(PlanStep { frame, who, skill, cue: Cue::After(proposer.rng.u32(2..48)) });
    }
    Some(frame)
}

/// A skill that ends a tunnel before it is any deeper.
pub fn any_stopper(proposer: &mut Proposer, used: &SkillCounts) -> Option<Skill> {
    let StageConfig { skills, allowance, .. } = proposer.config;
    let stops = |role: Role| role.is_bridge() || matches!(role, Role::Turning | Role::LevelTunnel);
    let weight = |skill| u32::from(stops(skills.role(skill))) * allowance.left(skill, used).min(3);
    weighted(proposer.rng, proposer.choices.iter().map(|&(skill, _)| (skill, weight(skill))))
}
