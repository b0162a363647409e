//! Finding a route that the crowd could follow, hatch by hatch, before any thought of timing.

use std::cmp::Reverse;
use std::sync::Arc;

use lemmus_engine::{Frame, LemmingId, Nature, Skill, ZoneKind};

use crate::atlas::Atlas;
use crate::compass::Compass;
use crate::context::SearchContext;
use crate::errands::errands;
use crate::moves::UNREACHABLE;
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::population::Population;
use crate::relay_stage::RelayStage;
use crate::relay_task::{RelayPlan, RelayTask};
use crate::runner::Runner;
use crate::skills::Role;
use crate::strategy::Strategy;

/// How many turns without progress end a stage, in the shortest relays. Later ones get a little longer.
const PATIENCE: u32 = 100;
const RETRIES: u32 = 2;
/// The most work that goes into making a route shorter, for each of its steps.
const TIDYING_A_STEP: u64 = 300_000;

pub struct Relay {
    setup: RelaySetup,
    stage: RelayStage,
    /// If it cannot share the search's: the terrain has changed, or its prices are its own.
    atlas: Option<Atlas>,
    patience: u32,
    /// How often it may yet carry on from its best plan with distances measured afresh.
    fresh_looks: u32,
    /// How often it may yet try another strategy, once it has a hatch's route to lose.
    retries: u32,
    /// Where the work for this hatch began, and the cheapest way that has been found to serve it.
    root: RelayPlan,
    found: Option<Arc<RelayPlan>>,
    /// The search's steps when the work began, and then when it is time to make do with what has been found.
    began: u64,
    enough_at: u64,
}

/// What its stages have in common.
struct RelaySetup {
    strategy: Strategy,
    /// Those still to be served, by their places among the population's. The last is being served.
    hatches: Vec<usize>,
    served: Vec<usize>,
    gifts: Vec<Skill>,
    spare: u32,
    skew: Option<u64>,
    collects_pickups: bool,
}

pub enum RelayStatus {
    Running,
    Failed,
    /// Ways in which the crowd might carry out its best plan, and whether that reaches an exit.
    Done(Vec<Plan>, bool),
}

impl Relay {
    /// Relays are numbered from 1.
    pub fn begin(number: u32, context: &mut SearchContext) -> Self {
        let (crowd, rng) = (&context.crowd, &mut context.rng);
        let strategy = Strategy::for_relay(rng, number > 1);
        let mut hatches: Vec<_> = (0..crowd.hatches.len()).collect();
        rng.shuffle(&mut hatches);
        if rng.bool() {
            hatches.sort_by_key(|&hatch| Reverse(crowd.hatches[hatch].lemmings.len()));
        }
        // It serves no more hatches than it must, with a few lemmings to spare.
        let (mut served, margin) = (crowd.in_play.len() as u32, rng.u32(..4));
        let wanted = |&hatch: &usize| {
            let is_wanted = served < crowd.needed + margin || served == crowd.in_play.len() as u32;
            served += if is_wanted { crowd.hatches[hatch].lemmings.len() as u32 } else { 0 };
            is_wanted
        };
        hatches.retain(wanted);
        let is_plentiful = |&skill: &Skill| {
            context.skills.role(skill).is_ability() && context.problem.allowance.stock(skill) >= crowd.needed.max(2)
        };
        let gives_all = rng.u32(..3) == 0;
        let gifts = Skill::ALL.into_iter().filter(is_plentiful).filter(|_| gives_all || rng.u32(..3) == 0).collect();
        let own = hatches.last().map(|&hatch| &crowd.hatches[hatch]).filter(|hatch| hatch.nature == Nature::Normal);
        let any = crowd.workers[rng.usize(..crowd.workers.len().min(crowd.in_play.len() + crowd.hatches.len()).max(1))];
        let first = own.filter(|_| rng.u32(..4) > 0).map_or(any, |hatch| hatch.lemmings[0].0);
        let setup = RelaySetup {
            strategy,
            hatches,
            served: Vec::new(),
            gifts,
            spare: (served + crowd.clones.len() as u32).saturating_sub(crowd.needed),
            skew: strategy.skews_prices.then(|| rng.u64(..)),
            collects_pickups: rng.u32(..4) > 0,
        };
        let runner = Runner::new(&context.problem.start, first, &crowd.busy, &setup.gifts);
        let root = RelayPlan {
            worker_came_out: runner.game.frame(),
            runner,
            steps: Vec::new(),
            cost: 0,
            has_been_deadly: false,
        };
        let dead_ends = if strategy.avoids_dead_ends { context.history.dead_ends() } else { &[] };
        let has_own_distances = strategy.skews_prices || strategy.avoids_dead_ends;
        let mut atlas =
            has_own_distances.then(|| Atlas::new(context.problem.graph().clone(), dead_ends, &context.problem));
        let stage = setup.stage(root.clone(), None, &mut atlas, context);
        Self {
            setup,
            stage,
            atlas,
            patience: (PATIENCE + 5 * number.min(40)) << (number.trailing_zeros() * 2 / 3).min(4),
            fresh_looks: context.rng.u32(..2),
            retries: RETRIES,
            root,
            found: None,
            began: context.steps,
            enough_at: u64::MAX,
        }
    }

