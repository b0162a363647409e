//! A close look at the walks of a relay's worker and follower, from which more skills are tried.

use std::sync::Arc;

use lemmus_engine::{Frame, Skill};

use crate::atlas::Atlas;
use crate::compass::Bearings;
use crate::moves::UNREACHABLE;
use crate::picker::appeal;
use crate::progress::MemberState;
use crate::relay_judge::{CLONING_STEPS, LONGEST_WALK, LOOK_INTERVAL, RelayJudge};
use crate::relay_task::RelayPlan;
use crate::runner::Runner;
use crate::skills::Role;
use crate::track::Track;
use crate::trail::Trail;

const CHECKPOINT_INTERVAL: usize = 48;

/// One lemming's walk, frame by frame.
pub struct Leg {
    pub track: Track,
    checkpoints: Vec<Runner>,
    pub choices: Vec<(Skill, u32)>,
    pub bearings: Arc<Bearings>,
    pub came_out: Frame,
    /// What a plan that gives this lemming its next skill has cost before that.
    pub cost: u32,
}

impl Leg {
    /// The game at a moment of the track.
    pub fn runner_at(&self, index: usize) -> Runner {
        let mut runner = self.checkpoints[index / CHECKPOINT_INTERVAL].clone();
        runner.advance((index % CHECKPOINT_INTERVAL) as Frame, &mut Vec::new());
        runner
    }
}

/// The worker's walk, the follower's if that one may take over, and the follower's trail.
pub fn survey(judge: &mut RelayJudge, plan: &RelayPlan, atlas: &mut Atlas) -> (Vec<Leg>, Option<Trail>) {
    let mut runner = plan.runner.clone();
    let mut legs = vec![record(judge, &mut runner, plan, plan.worker_came_out, plan.cost, false, atlas)];
    let has_stopped = plan.has_stopped(&judge.compass.skills);
    if has_stopped {
        legs[0].choices.clear();
    }
    let (is_given_up, is_blocking) =
        (runner.is_given_up(judge.compass.abilities), runner.progress.state == MemberState::Blocking);
    // A blocker may yet be freed, and one who is still alive may yet get home.
    let can_spare = !is_given_up || runner.lost < judge.task.spare || runner.progress.state != MemberState::Lost;
    let may_hand_over = has_stopped || !plan.steps.is_empty() && judge.task.handover_cost(plan) < UNREACHABLE;
    let takes_over = can_spare && may_hand_over;
    let Some(next) = judge.task.next_follower(&runner).filter(|_| takes_over || !judge.task.one_is_enough) else {
        return (legs, None);
    };
    let loss = if is_given_up && !is_blocking { judge.task.loss_cost(&runner) } else { 0 };
    runner.hand_over(next, &judge.task.gifts, is_given_up);
    let (came_out, cost) =
        (runner.game.frame(), plan.cost + if has_stopped { 0 } else { judge.task.handover_cost(plan) + loss });
    let leg = record(judge, &mut runner, plan, came_out, cost, true, atlas);
    let trail = judge.compass.errands.is_empty().then(|| Trail::new(&leg.track, runner.progress, judge.stride));
    legs.extend(takes_over.then_some(leg));
    (legs, trail)
}

fn record(
    judge: &mut RelayJudge,
    runner: &mut Runner,
    plan: &RelayPlan,
    came_out: Frame,
    cost: u32,
    is_follower: bool,
    atlas: &mut Atlas,
) -> Leg {
    let (mut track, mut checkpoints) = (Track::new(0, runner.id), Vec::new());
    let bearings = judge.compass.bearings(runner, atlas);
    for index in 0..LONGEST_WALK as usize {
        let Some(lemming) = runner.lemming() else { break };
        if index % CHECKPOINT_INTERVAL == 0 {
            judge.effort += std::mem::take(&mut runner.effort) + CLONING_STEPS;
            checkpoints.push(runner.clone());
        }
        track.extend(runner.game.frame(), &lemming);
        if index % LOOK_INTERVAL as usize == 0 && index > 0 {
            let distances = if is_follower { &bearings.follower } else { &bearings.worker };
            runner.look(&lemming, distances, &judge.compass.skills);
            if runner.progress.is_settled(judge.stride, Frame::MAX) || judge.task.halt.is_set() {
                break;
            }
        }
        runner.advance(1, &mut judge.events);
        judge.effort += 2;
    }
    if runner.progress.state == MemberState::Lost {
        track.end_in_death();
    }
    let can_stop = judge.task.next_follower(runner).is_some() && judge.task.handover_cost(plan) < UNREACHABLE;
    let can_spare = runner.lost < judge.task.spare;
    let choice = |&skill: &Skill| {
        let role = judge.compass.skills.role(skill);
        let is_left = judge.compass.allowance.left(skill, &runner.used) > 0 && !runner.game.stock(skill).is_empty();
        let weight = match role {
            Role::Blocking if can_stop && !can_spare => 2,
            role if role.stops_the_lemming() => 4 * u32::from(can_stop && can_spare),
            role => appeal(role),
        };
        (is_left && weight > 0).then_some((skill, weight))
    };
    let choices = runner.game.panel().skills().iter().filter(|_| !checkpoints.is_empty()).filter_map(choice).collect();
    Leg { track, checkpoints, choices, bearings: judge.compass.bearings(runner, atlas), came_out, cost }
}
