//! One attempt: a route for a few lemmings, then repairs for the crowd, then rescues for those left behind.

use lemmus_engine::{LemmingId, Skill};
use rustc_hash::FxHashSet;

use crate::context::{Guidance, SearchContext};
use crate::group::GroupKind;
use crate::plan::Plan;
use crate::script::Script;
use crate::stage::{BestPlan, NOTICEABLE_GAIN, SearchStage};
use crate::strategy::Strategy;

/// How many turns without progress end a crowd stage, in the shortest attempts.
const PATIENCE: u32 = 8;
/// How many rescues may fail before the attempt is given up.
const RESCUES: u32 = 2;
const MOST_RESAMPLES: usize = 12;

pub struct Attempt {
    guidance: Guidance,
    patience: u32,
    rescues_left: u32,
    stage: SearchStage,
    /// The best that any of its stages has done for the crowd.
    best: Option<BestPlan>,
    /// Those who did not get home when a plan that seemed to win was tried on the whole crowd.
    failures: Vec<LemmingId>,
    resamples: usize,
}

pub enum AttemptStatus {
    Running,
    Failed,
    /// The whole crowd has carried out this plan, and enough got home.
    Won(Plan),
}

impl Attempt {
    /// Attempts are numbered from 1.
    pub fn begin(number: u32, context: &mut SearchContext) -> Self {
        let mut strategy = Strategy::draw(&mut context.rng, number > 2);
        // A way for climbers or floaters alone is of use only if there are enough for a fair share of the crowd.
        let personal = Skill::ALL.into_iter().filter(|&skill| context.skills.role(skill).is_personal());
        let most = personal.map(|skill| context.problem.allowance.stock(skill)).max().unwrap_or(0);
        strategy.counts_on_personal_skills &= 3 * most >= context.crowd.needed;
        let builds_on = context.history.has_untried_best() || context.rng.u32(..8) < 3;
        let suggested = context.history.suggestion().filter(|_| number % 3 == 1);
        let suggested = suggested.map(|plan| (plan, Script::default()));
        let earlier = suggested.or_else(|| builds_on.then(|| context.history.plan_to_build_on()).flatten());
        let (earlier, script) = earlier.unzip();
        let mut guidance = context.guidance(strategy);
        guidance.script = script.unwrap_or_default();
        let resamples = if earlier.is_some() { context.rng.usize(..4) } else { 0 };
        let stage = if earlier.is_some() || strategy.scout_count == 0 {
            let plan = earlier.unwrap_or_default();
            context.crowd_stage(context.sample(&strategy, &plan, &[], resamples), &plan, &guidance)
        } else {
            let ids = &context.crowd.workers;
            let first = if context.rng.u32(..4) == 0 { context.rng.usize(..ids.len().min(4)) } else { 0 };
            let scouts: Vec<_> = ids.iter().copied().skip(first).take(strategy.scout_count).collect();
            context.scout_stage(
                &scouts,
                strategy.is_followed && strategy.is_followed_at_once,
                &Plan::default(),
                &guidance,
            )
        };
        // Levels need very different times, so every second attempt is twice as long,
        // every fourth four times, and so on.
        let patience = (PATIENCE * 3 / 2) << number.trailing_zeros().min(4);
        Self { guidance, patience, rescues_left: RESCUES, stage, best: None, failures: Vec::new(), resamples }
    }

    /// An attempt to get the crowd along a relay's route, starting from the ways in which it might do the work.
    pub fn along(plans: &[Plan], is_complete: bool, strategy: Strategy, context: &mut SearchContext) -> Self {
        let mut guidance = context.guidance(Strategy { skews_prices: false, avoids_dead_ends: false, ..strategy });
        guidance.script = Script::new(plans[0].steps.iter().copied().filter(|_| is_complete), &context.skills);
        // Beside the workers, some must be free to hold the crowd back.
        let workers: FxHashSet<_> = plans[0].workers().collect();
        guidance.strategy.assignable +=
            workers.len().saturating_sub(1).min(4) + context.crowd.hatches.len().clamp(1, 4) - 1;
        let mut stage =
            context.crowd_stage(context.sample(&guidance.strategy, &plans[0], &[], 0), &plans[0], &guidance);
        for plan in &plans[1..] {
            context.add_plan(&mut stage, plan);
        }
        let patience = PATIENCE << (context.rng.u32(..).trailing_zeros().min(1) + 2 * u32::from(is_complete));
        Self {
            guidance,
            patience,
            rescues_left: u32::from(context.crowd.hatches.len() > 1 || context.rng.u32(..4) == 0),
            stage,
            best: None,
            failures: Vec::new(),
            resamples: 0,
        }
    }

    /// Takes a turn in the stage at hand, or moves on to the next.
    pub fn take_turn(&mut self, context: &mut SearchContext) -> AttemptStatus {
        let is_crowd = self.stage.config.group.is_crowd();
        let patience = match (is_crowd, self.stage.has_succeeded()) {
            (true, true) => 0,
            // A route is tidied for a while, since every needless step makes the crowd's task harder.
            (true, false) | (false, true) => self.patience,
            (false, false) => 3 * self.patience,
        };
        if !self.stage.has_stalled_for(patience) && self.stage.bytes() < context.problem.memory / 2 {
            context.steps += self.stage.take_turn(&mut context.rng);
            return AttemptStatus::Running;
        }
        context.history.learn_from(&self.stage);
        if is_crowd { self.after_crowd(context) } else { self.after_scouts(context) }
    }