    pub fn strategy(&self) -> Strategy {
        self.setup.strategy
    }

    pub fn take_turn(&mut self, context: &mut SearchContext) -> RelayStatus {
        let has_room = self.stage.bytes() < context.problem.memory / 4;
        if !self.stage.has_succeeded
            && self.stage.stalled_for < self.patience
            && has_room
            && context.steps < self.enough_at
        {
            let atlas = self.atlas.as_mut().unwrap_or_else(|| context.atlas.get(&context.problem));
            context.steps += self.stage.take_turn(atlas, &mut context.rng);
            return RelayStatus::Running;
        }
        let mut best = RelayPlan::clone(&self.stage.best);
        if self.stage.has_succeeded {
            // A short route is far easier to fit a crowd to, and leaves it more skills, so it looks again.
            let length = best.steps.len() - self.root.steps.len();
            if self.found.is_none() {
                self.enough_at = context.steps + (3 * (context.steps - self.began)).min(TIDYING_A_STEP * length as u64);
            }
            self.found = Some(self.stage.best.clone());
            if context.steps < self.enough_at && length > 1 {
                self.stage = self.setup.stage(self.root.clone(), Some(best.cost), &mut self.atlas, context);
                return RelayStatus::Running;
            }
        }
        if let Some(found) = self.found.take() {
            // The next hatch's workers need not wait for this one's.
            best = RelayPlan { has_been_deadly: false, ..Arc::unwrap_or_clone(found) };
            self.setup.served.extend(self.setup.hatches.pop());
            self.fresh_looks = 0;
            if self.setup.hatches.is_empty() {
                return RelayStatus::Done(self.setup.plans(&best, context), true);
            }
            (self.began, self.enough_at) = (context.steps, u64::MAX);
        } else if !self.setup.served.is_empty() && self.retries > 0 && self.fresh_looks == 0 {
            self.retries -= 1;
            self.setup.strategy = Strategy::for_relay(&mut context.rng, false);
            self.began = context.steps;
            self.stage = self.setup.stage(self.root.clone(), None, &mut self.atlas, context);
            return RelayStatus::Running;
        } else {
            context.history.add_dead_end(self.stage.dead_end);
            if self.fresh_looks == 0 || best.steps.is_empty() {
                let is_worth_a_try =
                    !best.steps.is_empty() && (!self.setup.served.is_empty() || context.rng.u32(..4) == 0);
                return if is_worth_a_try {
                    RelayStatus::Done(self.setup.plans(&best, context), false)
                } else {
                    RelayStatus::Failed
                };
            }
            self.fresh_looks -= 1;
        }
        self.carry_on_from(best, context);
        RelayStatus::Running
    }

    /// Starts a stage whose distances know of the work that has been done.
    fn carry_on_from(&mut self, mut plan: RelayPlan, context: &mut SearchContext) {
        let mut finished = plan.runner.clone();
        finished.finish_job(&mut Vec::new());
        let graph = context.problem.graph_of(&finished.game);
        context.steps += graph.leaving.total() as u64 / 2;
        self.atlas = Some(Atlas::new(graph, &[], &context.problem));
        plan.runner.passages.clear();
        plan.runner.progress.passage = None;
        self.root = plan.clone();
        self.stage = self.setup.stage(plan, None, &mut self.atlas, context);
    }
}

impl RelaySetup {
    /// With a cost to beat, it is thriftier.
    fn stage(
        &self,
        mut root: RelayPlan,
        to_beat: Option<u32>,
        atlas: &mut Option<Atlas>,
        context: &mut SearchContext,
    ) -> RelayStage {
        let SearchContext { problem, crowd, skills, .. } = &*context;
        let (strategy, hatch) = (self.strategy, self.hatches.last().map(|&hatch| &crowd.hatches[hatch]));
        let one_is_enough = crowd.needed == 1 || hatch.is_none();
        let is_worker_free = strategy.frees_leaders || one_is_enough;
        // These need other lemmings about.
        let is_barred =
            |role: Role| matches!(role, Role::Cloning | Role::Flinging) || role.is_personal() && !is_worker_free;
        let allowance =
            self.gifts.iter().fold(problem.allowance.without(skills, is_barred), |it, &gift| it.with_at_most(gift, 0));
        let allowance =
            allowance.with_deaths_at_most(self.spare.saturating_sub(root.runner.lost), &root.runner.used, skills);
        let mut follower = root.runner.clone();
        if let Some(next) = hatch.and_then(|hatch| hatch.ids().find(|&id| id >= follower.next_out)) {
            follower.hand_over(next, &self.gifts, false);
        }
        let errands =
            errands(&problem.start).into_iter().filter(|zone| zone.kind == ZoneKind::Button || self.collects_pickups);
        let mut compass = Compass {
            allowance,
            skills: *skills,
            entrance: hatch.map(|hatch| hatch.place),
            abilities: follower.lemming().map(|lemming| lemming.abilities).unwrap_or_default(),
            errands: errands.map(|zone| zone.area).collect(),
            is_worker_free,
            minds_stock: strategy.minds_stock,
            skew: self.skew,
            counts_on_blockers: strategy.handover_cost < UNREACHABLE,
            surcharges: Vec::new(),
            far_job: None,
            known: Default::default(),
        };
        let task = RelayTask {
            strategy,
            followers: hatch.map(|hatch| hatch.ids().collect()).unwrap_or_default(),
            served: self.served.iter().map(|&hatch| crowd.hatches[hatch].ids().collect()).collect(),
            thrift: strategy.thrift * if to_beat.is_some() { 2 } else { 1 },
            dearest: to_beat.unwrap_or(u32::MAX),
            one_is_enough,
            gifts: self.gifts.clone(),
            spare: self.spare,
            forbidden: problem.forbidden.clone(),
            bytes_of_a_game: context.bytes_of_a_game(),
            halt: problem.halt.clone(),
        };
        let atlas = atlas.as_mut().unwrap_or_else(|| context.atlas.get(&context.problem));
        if strategy.fits_prices {
            compass.fit_prices_to_stock(&mut root.runner, atlas);
        }
        if strategy.frees_leaders && strategy.seeks_far_job && !one_is_enough && task.followers.len() > 1 {
            compass.look_for_far_job(&mut root.runner, atlas);
        }
        root.runner.has_done_far_job = false;
        // This measures the distances here, so that the cost of it is not handed down to every plan.
        compass.bearings(&mut root.runner, atlas);
        context.steps += std::mem::take(&mut root.runner.effort);
        RelayStage::new(root, task, compass, atlas)
    }

