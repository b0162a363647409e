//! What all attempts of one search share, and the setting up of their stages.

use std::sync::Arc;

use fastrand::Rng;
use lemmus_engine::{Category, Frame, LemmingId, Score, Skill};

use crate::allowance::{Allowance, SkillCounts};
use crate::atlas::{Atlas, SharedAtlas};
use crate::config::StageConfig;
use crate::distance::{Distances, Journey};
use crate::errands::errands;
use crate::graph::beginnings;
use crate::group::{Group, GroupKind};
use crate::history::History;
use crate::plan::{Plan, Who};
use crate::population::Population;
use crate::prices::Prices;
use crate::problem::Problem;
use crate::rating::Rater;
use crate::script::Script;
use crate::skills::{Role, SkillTable};
use crate::stage::{BestPlan, SearchStage};
use crate::strategy::Strategy;

pub struct SearchContext {
    pub problem: Problem,
    pub crowd: Population,
    pub skills: SkillTable,
    pub rng: Rng,
    pub history: History,
    pub steps: u64,
    pub most_saved: u32,
    /// The plan that did so with the whole crowd, until it is taken from here.
    pub saves_most: Option<Plan>,
    pub atlas: SharedAtlas,
}

/// One attempt's strategy, with the distances that follow from it.
#[derive(Clone)]
pub struct Guidance {
    pub strategy: Strategy,
    distances: Arc<Distances>,
    scouts_distances: Arc<Distances>,
    pub script: Script,
    /// Workers whose steps scouts must leave as they are.
    pub left_alone: Vec<LemmingId>,
}

impl SearchContext {
    pub fn new(mut problem: Problem, seed: u64) -> Self {
        let skills = SkillTable::of(&problem.start);
        let crowd = Population::of(&problem, &skills);
        let spare = ((crowd.ids.len() + crowd.clones.len()) as u32).saturating_sub(crowd.needed);
        problem.allowance = problem.allowance.with_deaths_at_most(spare, &SkillCounts::default(), &skills);
        Self {
            crowd,
            skills,
            problem,
            rng: Rng::with_seed(seed),
            history: History::default(),
            steps: 0,
            most_saved: 0,
            saves_most: None,
            atlas: SharedAtlas::default(),
        }
    }

    /// For the crowd's moves.
    pub fn prices(&mut self, strategy: &Strategy) -> Prices {
        let public = self.problem.allowance.without_personal_skills(self.crowd.needed, &Plan::default(), &self.skills);
        let prices = match (strategy.credits_passages, strategy.counts_on_personal_skills) {
            (true, _) => self.prices_with(&public).with_work_from_far_side(),
            (false, true) => self.prices_with(&self.problem.allowance),
            (false, false) => self.prices_with(&public),
        };
        if strategy.skews_prices { prices.skewed(&mut self.rng) } else { prices }
    }

    fn prices_with(&self, allowance: &Allowance) -> Prices {
        Prices::new(allowance, self.crowd.abilities(), &self.skills, self.problem.graph().pace)
    }

    pub fn guidance(&mut self, strategy: Strategy) -> Guidance {
        let (prices, personal) = (self.prices(&strategy), self.prices_with(&self.problem.allowance));
        let values_passages = strategy.credits_passages;
        let entrances = beginnings(&self.problem.start).filter(|_| values_passages).collect();
        let journey = Journey { entrances, values_passages, ..Journey::to_exit(prices) };
        let distances = if strategy.skews_prices || strategy.avoids_dead_ends {
            let dead_ends = if strategy.avoids_dead_ends { self.history.dead_ends() } else { &[] };
            Atlas::new(self.problem.graph().clone(), dead_ends, &self.problem).distances(journey, &mut self.steps)
        } else {
            self.atlas.get(&self.problem).distances(journey, &mut self.steps)
        };
        let scouts_distances = match strategy.credits_passages {
            true => self.atlas.get(&self.problem).distances(Journey::to_exit(personal), &mut self.steps),
            false => distances.clone(),
        };
        Guidance { strategy, distances, scouts_distances, script: Script::default(), left_alone: Vec::new() }
    }

    /// A stage in which a few lemmings look for a route, among whoever the plan needs.
    pub fn scout_stage(
        &mut self,
        scouts: &[LemmingId],
        is_followed: bool,
        plan: &Plan,
        guidance: &Guidance,
    ) -> SearchStage {
        let followed = self.crowd.followed_scouts(scouts, plan).filter(|_| is_followed);
        // A leader may climb or float where its followers cannot, to work for them from the other side.
        let is_free = guidance.strategy.counts_on_personal_skills
            || followed.is_some() && (guidance.strategy.frees_leaders || guidance.strategy.credits_passages);
        let allowance = if is_free {
            self.problem.allowance
        } else {
            self.problem.allowance.without_personal_skills(self.crowd.needed, plan, &self.skills)
        };
        let group = followed.unwrap_or_else(|| self.crowd.scouts(scouts, plan));
        self.stage(group.leaving_alone(|id| guidance.left_alone.contains(&id)), allowance, plan, guidance)
    }

    pub fn crowd_stage(&mut self, group: Group, plan: &Plan, guidance: &Guidance) -> SearchStage {
        self.stage(group, self.problem.allowance, plan, guidance)
    }

    /// How the whole crowd fares with a plan, to the very end.
    pub fn trial(&mut self, plan: &Plan, guidance: &Guidance) -> BestPlan {
        let strategy = Strategy { stops_at_heavy_loss: false, ..guidance.strategy };
        let trial = self.crowd_stage(self.crowd.whole(), plan, &Guidance { strategy, ..guidance.clone() }).best;
        if trial.saved > self.most_saved {
            (self.most_saved, self.saves_most) = (trial.saved, Some(trial.plan.clone()));
        }
        trial
    }

