//! Which kind of change to try next on a plan.

use lemmus_engine::Category;

use crate::additions::{add_skill, hold_crowd, send_companion, take_up_route};
use crate::edits::{change_rate, give_to_everyone, hand_over, nudge, nuke, remove};
use crate::progress::MemberState;
use crate::proposer::{Proposal, Proposer};
use crate::releases::free_blocker;

pub fn propose(proposer: &mut Proposer) -> Option<Proposal> {
    let is_crowd = proposer.config.group.needed > 1;
    match (proposer.config.polishes, proposer.rng.u32(..10)) {
        (Some(Category::Time), 0..2) => return change_rate(proposer).or_else(|| hand_over(proposer)),
        (Some(Category::Time), 2) => return hand_over(proposer),
        (Some(Category::Time), 3..6) | (Some(_), 0..3) => return nudge(proposer),
        (Some(Category::Skills), 3..5) => return remove(proposer),
        _ => {}
    }
    if proposer.config.group.is_crowd() && proposer.survey.end.is_out_of_time() && proposer.rng.u32(..4) == 0 {
        return change_rate(proposer).or_else(|| hand_over(proposer));
    }
    if proposer.survey.end.loses_too_many(proposer.config) && proposer.rng.u32(..3) == 0 {
        return hold_crowd(proposer);
    }
    if proposer.config.group.is_crowd()
        && proposer.rng.u32(..24) < need_to_free_blockers(proposer)
        && let Some(change) = free_blocker(proposer)
    {
        return Some(change);
    }
    if proposer.rng.u32(..3) == 0
        && let Some(change) = take_up_route(proposer)
    {
        return Some(change);
    }
    match proposer.rng.u32(..100) {
        0..6 => nudge(proposer),
        6..9 => remove(proposer),
        9..12 if proposer.config.group.is_crowd() => change_rate(proposer),
        12..15 if is_crowd => give_to_everyone(proposer),
        15..18 if proposer.config.group.members.len() > 1 => hand_over(proposer),
        18..21 if proposer.config.group.members.len() > 1 => send_companion(proposer).or_else(|| add_skill(proposer)),
        21 if proposer.config.group.is_crowd() => nuke(proposer),
        _ => add_skill(proposer),
    }
}

/// Out of 24. It is greatest once the way is open and few have died.
fn need_to_free_blockers(proposer: &Proposer) -> u32 {
    let weight_of = |state| proposer.survey.end.weight_of(state, proposer.config);
    let (lost, blocking, spare) =
        (weight_of(MemberState::Lost), weight_of(MemberState::Blocking), proposer.config.group.spare());
    match (lost > spare + 2, blocking == 0 && lost <= spare, weight_of(MemberState::Saved) > 0) {
        (true, ..) => 0,
        (false, true, _) => 1,
        (false, false, false) => 2,
        (false, false, true) => 8,
    }
}
