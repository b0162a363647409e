//! A best-first search for work that lets the lemmings of one hatch walk home unaided.
//!
//! One lemming, the worker, is out at a time. After each skill it is left to finish, and then a follower is let out to
//! show where the crowd would now go. The next skill goes to the worker, or to that follower, who then takes over.
//! Plans only ever grow at their end, so each try costs one job and two short walks.

use std::sync::Arc;

use fastrand::Rng;
use lemmus_engine::{ActionKind, Event, Frame, LemmingId, Point, Rect, Skill};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::atlas::Atlas;
use crate::chance::{any_size, weighted};
use crate::compass::{Bearings, Compass};
use crate::frontier::Frontier;
use crate::halt::Halt;
use crate::moves::{Distance, UNREACHABLE};
use crate::passages::Shortcuts;
use crate::picker::{SkillPicker, Tries, appeal};
use crate::plan::{Cue, PlanStep, Who};
use crate::progress::{MemberProgress, MemberState};
use crate::rating::{Rating, STEP_COST, hash};
use crate::runner::Runner;
use crate::skills::Role;
use crate::stage::NOTICEABLE_GAIN;
use crate::strategy::Strategy;
use crate::track::Track;
use crate::trail::Trail;

const TRIES_PER_TURN: usize = 16;
const LOOK_INTERVAL: Frame = 4;
const CHECKPOINT_INTERVAL: usize = 48;
const LONGEST_WALK: Frame = 3000;
/// A worker that comes no nearer for this long is followed further only when its plan's turn comes.
const LONGEST_IDLE: Frame = 100;
const CLONING_STEPS: u64 = 100;
/// A worker who has been this near to the far job may be doing it.
const AT_THE_JOB: Distance = 80;
/// The least that it costs to give up a worker.
const LOSS_COST: u32 = 20;

/// What stays the same all through a stage.
pub struct RelayTask {
    pub strategy: Strategy,
    /// Those who may be let out, ascending.
    pub followers: Vec<LemmingId>,
    /// Those of each hatch that has been served already, whose way must stay open.
    pub served: Vec<Vec<LemmingId>>,
    /// How much a plan's own cost counts beside its distance. Only plans that cost less than `dearest` are kept.
    pub thrift: u32,
    pub dearest: u32,
    /// Whether it is enough that any one lemming gets home.
    pub one_is_enough: bool,
    /// The abilities that everyone is given.
    pub gifts: Vec<Skill>,
    /// How many workers can be given up.
    pub spare: u32,
    /// Areas in which a skill may not be given.
    pub forbidden: Vec<(Skill, Rect)>,
    pub bytes_of_a_game: usize,
    pub halt: Halt,
}

/// A plan, with the game as it is just after the last step.
#[derive(Clone)]
pub struct RelayPlan {
    pub runner: Runner,
    /// Each with the frame in which its lemming came out.
    pub steps: Vec<(PlanStep, Frame)>,
    pub worker_came_out: Frame,
    /// What its steps have cost.
    pub cost: u32,
    /// Whether the follower died after any of them. In the real game, so would a worker who waits for its turn.
    pub has_been_deadly: bool,
}

pub struct RelayStage {
    pub best: Arc<RelayPlan>,
    pub has_succeeded: bool,
    /// Where the best plan's follower came nearest to an exit.
    pub dead_end: Point,
    /// Turns taken since the best plan last improved.
    pub stalled_for: u32,
    best_cost: u32,
    task: RelayTask,
    compass: Compass,
    stride: i32,
    /// How many steps all its plans begin with.
    first_step: usize,
    frontier: Frontier<Candidate>,
    tries: Tries,
    played: FxHashSet<u64>,
    /// How a follower fares, by the state of the level.
    followers: FxHashMap<u64, MemberProgress>,
    events: Vec<Event>,
    effort: u64,
}

#[derive(Clone)]
struct Candidate {
    plan: Arc<RelayPlan>,
    /// Most plans never get a turn, so their followers are at first only taken to go where the worker went. Until one
    /// has been let out, this is the rating that was guessed.
    guess: Option<Rating>,
}