    /// Each time that a sample wins where the whole crowd does not, the next is bigger.
    pub fn sample(&self, strategy: &Strategy, plan: &Plan, failures: &[LemmingId], resamples: usize) -> Group {
        let witnesses = self.history.witnesses(2 + 2 * resamples);
        self.crowd.sample(
            strategy.assignable,
            strategy.stand_ins + resamples * resamples / 3,
            plan,
            failures,
            witnesses,
        )
    }

    /// Keeps a plan for later attempts to start from, rated by the plain strategy so that plans compare fairly.
    pub fn remember(&mut self, plan: &Plan, script: &Script) {
        let guidance = self.guidance(Strategy::PLAIN);
        let judged =
            self.crowd_stage(self.crowd.sample(Strategy::PLAIN.assignable, 6, plan, &[], &[]), plan, &guidance).best;
        self.history.keep(judged.plan, script.clone(), judged.cost);
    }

    /// A stage that starts from a win with this score.
    pub fn polishing_stage(&mut self, category: Category, score: Score, plan: &Plan) -> SearchStage {
        const EXITING_FRAMES: Frame = 64;
        let guidance = self.guidance(Strategy { revisit_cost: 10, stops_at_heavy_loss: true, ..Strategy::PLAIN });
        let mut stage = self.empty_stage(self.crowd.whole(), self.problem.allowance, &guidance);
        stage.config.polishes = Some(category);
        if category != Category::Saved {
            stage.config.enough_saved = self.crowd.needed;
        }
        if category == Category::Time {
            stage.config.last_frame = score.frames + EXITING_FRAMES;
        }
        let without_nuke = Plan { nuke: None, ..plan.clone() };
        for variant in variants(&without_nuke, &stage.config).iter().chain([plan]) {
            self.steps += stage.add_plan(variant);
        }
        stage
    }

    fn stage(&mut self, group: Group, allowance: Allowance, plan: &Plan, guidance: &Guidance) -> SearchStage {
        let mut stage = self.empty_stage(group, allowance, guidance);
        self.add_plan(&mut stage, plan);
        stage
    }

    pub fn add_plan(&mut self, stage: &mut SearchStage, plan: &Plan) {
        for variant in variants(plan, &stage.config) {
            if !stage.has_succeeded() {
                self.steps += stage.add_plan(&variant);
            }
        }
    }

    /// A guess, for one that has changed a few strips of the terrain.
    pub fn bytes_of_a_game(&self) -> usize {
        let height = self.problem.start.terrain().topology().height as usize;
        4096 + 128 * self.problem.start.status().total as usize + 32 * height
    }

    fn empty_stage(&self, group: Group, allowance: Allowance, guidance: &Guidance) -> SearchStage {
        let rater = Rater { strategy: guidance.strategy, journey: guidance.distances.journey(&self.problem.start) };
        SearchStage::new(self.config(group, allowance, guidance), rater)
    }

    pub fn config(&self, group: Group, allowance: Allowance, guidance: &Guidance) -> StageConfig {
        let Guidance { strategy, distances, scouts_distances, script, .. } = guidance.clone();
        // A clone that is not in the group would be dismissed at once.
        let clones = group.members.iter().filter(|member| self.crowd.clones.contains(&member.id)).count() as u32;
        let cloners = Skill::ALL.into_iter().filter(|&skill| self.skills.role(skill) == Role::Cloning);
        let allowance = cloners.fold(allowance, |allowance, skill| allowance.with_at_most(skill, clones));
        StageConfig {
            start: self.problem.start.clone(),
            profile: self.problem.start.profile(),
            skills: self.skills,
            forbidden: self.problem.forbidden.clone(),
            polishes: None,
            last_frame: Frame::MAX,
            enough_saved: u32::MAX,
            most_checkpoints: (self.problem.memory / 4 / (2 * self.bytes_of_a_game())).clamp(4, 128),
            halt: self.problem.halt.clone(),
            has_late_comers: self.crowd.has_zombies_to_come || !self.crowd.clones.is_empty(),
            has_errands: !errands(&self.problem.start).is_empty(),
            script: if group.is_crowd() { script } else { Script::default() },
            most_loss: if strategy.stops_at_heavy_loss && group.is_crowd() { group.spare() } else { u32::MAX },
            needed_in_all: self.crowd.needed,
            least_stock_to_share: self.crowd.needed * if strategy.counts_on_personal_skills { 2 } else { 3 } / 3,
            prefers_nearer: strategy.prefers_nearer,
            credits_passages: strategy.credits_passages && group.kind != GroupKind::Scouts,
            assignable_distances: if group.is_crowd() { distances.clone() } else { scouts_distances },
            group,
            allowance,
            distances,
        }
    }
}

/// The plan as it is, with its abilities given to everyone, and with the release rate raised.
fn variants(plan: &Plan, config: &StageConfig) -> Vec<Plan> {
    let mut shared = plan.clone();
    for step in shared.steps.iter_mut().filter(|step| config.suits_everyone(step)) {
        step.who = Who::Everyone { spacing: 0 };
    }
    let mut variants = vec![plan.clone(), shared.clone()];
    if let Some(rate) = config.start.status().release_rate.filter(|_| config.group.is_crowd()) {
        let ends = plan.steps.first().into_iter().chain(plan.steps.last());
        variants.extend(ends.map(|step| shared.clone().with_rate_from(step.frame, rate.most)));
    }
    variants.dedup();
    variants
}
