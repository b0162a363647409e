//! A best-first search for work that lets the lemmings of one hatch walk home unaided.
//!
//! One lemming, the worker, is out at a time. After each skill it is left to finish, and then a follower is let out to
//! show where the crowd would now go. The next skill goes to the worker, or to that follower, who then takes over.
//! Plans only ever grow at their end, so each try costs one job and two short walks.

use std::sync::Arc;

use fastrand::Rng;
use lemmus_engine::{ActionKind, Point, Skill};
use rustc_hash::FxHashSet;

use crate::atlas::Atlas;
use crate::chance::{any_size, weighted};
use crate::compass::Compass;
use crate::frontier::Frontier;
use crate::picker::{SkillPicker, Tries};
use crate::plan::{Cue, PlanStep, Who};
use crate::rating::{Rating, STEP_COST, hash};
use crate::relay_judge::{CLONING_STEPS, RelayJudge, Verdict};
use crate::relay_survey::{Leg, survey};
use crate::relay_task::{RelayPlan, RelayTask};
use crate::stage::NOTICEABLE_GAIN;
use crate::strategy::Strategy;
use crate::trail::Trail;

const TRIES_PER_TURN: usize = 16;

pub struct RelayStage {
    pub best: Arc<RelayPlan>,
    pub has_succeeded: bool,
    /// Where the best plan's follower came nearest to an exit.
    pub dead_end: Point,
    /// Turns taken since the best plan last improved.
    pub stalled_for: u32,
    best_cost: u32,
    judge: RelayJudge,
    frontier: Frontier<Candidate>,
    tries: Tries,
    played: FxHashSet<u64>,
}

#[derive(Clone)]
struct Candidate {
    plan: Arc<RelayPlan>,
    /// Most plans never get a turn, so their followers are at first only taken to go where the worker went. Until one
    /// has been let out, this is the rating that was guessed.
    guess: Option<Rating>,
}

impl RelayStage {
    pub fn new(root: RelayPlan, task: RelayTask, mut compass: Compass, atlas: &mut Atlas) -> Self {
        // The longer the journey, the deeper its dead ends.
        let journey = compass.bearings(&mut root.runner.clone(), atlas).follower.shortest_journey();
        let mut stage = Self {
            best: Arc::new(root.clone()),
            has_succeeded: false,
            dead_end: Point::default(),
            stalled_for: 0,
            best_cost: u32::MAX,
            frontier: Frontier::new(task.strategy.revisit_cost * journey.clamp(700, 5000) / 700),
            judge: RelayJudge::new(&root, task, compass),
            tries: Tries::default(),
            played: FxHashSet::default(),
        };
        stage.consider(root, false, None, atlas);
        stage
    }

    pub fn bytes(&self) -> usize {
        self.frontier.bytes() + 32 * (self.tries.len() + self.played.len()) + self.judge.bytes()
    }

