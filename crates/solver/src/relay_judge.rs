//! Playing a relay's plan to its end, and rating it by how its worker and a follower fare.

use std::sync::Arc;

use lemmus_engine::{Event, Frame, LemmingId, Point, Skill};
use rustc_hash::FxHashMap;

use crate::atlas::Atlas;
use crate::compass::{Bearings, Compass};
use crate::moves::{Distance, UNREACHABLE};
use crate::passages::Shortcuts;
use crate::progress::{MemberProgress, MemberState};
use crate::rating::{Rating, hash};
use crate::relay_task::{RelayPlan, RelayTask};
use crate::runner::Runner;
use crate::stage::NOTICEABLE_GAIN;
use crate::trail::Trail;

pub const LOOK_INTERVAL: Frame = 4;
pub const LONGEST_WALK: Frame = 3000;
pub const CLONING_STEPS: u64 = 100;
/// A worker that comes no nearer for this long is followed further only when its plan's turn comes.
const LONGEST_IDLE: Frame = 100;
/// A worker who has been this near to the far job may be doing it.
const AT_THE_JOB: Distance = 80;

pub struct RelayJudge {
    pub task: RelayTask,
    pub compass: Compass,
    pub stride: i32,
    pub events: Vec<Event>,
    /// The steps that it has cost since they were last taken from here.
    pub effort: u64,
    /// How many steps all its plans begin with.
    first_step: usize,
    /// How a follower fares, by the state of the level.
    followers: FxHashMap<u64, MemberProgress>,
}

pub struct Verdict {
    /// It saves 1 if the plan is a success.
    pub rating: Rating,
    /// Whether the follower was only taken to go where the worker went.
    pub is_guessed: bool,
    /// Where the follower came nearest to an exit.
    pub dead_end: Point,
}

#[derive(Clone, Copy, PartialEq)]
enum Walker {
    /// With the longest that it may come no nearer.
    Worker(Frame),
    Follower,
}

impl RelayJudge {
    pub fn new(root: &RelayPlan, task: RelayTask, compass: Compass) -> Self {
        let (stride, first_step) = (root.runner.game.profile().stride, root.steps.len());
        Self { task, compass, stride, events: Vec::new(), effort: 0, first_step, followers: FxHashMap::default() }
    }

    pub fn bytes(&self) -> usize {
        160 * self.followers.len()
    }

    /// Plays a plan to its end, and notes in it what that showed. `None` if it is of no use. `trail` comes with the place
    /// where the new work began.
    pub fn judge(
        &mut self,
        plan: &mut RelayPlan,
        must_change_terrain: bool,
        trail: Option<(&Trail, Point)>,
        atlas: &mut Atlas,
    ) -> Option<Verdict> {
        let mut runner = plan.runner.clone();
        let mut bearings = self.walk(&mut runner, Walker::Worker(LONGEST_IDLE), atlas);
        let (before, after) = (plan.runner.game.terrain().fingerprint(), runner.game.terrain().fingerprint());
        if must_change_terrain && before == after {
            return None;
        }
        let is_needed = runner.lost >= self.task.spare;
        let mut worker = runner.progress;
        let has_stopped = plan.has_stopped(&self.compass.skills);
        let is_followed = has_stopped || !self.task.one_is_enough;
        let guess = trail.and_then(|(trail, began)| trail.guess(began, &worker, &bearings.follower));
        let is_guessed = is_followed && guess.is_some();
        let follower =
            if is_followed { guess.or_else(|| self.follow(&mut runner, &mut bearings, atlas)) } else { None };
        let is_through = follower.is_none_or(|follower| follower.state == MemberState::Saved);
        if is_through && follower.is_some() && is_needed && worker.state == MemberState::Free {
            let mut runner = plan.runner.clone();
            self.walk(&mut runner, Walker::Worker(Frame::MAX), atlas);
            worker = runner.progress;
        }
        let is_home = worker.state == MemberState::Saved;
        let may_be_left = follower.is_some() && (!is_needed || worker.state == MemberState::Blocking);
        let succeeds = is_through && (is_home || may_be_left) && plan.cost < self.task.dearest;
        if succeeds && !self.leaves_others_their_way(&runner, atlas) {
            return None;
        }

        let errands = bearings.outlook.errands_left.count_ones();
        let shortfall: Distance = match &follower {
            None => distance(&worker),
            Some(_) if is_through || errands > 0 => distance(&worker) + follower.as_ref().map_or(0, distance) / 4,
            Some(follower) => {
                let (shortfall, is_under_way) = self.shortfall(&runner, &worker, follower, &bearings);
                plan.runner.has_done_far_job |= is_under_way && !is_guessed;
                shortfall
            }
        };
        let is_deadly = !is_guessed && follower.is_some_and(|follower| follower.state == MemberState::Lost);
        plan.has_been_deadly |= is_deadly && plan.steps.len() > self.first_step && !has_stopped;
        let cost = plan.cost * self.task.thrift + shortfall + errands * UNREACHABLE / 8;

        let (end, facing) = worker.job_end.unwrap_or((worker.position, Default::default()));
        let cell = |at: Point, strides: i32| [at.x, at.y].map(|coordinate| coordinate / (strides * self.stride));
        let fate =
            |it: &MemberProgress, grain| (it.state, it.nearest / grain, it.covered().map(|corner| cell(corner, 32)));
        let spent = self.task.strategy.tells_skills_apart.then(|| {
            let is_scarce = |&(skill, _): &(Skill, u32)| self.compass.allowance.stock(skill) <= 5;
            runner.used.iter().filter(is_scarce).fold(0, |all, one| hash((all, one)))
        });
        let traits = (facing, spent, bearings.outlook.errands_left, plan.runner.has_done_far_job, runner.blockers != 0);
        let rating = Rating {
            cost,
            saved: succeeds.into(),
            outcome_key: hash((
                is_guessed,
                cell(end, 3),
                traits,
                fate(&worker, 16),
                follower.as_ref().map(|it| fate(it, 32)),
            )),
            cluster: hash((cell(end, 24), traits, worker.abilities, follower.map(|it| cell(it.nearest_at, 48)))),
        };
        Some(Verdict { rating, is_guessed, dead_end: follower.unwrap_or(worker).nearest_at })
    }