    fn after_scouts(&mut self, context: &mut SearchContext) -> AttemptStatus {
        let (plan, strategy, has_route) =
            (self.stage.best.plan.clone(), self.guidance.strategy, self.stage.has_succeeded());
        // The crowd seldom finds a way where scouts have not.
        if !has_route && context.rng.u32(..5) > 0 {
            return self.best.clone().map_or(AttemptStatus::Failed, |best| self.rescue(best, context));
        }
        let scouts = self.stage.config.group.scouts();
        let was_alone = self.stage.config.group.kind == GroupKind::Scouts;
        if has_route && was_alone && strategy.is_followed && context.crowd.followed_scouts(&scouts, &plan).is_some() {
            self.stage = context.scout_stage(&scouts, true, &plan, &self.guidance);
            return AttemptStatus::Running;
        }
        let (mut group, mut guidance) =
            (context.sample(&strategy, &plan, &self.failures, self.resamples), self.guidance.clone());
        if has_route && !was_alone {
            let own = plan.steps.iter().copied().filter(|step| step.who.only().is_some_and(|id| scouts.contains(&id)));
            guidance.script = Script::new(own, &context.skills);
            if self.best.is_none() {
                self.guidance.script = guidance.script.clone();
            }
        }
        if has_route && strategy.keeps_route {
            group = group.leaving_alone(|id| scouts.contains(&id) && plan.last_frame_of(id).is_some());
            guidance.strategy = Strategy { leader_weight: 64, stops_at_heavy_loss: false, ..strategy };
        }
        self.stage = context.crowd_stage(group, &plan, &guidance);
        AttemptStatus::Running
    }

    fn after_crowd(&mut self, context: &mut SearchContext) -> AttemptStatus {
        let found = self.stage.best.clone();
        if found.saved * 2 >= context.crowd.needed {
            let trial = context.trial(&found.plan, &self.guidance);
            if trial.saved >= context.crowd.needed {
                return AttemptStatus::Won(trial.plan);
            }
            if self.stage.has_succeeded() {
                // A plan that nearly wins would look hopeless if it were cut short at its first loss too many.
                self.guidance.strategy.stops_at_heavy_loss &= trial.saved * 2 < context.crowd.needed;
                return self.resample(trial.stranded, &found.plan, context);
            }
        }
        self.rescue(found, context)
    }

    /// The sample won but the whole crowd did not, so carries on with a sample that includes those who failed.
    fn resample(&mut self, failures: Vec<LemmingId>, plan: &Plan, context: &mut SearchContext) -> AttemptStatus {
        // Those whom the sample did without too are no news.
        let failures: Vec<_> = failures
            .into_iter()
            .filter(|&id| self.stage.config.group.place_of(id).is_none() || !self.stage.best.stranded.contains(&id))
            .collect();
        context.history.add_witnesses(&failures);
        (self.failures, self.best) = (failures, None);
        context.rng.shuffle(&mut self.failures);
        // Each turn now costs more.
        (self.resamples, self.patience) = (self.resamples + 1, self.patience.min(2 * PATIENCE));
        let group = context.sample(&self.guidance.strategy, plan, &self.failures, self.resamples);
        self.stage = context.crowd_stage(group, plan, &self.guidance);
        if self.resamples < MOST_RESAMPLES { AttemptStatus::Running } else { AttemptStatus::Failed }
    }

    /// Sends one of those whom the best plan leaves behind to look for a route of its own.
    fn rescue(&mut self, found: BestPlan, context: &mut SearchContext) -> AttemptStatus {
        let earlier = self.best.take().filter(|best| best.cost <= found.cost + NOTICEABLE_GAIN.max(found.cost / 12));
        self.rescues_left = self.rescues_left.saturating_sub(earlier.is_some().into());
        let best = self.best.insert(earlier.unwrap_or(found));
        let stranded = context.rng.choice(best.stranded.iter().take(3)).filter(|_| self.rescues_left > 0);
        let Some(&stranded) = stranded else {
            context.remember(&best.plan, &self.guidance.script);
            return AttemptStatus::Failed;
        };
        let strategy = &mut self.guidance.strategy;
        strategy.is_followed = context.rng.u32(..4) > 0;
        let is_followed = strategy.is_followed && strategy.is_followed_at_once;
        // A scout cares nothing for the others, and would soon undo the work that has got a good share of them home.
        let is_good_share = best.saved * 5 >= context.crowd.needed;
        let spares_others = is_good_share && (best.saved > 1 || context.rng.bool());
        self.guidance.left_alone = best.plan.workers().filter(|&id| spares_others && id != stranded).collect();
        self.stage = context.scout_stage(&[stranded], is_followed, &best.plan, &self.guidance);
        AttemptStatus::Running
    }
}