    /// With the whole crowd about, the workers may all set off at once or wait for each other, and a job that needs no
    /// special lemming may be left to whoever gets there first.
    fn plans(&self, plan: &RelayPlan, context: &SearchContext) -> Vec<Plan> {
        let (start, cast) = (context.problem.start.frame(), cast(plan, &context.crowd));
        let is_special = |who| {
            let is_own = |step: &PlanStep| step.cue == Cue::AtOnce || context.skills.role(step.skill).is_personal();
            plan.steps.iter().any(|(step, _)| step.who == who && is_own(step)) || who == plan.steps[0].0.who
        };
        let gift = |&skill| PlanStep { frame: start, who: Who::Everyone { spacing: 0 }, skill, cue: Cue::AtOnce };
        let gifts = Plan { steps: self.gifts.iter().map(gift).collect(), ..Plan::default() };
        let variant = |(waits, is_open): (bool, bool)| {
            let (mut variant, mut last_open) = (gifts.clone(), start);
            for (&(step, came_out), &(id, comes_out)) in plan.steps.iter().zip(&cast) {
                let frame = if waits {
                    step.frame
                } else {
                    comes_out
                        .map_or(step.frame, |comes_out| step.frame - came_out + comes_out + self.gifts.len() as Frame)
                };
                variant.add(if is_open && !is_special(step.who) {
                    last_open = if waits { frame } else { last_open };
                    PlanStep { frame: last_open, who: Who::Anyone, ..step }
                } else {
                    PlanStep { frame, who: Who::Only(id), ..step }
                });
            }
            variant
        };
        let mut plans = Vec::from([(false, false), (false, true), (true, true), (true, false)].map(variant));
        plans.push(with_fewest_workers(plan, &cast, gifts, context));
        plans.dedup();
        plans
    }
}

/// For each step, who takes it when nobody is passed over, and when that one comes out if it is not out already.
fn cast(plan: &RelayPlan, crowd: &Population) -> Vec<(LemmingId, Option<Frame>)> {
    let mut workers: Vec<_> = plan.steps.iter().filter_map(|(step, _)| step.who.only()).collect();
    let by_step = workers.clone();
    workers.dedup();
    let part = |id| {
        let Some(hatch) = crowd.hatch_of(id) else { return (id, None) };
        let earlier = workers.iter().filter(|&&other| other < id && hatch.ids().any(|member| member == other)).count();
        let (cast, comes_out) = hatch.lemmings[earlier];
        (cast, Some(comes_out))
    };
    by_step.into_iter().map(part).collect()
}

/// Adds the steps to `variant`, with each worker carrying on for the next of its hatch, unless it has stopped for good.
fn with_fewest_workers(
    plan: &RelayPlan,
    cast: &[(LemmingId, Option<Frame>)],
    mut variant: Plan,
    context: &SearchContext,
) -> Plan {
    let place = |id| context.crowd.hatch_of(id).map(|hatch| hatch.place);
    let mut worker = None;
    for (&(step, came_out), &(id, comes_out)) in plan.steps.iter().zip(cast) {
        let (id, frame) = match worker {
            Some((earlier, frame)) if earlier != id && place(earlier) == place(id) => (earlier, frame),
            _ => (id, comes_out.map_or(step.frame, |comes_out| step.frame - came_out + comes_out)),
        };
        variant.add(PlanStep { frame, who: Who::Only(id), ..step });
        worker = (!context.skills.role(step.skill).stops_the_lemming()).then_some((id, frame));
    }
    variant
}