    /// Tries some more skills on the plan whose turn it is. Returns the steps that it took.
    pub fn take_turn(&mut self, atlas: &mut Atlas, rng: &mut Rng) -> u64 {
        let next = self.frontier.next_unless(rng, self.judge.task.strategy.roams, |it| it.guess.is_some()).cloned();
        let Candidate { plan, guess } = next.unwrap_or_else(|| Candidate { plan: self.best.clone(), guess: None });
        if let Some(guess) = guess {
            if self.consider(Arc::unwrap_or_clone(plan), false, None, atlas).is_none_or(|cost| cost > guess.cost + 100)
            {
                self.frontier.forget(guess.outcome_key);
            }
            return std::mem::take(&mut self.judge.effort);
        }
        self.stalled_for += 1;
        let (legs, trail) = survey(&mut self.judge, &plan, atlas);
        let plan_key = hash(Vec::from_iter(plan.steps.iter().map(|(step, _)| step)));
        let mut tried = 0;
        for _ in 0..3 * TRIES_PER_TURN {
            self.judge.effort += 30;
            let weights = legs.iter().zip([3, 1]).filter(|(leg, _)| !leg.choices.is_empty());
            let Some(leg) = weighted(rng, weights) else { break };
            let mut picker = SkillPicker {
                skills: &self.judge.compass.skills,
                stride: self.judge.stride,
                choices: &leg.choices,
                distances: self.judge.task.strategy.prefers_nearer.then_some(&leg.bearings.worker),
                others_distances: self.judge.compass.is_worker_free.then_some(&leg.bearings.follower),
                tries: &mut self.tries,
                rng,
            };
            let Some((skill, index)) = picker.skill_and_moment(&leg.track, 0) else { continue };
            let index = leg.track.allowing_for_fuse(index, skill, &self.judge.compass.skills);
            if self.played.insert(hash((plan_key, leg.track.id, index, skill))) {
                // A long bridge may gain nothing until it arrives.
                let more = if rng.u32(..4) == 0 { any_size(rng, 12) as usize } else { 0 };
                tried += self.try_skill(&plan, leg, trail.as_ref(), (skill, index, more), atlas);
            }
            if tried >= TRIES_PER_TURN || self.has_succeeded || self.judge.task.halt.is_set() {
                break;
            }
        }
        std::mem::take(&mut self.judge.effort)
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
        let (role, runner) = (self.judge.compass.skills.role(skill), leg.runner_at(index));
        let Strategy { scarcity_cost, frames_per_cost, .. } = self.judge.task.strategy;
        let stopping = if role.stops_the_lemming() {
            self.judge.task.loss_cost(&runner) + self.judge.task.handover_cost(parent)
        } else {
            0
        };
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
            self.judge.effort += std::mem::take(&mut plan.runner.effort) + CLONING_STEPS;
            let Some(lemming) = plan.runner.lemming() else { return taken };
            plan.runner.look(&lemming, &leg.bearings.worker, &self.judge.compass.skills);
            let is_left = self.judge.compass.allowance.left(skill, &plan.runner.used) > 0;
            let is_forbidden = self
                .judge
                .task
                .forbidden
                .iter()
                .any(|&(banned, area)| banned == skill && area.contains(lemming.position));
            if !is_left
                || is_forbidden
                || plan.cost >= self.judge.task.dearest
                || !plan.runner.give(skill, role, self.judge.stride)
            {
                return taken;
            }
            let cue = Cue::describing(&lemming, skill, &self.judge.compass.skills);
            plan.steps.push((
                PlanStep { frame: plan.runner.game.frame(), who: Who::Only(lemming.id), skill, cue },
                leg.came_out,
            ));
            plan.cost += STEP_COST + scarcity_cost / (self.judge.compass.allowance.stock(skill) + 3);
            let next = (role.is_bridge() && taken < more).then(|| plan.clone());
            // A job that is cut short, or begun early, leaves other ground than the trail was made on.
            let is_after_last = matches!(
                leg.track.moments[index].kind,
                ActionKind::Walking | ActionKind::Pausing | ActionKind::Airborne
            );
            let trail = trail.filter(|_| is_after_last && !role.stops_the_lemming()).map(|trail| (trail, began));
            self.consider(plan, lemming.action.kind == ActionKind::Walking && role.is_tunnel(), trail, atlas);
            let Some(mut next) = next.filter(|_| !self.has_succeeded) else { return taken + 1 };
            if !next.runner.finish_job(&mut self.judge.events) {
                return taken + 1;
            }
            (plan, taken) = (next, taken + 1);
        }
    }

    /// Judges a plan, keeps it if it is promising, and returns its cost.
    fn consider(
        &mut self,
        mut plan: RelayPlan,
        must_change_terrain: bool,
        trail: Option<(&Trail, Point)>,
        atlas: &mut Atlas,
    ) -> Option<u32> {
        let Verdict { rating, is_guessed, dead_end } =
            self.judge.judge(&mut plan, must_change_terrain, trail, atlas)?;
        let (cost, succeeds) = (rating.cost, rating.saved > 0);
        let plan = Arc::new(plan);
        if succeeds || cost < self.best_cost && !self.has_succeeded && !is_guessed {
            if cost + NOTICEABLE_GAIN < self.best_cost {
                self.stalled_for = 0;
            }
            (self.best, self.best_cost, self.has_succeeded) = (plan.clone(), cost, succeeds);
            self.dead_end = dead_end;
        }
        let bytes = self.judge.task.bytes_of_a_game + size_of_val(&plan.steps[..]);
        self.frontier.offer(&rating, || (bytes, Candidate { plan, guess: is_guessed.then_some(rating) }));
        Some(cost)
    }
}