/// One lemming's walk, frame by frame.
struct Leg {
    track: Track,
    checkpoints: Vec<Runner>,
    choices: Vec<(Skill, u32)>,
    bearings: Arc<Bearings>,
    came_out: Frame,
    /// What a plan that gives this lemming its next skill has cost before that.
    cost: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Walker {
    /// With the longest that it may come no nearer.
    Worker(Frame),
    Follower,
}

impl RelayStage {
    pub fn new(root: RelayPlan, task: RelayTask, compass: Compass, atlas: &mut Atlas) -> Self {
        let mut stage = Self {
            stride: root.runner.game.profile().stride,
            first_step: root.steps.len(),
            best: Arc::new(root.clone()),
            has_succeeded: false,
            dead_end: Point::default(),
            stalled_for: 0,
            best_cost: u32::MAX,
            frontier: Frontier::new(task.strategy.revisit_cost),
            task,
            compass,
            tries: Tries::default(),
            played: FxHashSet::default(),
            followers: FxHashMap::default(),
            events: Vec::new(),
            effort: 0,
        };
        // The longer the journey, the deeper its dead ends.
        let journey = stage.compass.bearings(&mut root.runner.clone(), atlas).follower.shortest_journey();
        stage.frontier = Frontier::new(stage.task.strategy.revisit_cost * journey.clamp(700, 5000) / 700);
        stage.consider(root, false, None, atlas);
        stage
    }

    pub fn bytes(&self) -> usize {
        self.frontier.bytes() + 32 * (self.tries.len() + self.played.len()) + 160 * self.followers.len()
    }

    /// Tries some more skills on the plan whose turn it is. Returns the steps that it took.
    pub fn take_turn(&mut self, atlas: &mut Atlas, rng: &mut Rng) -> u64 {
        let next = self.frontier.next_unless(rng, self.task.strategy.roams, |it| it.guess.is_some()).cloned();
        let Candidate { plan, guess } = next.unwrap_or_else(|| Candidate { plan: self.best.clone(), guess: None });
        if let Some(guess) = guess {
            if self.consider(Arc::unwrap_or_clone(plan), false, None, atlas).is_none_or(|cost| cost > guess.cost + 100)
            {
                self.frontier.forget(guess.outcome_key);
            }
            return std::mem::take(&mut self.effort);
        }
        self.stalled_for += 1;
        let (legs, trail) = self.survey(&plan, atlas);
        let plan_key = hash(Vec::from_iter(plan.steps.iter().map(|(step, _)| step)));
        let mut tried = 0;
        for _ in 0..3 * TRIES_PER_TURN {
            self.effort += 30;
            let weights = legs.iter().zip([3, 1]).filter(|(leg, _)| !leg.choices.is_empty());
            let Some(leg) = weighted(rng, weights) else { break };
            let mut picker = SkillPicker {
                skills: &self.compass.skills,
                stride: self.stride,
                choices: &leg.choices,
                distances: self.task.strategy.prefers_nearer.then_some(&leg.bearings.worker),
                others_distances: self.compass.is_worker_free.then_some(&leg.bearings.follower),
                tries: &mut self.tries,
                rng,
            };
            let Some((skill, index)) = picker.skill_and_moment(&leg.track, 0) else { continue };
            if self.played.insert(hash((plan_key, leg.track.id, index, skill))) {
                // A long bridge may gain nothing until it arrives.
                let more = if rng.u32(..4) == 0 { any_size(rng, 12) as usize } else { 0 };
                tried += self.try_skill(&plan, leg, trail.as_ref(), (skill, index, more), atlas);
            }
            if tried >= TRIES_PER_TURN || self.has_succeeded || self.task.halt.is_set() {
                break;
            }
        }
        std::mem::take(&mut self.effort)
    }

    /// The worker's walk, the follower's if that one may take over, and the follower's trail.
    fn survey(&mut self, plan: &RelayPlan, atlas: &mut Atlas) -> (Vec<Leg>, Option<Trail>) {
        let mut runner = plan.runner.clone();
        let mut legs =
            vec![self.record(&mut runner, plan, plan.worker_came_out, plan.cost, Walker::Worker(Frame::MAX), atlas)];
        let has_stopped = self.has_stopped(plan);
        if has_stopped {
            legs[0].choices.clear();
        }
        let (is_given_up, is_blocking) =
            (runner.is_given_up(self.compass.abilities), runner.progress.state == MemberState::Blocking);
        // A blocker may yet be freed, and one who is still alive may yet get home.
        let can_spare = !is_given_up || runner.lost < self.task.spare || runner.progress.state != MemberState::Lost;
        let may_hand_over = has_stopped || !plan.steps.is_empty() && self.handover_cost(plan) < UNREACHABLE;
        let takes_over = can_spare && may_hand_over;
        let Some(next) = self.next_follower(&runner).filter(|_| takes_over || !self.task.one_is_enough) else {
            return (legs, None);
        };
        let loss = if is_given_up && !is_blocking { self.loss_cost(&runner) } else { 0 };
        runner.hand_over(next, &self.task.gifts, is_given_up);
        let (came_out, cost) =
            (runner.game.frame(), plan.cost + if has_stopped { 0 } else { self.handover_cost(plan) + loss });
        let leg = self.record(&mut runner, plan, came_out, cost, Walker::Follower, atlas);
        let trail = self.compass.errands.is_empty().then(|| Trail::new(&leg.track, runner.progress, self.stride));
        legs.extend(takes_over.then_some(leg));
        (legs, trail)
    }

