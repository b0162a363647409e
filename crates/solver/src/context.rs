//! What all attempts of one search share, and the setting up of their stages.

use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use lemmus_engine::{Game, LemmingId};

use crate::allowance::Allowance;
use crate::config::StageConfig;
use crate::distance::Distances;
use crate::graph::MoveGraph;
use crate::group::{Group, GroupKind};
use crate::history::History;
use crate::plan::{Idea, Plan, Who};
use crate::population::Population;
use crate::prices::Prices;
use crate::rating::Rater;
use crate::skills::SkillTable;
use crate::stage::SearchStage;
use crate::strategy::Strategy;

pub struct SearchContext {
    pub start: Game,
    pub crowd: Population,
    pub skills: SkillTable,
    pub allowance: Allowance,
    pub memory: usize,
    pub rng: Rng,
    pub history: History,
    pub steps: u64,
    pub most_saved: u32,
    /// Made when first needed, and shared by searches from the same start.
    pub graph: Arc<OnceLock<MoveGraph>>,
    /// Those that were measured with plain prices and no dead ends.
    usual_distances: Vec<(Prices, Arc<Distances>)>,
}

/// One attempt's strategy, with the distances and bans that follow from it.
#[derive(Clone)]
pub struct Guidance {
    pub strategy: Strategy,
    distances: Arc<Distances>,
    scouts_distances: Arc<Distances>,
    banned: Vec<Idea>,
}

impl SearchContext {
    pub fn new(start: Game, seed: u64) -> Self {
        Self {
            crowd: Population::of(&start),
            skills: SkillTable::of(&start),
            allowance: Allowance::of(&start),
            start,
            memory: 256 << 20,
            rng: Rng::with_seed(seed),
            history: History::default(),
            steps: 0,
            most_saved: 0,
            graph: Arc::default(),
            usual_distances: Vec::new(),
        }
    }

    pub fn guidance(&mut self, strategy: Strategy) -> Guidance {
        let public = self.allowance.without_personal_skills(self.crowd.needed, &Plan::default(), &self.skills);
        let pace = self.graph.get_or_init(|| MoveGraph::of(&self.start)).pace;
        let [personal, public] = [self.allowance, public].map(|allowance| Prices::new(&allowance, &self.skills, pace));
        let prices = match (strategy.credits_passages, strategy.counts_on_personal_skills) {
            (true, _) => public.with_work_from_far_side(),
            (false, true) => personal,
            (false, false) => public,
        };
        let distances = if strategy.skews_prices || strategy.avoids_dead_ends {
            let prices = if strategy.skews_prices { prices.skewed(&mut self.rng) } else { prices };
            self.measure(&prices, strategy.avoids_dead_ends)
        } else {
            self.usual_distances(prices)
        };
        let scouts_distances =
            if strategy.credits_passages { self.usual_distances(personal) } else { distances.clone() };
        Guidance {
            strategy,
            distances,
            scouts_distances,
            banned: self.history.failed_ideas(strategy.bans, &mut self.rng),
        }
    }

    fn usual_distances(&mut self, prices: Prices) -> Arc<Distances> {
        if let Some((_, known)) = self.usual_distances.iter().find(|&&(measured_for, _)| measured_for == prices) {
            return known.clone();
        }
        let distances = self.measure(&prices, false);
        self.usual_distances.push((prices, distances.clone()));
        distances
    }

    fn measure(&mut self, prices: &Prices, avoids_dead_ends: bool) -> Arc<Distances> {
        let graph = self.graph.get_or_init(|| MoveGraph::of(&self.start));
        self.steps += 2 * graph.leaving.total() as u64;
        Arc::new(Distances::measure(graph, prices, if avoids_dead_ends { self.history.dead_ends() } else { &[] }))
    }

    /// A stage in which a few lemmings look for a route, among whoever the plan needs.
    pub fn scout_stage(
        &mut self,
        scouts: &[LemmingId],
        is_followed: bool,
        plan: &Plan,
        guidance: &Guidance,
    ) -> SearchStage {
        let followed =
            self.crowd.followed_scouts(scouts, plan, guidance.strategy.serves_all_hatches).filter(|_| is_followed);
        // A leader may climb or float where its followers cannot, to work for them from the other side.
        let is_free = guidance.strategy.counts_on_personal_skills
            || guidance.strategy.credits_passages
            || followed.is_some() && guidance.strategy.frees_leaders;
        let allowance = if is_free {
            self.allowance
        } else {
            self.allowance.without_personal_skills(self.crowd.needed, plan, &self.skills)
        };
        self.stage(followed.unwrap_or_else(|| self.crowd.scouts(scouts, plan)), allowance, plan, guidance)
    }

    pub fn crowd_stage(&mut self, group: Group, plan: &Plan, guidance: &Guidance) -> SearchStage {
        self.stage(group, self.allowance, plan, guidance)
    }

    /// Each time that a sample wins where the whole crowd does not, the next is bigger.
    pub fn sample(&self, strategy: &Strategy, plan: &Plan, failures: &[LemmingId], resamples: usize) -> Group {
        let more = self.crowd.hatches - 1;
        self.crowd.sample(strategy.assignable + more, strategy.stand_ins + more + resamples * resamples, plan, failures)
    }

    /// Keeps a plan for later attempts to start from, rated by the plain strategy so that plans compare fairly.
    pub fn remember(&mut self, plan: &Plan) {
        let guidance = self.guidance(Strategy::PLAIN);
        let judged = self.crowd_stage(self.sample(&Strategy::PLAIN, plan, &[], 2), plan, &guidance).best;
        self.history.keep(judged.plan, judged.cost);
    }

    fn stage(&mut self, group: Group, allowance: Allowance, plan: &Plan, guidance: &Guidance) -> SearchStage {
        let Guidance { strategy, distances, scouts_distances, banned } = guidance.clone();
        let rater = Rater { strategy, banned, journey: distances.journey(&self.start) };
        let config = StageConfig {
            start: self.start.clone(),
            profile: self.start.profile(),
            skills: self.skills,
            most_loss: if strategy.stops_at_heavy_loss && group.is_crowd() { group.spare() } else { u32::MAX },
            needed_in_all: self.crowd.needed,
            prefers_nearer: strategy.prefers_nearer,
            credits_passages: strategy.credits_passages && group.kind != GroupKind::Scouts,
            assignable_distances: if group.is_crowd() { distances.clone() } else { scouts_distances },
            group,
            allowance,
            distances,
        };
        let mut stage = SearchStage::new(config, rater);
        for variant in variants(plan, &stage.config) {
            if !stage.has_succeeded() {
                self.steps += stage.add_plan(&variant);
            }
        }
        stage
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