    /// How far a plan is from its aim while the follower does not get home, and whether the far job is under way.
    fn shortfall(
        &self,
        runner: &Runner,
        worker: &MemberProgress,
        follower: &MemberProgress,
        bearings: &Bearings,
    ) -> (Distance, bool) {
        let left = Shortcuts::of(&runner.passages, &bearings.follower).shorten(follower.nearest);
        let lead = |leader: Distance| leader.min(distance(follower)) * self.task.strategy.leader_weight / 64;
        let Some(job) = self.compass.far_job.filter(|_| bearings.outlook.seeks_far_job) else {
            return (50 + left + lead(distance(worker)), false);
        };
        let has_begun = worker.nearest <= AT_THE_JOB && left + NOTICEABLE_GAIN < follower.nearest;
        let is_under_way = has_begun || follower.nearest <= job.distance_left;
        let way_there = if is_under_way { 0 } else { 100 + worker.nearest.min(4000) };
        (50 + left + lead(left) + way_there * 3 / 4, is_under_way)
    }

    /// Whether lemmings from the hatches that were served before still get home.
    fn leaves_others_their_way(&mut self, runner: &Runner, atlas: &mut Atlas) -> bool {
        let next_of = |ids: &Vec<LemmingId>| ids.iter().copied().find(|&id| id >= runner.next_out);
        let others: Vec<_> = self.task.served.iter().filter_map(next_of).collect();
        others.into_iter().all(|id| {
            let mut runner = runner.clone();
            runner.hand_over(id, &self.task.gifts, false);
            self.walk(&mut runner, Walker::Follower, atlas);
            runner.progress.state == MemberState::Saved
        })
    }

    /// How the next lemming fares, once the worker has finished. `None` if there is none.
    fn follow(
        &mut self,
        runner: &mut Runner,
        bearings: &mut Arc<Bearings>,
        atlas: &mut Atlas,
    ) -> Option<MemberProgress> {
        let next = self.task.next_follower(runner)?;
        let place = (runner.progress.state == MemberState::Blocking).then_some(runner.progress.position);
        let key = hash((runner.game.terrain().fingerprint(), runner.blockers, place, bearings.outlook));
        if let Some(&known) = self.followers.get(&key).filter(|_| self.compass.errands.is_empty()) {
            return Some(known);
        }
        runner.hand_over(next, &self.task.gifts, false);
        *bearings = self.walk(runner, Walker::Follower, atlas);
        self.followers.insert(key, runner.progress);
        Some(runner.progress)
    }

    /// Lets the lemming go until it has finished or repeats itself.
    fn walk(&mut self, runner: &mut Runner, walker: Walker, atlas: &mut Atlas) -> Arc<Bearings> {
        let mut bearings = self.compass.bearings(runner, atlas);
        for _ in 0..LONGEST_WALK / LOOK_INTERVAL {
            if runner.advance(LOOK_INTERVAL, &mut self.events) && !self.compass.errands.is_empty() {
                let earlier = std::mem::replace(&mut bearings, self.compass.bearings(runner, atlas));
                if earlier.outlook != bearings.outlook && walker != Walker::Follower {
                    runner.progress.nearest = UNREACHABLE;
                }
            }
            let Some(lemming) = runner.lemming() else { break };
            let (distances, longest_idle) = match walker {
                Walker::Worker(longest_idle) => (&bearings.worker, longest_idle),
                Walker::Follower => (&bearings.follower, Frame::MAX),
            };
            runner.look(&lemming, distances, &self.compass.skills);
            if runner.progress.is_settled(self.stride, longest_idle) || self.task.halt.is_set() {
                break;
            }
        }
        // A relay takes longer than the crowd will, so the clock must not shut the exit.
        let is_at_exit = runner.progress.nearest == 0
            && bearings.outlook.errands_left == 0
            && (walker == Walker::Follower || !bearings.outlook.seeks_far_job);
        if is_at_exit && runner.game.status().seconds_left == Some(0) {
            runner.progress.state = MemberState::Saved;
        }
        self.effort += std::mem::take(&mut runner.effort) + CLONING_STEPS;
        bearings
    }
}

fn distance(progress: &MemberProgress) -> Distance {
    if progress.state == MemberState::Saved { 0 } else { 50 + progress.nearest }
}