    fn record(
        &mut self,
        runner: &mut Runner,
        plan: &RelayPlan,
        came_out: Frame,
        cost: u32,
        walker: Walker,
        atlas: &mut Atlas,
    ) -> Leg {
        let (mut track, mut checkpoints) = (Track::new(0, runner.id), Vec::new());
        let bearings = self.compass.bearings(runner, atlas);
        for index in 0..LONGEST_WALK as usize {
            let Some(lemming) = runner.lemming() else { break };
            if index % CHECKPOINT_INTERVAL == 0 {
                self.effort += std::mem::take(&mut runner.effort) + CLONING_STEPS;
                checkpoints.push(runner.clone());
            }
            track.extend(runner.game.frame(), &lemming);
            if index % LOOK_INTERVAL as usize == 0 && index > 0 {
                let distances = if walker == Walker::Follower { &bearings.follower } else { &bearings.worker };
                runner.look(&lemming, distances, &self.compass.skills);
                if runner.progress.is_settled(self.stride, Frame::MAX) || self.task.halt.is_set() {
                    break;
                }
            }
            runner.advance(1, &mut self.events);
            self.effort += 2;
        }
        if runner.progress.state == MemberState::Lost {
            track.end_in_death();
        }
        let can_stop = self.next_follower(runner).is_some() && self.handover_cost(plan) < UNREACHABLE;
        let can_spare = runner.lost < self.task.spare;
        let choice = |&skill: &Skill| {
            let role = self.compass.skills.role(skill);
            let is_left = self.compass.allowance.left(skill, &runner.used) > 0 && !runner.game.stock(skill).is_empty();
            let weight = match role {
                Role::Blocking if can_stop && !can_spare => 2,
                role if role.stops_the_lemming() => 4 * u32::from(can_stop && can_spare),
                role => appeal(role),
            };
            (is_left && weight > 0).then_some((skill, weight))
        };
        let choices =
            runner.game.panel().skills().iter().filter(|_| !checkpoints.is_empty()).filter_map(choice).collect();
        Leg { track, checkpoints, choices, bearings: self.compass.bearings(runner, atlas), came_out, cost }
    }

    /// Gives a skill at a moment of a leg, and if it is a bridge, up to `more` on its end. Returns how many were taken.
    fn try_skill(
        &mut self,
        parent: &RelayPlan,
        leg: &Leg,
        trail: Option<&Trail>,
        (skill, index, more): (Skill, usize, usize),
        atlas: &mut Atlas,
    ) -> usize {
        let (role, mut runner) =
            (self.compass.skills.role(skill), leg.checkpoints[index / CHECKPOINT_INTERVAL].clone());
        runner.advance((index % CHECKPOINT_INTERVAL) as Frame, &mut self.events);
        let Strategy { scarcity_cost, frames_per_cost, .. } = self.task.strategy;
        let stopping = if role.stops_the_lemming() { self.loss_cost(&runner) + self.handover_cost(parent) } else { 0 };
        let cost = leg.cost + stopping + index as u32 / frames_per_cost;
        let mut plan = RelayPlan {
            runner,
            steps: parent.steps.clone(),
            worker_came_out: leg.came_out,
            cost,
            has_been_deadly: parent.has_been_deadly,
        };
        let (mut taken, began) = (0, leg.track.moments[index].position);
        loop {
            self.effort += std::mem::take(&mut plan.runner.effort) + CLONING_STEPS;
            let Some(lemming) = plan.runner.lemming() else { return taken };
            plan.runner.look(&lemming, &leg.bearings.worker, &self.compass.skills);
            let is_left = self.compass.allowance.left(skill, &plan.runner.used) > 0;
            let is_forbidden =
                self.task.forbidden.iter().any(|&(banned, area)| banned == skill && area.contains(lemming.position));
            if !is_left || is_forbidden || plan.cost >= self.task.dearest || !plan.runner.give(skill, role, self.stride)
            {
                return taken;
            }
            let cue = Cue::describing(&lemming, skill, &self.compass.skills);
            plan.steps.push((
                PlanStep { frame: plan.runner.game.frame(), who: Who::Only(lemming.id), skill, cue },
                leg.came_out,
            ));
            plan.cost += STEP_COST + scarcity_cost / (self.compass.allowance.stock(skill) + 3);
            let next = (role.is_bridge() && taken < more).then(|| plan.clone());
            // A job that is cut short, or begun early, leaves other ground than the trail was made on.
            let is_after_last = matches!(
                leg.track.moments[index].kind,
                ActionKind::Walking | ActionKind::Pausing | ActionKind::Airborne
            );
            let trail = trail.filter(|_| is_after_last && !role.stops_the_lemming()).map(|trail| (trail, began));
            self.consider(plan, lemming.action.kind == ActionKind::Walking && role.is_tunnel(), trail, atlas);
            let Some(mut next) = next.filter(|_| !self.has_succeeded) else { return taken + 1 };
            if !next.runner.finish_job(&mut self.events) {
                return taken + 1;
            }
            (plan, taken) = (next, taken + 1);
        }
    }

    /// Plays a plan to its end, keeps it if it is promising, and returns its cost. `trail` comes with the place where
    /// the new work began.
    fn consider(
        &mut self,
        mut plan: RelayPlan,
        must_change_terrain: bool,
        trail: Option<(&Trail, Point)>,
        atlas: &mut Atlas,
    ) -> Option<u32> {
        let mut runner = plan.runner.clone();
        let mut bearings = self.walk(&mut runner, Walker::Worker(LONGEST_IDLE), atlas);
        let (before, after) = (plan.runner.game.terrain().fingerprint(), runner.game.terrain().fingerprint());
        if must_change_terrain && before == after {
            return None;
        }
        let is_needed = runner.lost >= self.task.spare;
        let mut worker = runner.progress;
        let has_stopped = self.has_stopped(&plan);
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
        let mut danger_cost = 0;
        if follower.is_some_and(|follower| follower.state == MemberState::Lost)
            && plan.steps.len() > self.first_step
            && !has_stopped
        {
            let danger = self.task.strategy.danger_cost;
            danger_cost = if plan.has_been_deadly { danger / 8 } else { danger };
            if !is_guessed {
                (plan.cost, plan.has_been_deadly, danger_cost) = (plan.cost + danger_cost, true, 0);
            }
        }
        let cost = (plan.cost + danger_cost) * self.task.thrift + shortfall + errands * UNREACHABLE / 8;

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
        let plan = Arc::new(plan);
        if succeeds || cost < self.best_cost && !self.has_succeeded && !is_guessed {
            if cost + NOTICEABLE_GAIN < self.best_cost {
                self.stalled_for = 0;
            }
            (self.best, self.best_cost, self.has_succeeded) = (plan.clone(), cost, succeeds);
            self.dead_end = follower.unwrap_or(worker).nearest_at;
        }
        let bytes = self.task.bytes_of_a_game + size_of_val(&plan.steps[..]);
        self.frontier.offer(&rating, || (bytes, Candidate { plan, guess: is_guessed.then_some(rating) }));
        Some(cost)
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
        let next = self.next_follower(runner)?;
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

    /// Whether the worker can take no more skills.
    fn has_stopped(&self, plan: &RelayPlan) -> bool {
        plan.steps.last().is_some_and(|(step, _)| self.compass.skills.role(step.skill).stops_the_lemming())
    }

    fn next_follower(&self, runner: &Runner) -> Option<LemmingId> {
        self.task.followers.get(self.task.followers.partition_point(|&id| id < runner.next_out)).copied()
    }

    fn handover_cost(&self, plan: &RelayPlan) -> u32 {
        2 * LOSS_COST + if plan.has_been_deadly { self.task.strategy.handover_cost } else { 0 }
    }

    fn loss_cost(&self, runner: &Runner) -> u32 {
        LOSS_COST + 10 * LOSS_COST / (1 + self.task.spare.saturating_sub(runner.lost))
    }
}

fn distance(progress: &MemberProgress) -> Distance {
    if progress.state == MemberState::Saved { 0 } else { 50 + progress.nearest }
}
