//! What all attempts of one search share, and the setting up of their stages.

use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use lemmus_engine::{Game, LemmingId};

use crate::Allowance;
use crate::cast::{Cast, CastKind};
use crate::crowd::Crowd;
use crate::distance::Distances;
use crate::experience::Experience;
use crate::plan::{Idea, Plan, Who};
use crate::prices::Prices;
use crate::score::Judge;
use crate::setting::Setting;
use crate::stage::Stage;
use crate::style::Style;
use crate::ways::Ways;

pub struct Workshop {
    pub start: Game,
    pub crowd: Crowd,
    pub allowance: Allowance,
    pub memory: usize,
    pub rng: Rng,
    pub experience: Experience,
    pub steps: u64,
    pub most_saved: u32,
    /// Made when first needed, and shared by searches from the same start.
    pub ways: Arc<OnceLock<Ways>>,
    /// Those that were measured with plain prices and no snags.
    usual_distances: Vec<(Prices, Arc<Distances>)>,
}

/// How one attempt sees the level.
#[derive(Clone)]
pub struct Outlook {
    pub style: Style,
    distances: Arc<Distances>,
    scouts_distances: Arc<Distances>,
    taboo: Vec<Idea>,
}

impl Workshop {
    pub fn new(start: Game, seed: u64) -> Self {
        Self {
            crowd: Crowd::of(&start),
            allowance: Allowance::of(&start),
            start,
            memory: 256 << 20,
            rng: Rng::with_seed(seed),
            experience: Experience::default(),
            steps: 0,
            most_saved: 0,
            ways: Arc::default(),
            usual_distances: Vec::new(),
        }
    }

    pub fn outlook(&mut self, style: Style) -> Outlook {
        let public = self.allowance.without_personal_skills(self.crowd.needed, &Plan::default());
        let pace = self.ways.get_or_init(|| Ways::of(&self.start)).pace;
        let [personal, public] = [self.allowance, public].map(|allowance| Prices::new(&allowance, pace));
        let prices = match (style.credits_works, style.counts_on_personal_skills) {
            (true, _) => public.with_work_from_beyond(),
            (false, true) => personal,
            (false, false) => public,
        };
        let distances = if style.skews_prices || style.avoids_snags {
            let prices = if style.skews_prices { prices.skewed(&mut self.rng) } else { prices };
            self.measure(&prices, style.avoids_snags)
        } else {
            self.usual_distances(prices)
        };
        let scouts_distances = if style.credits_works { self.usual_distances(personal) } else { distances.clone() };
        Outlook { style, distances, scouts_distances, taboo: self.experience.worn_ideas(style.taboos, &mut self.rng) }
    }

    fn usual_distances(&mut self, prices: Prices) -> Arc<Distances> {
        if let Some((_, known)) = self.usual_distances.iter().find(|&&(measured_for, _)| measured_for == prices) {
            return known.clone();
        }
        let distances = self.measure(&prices, false);
        self.usual_distances.push((prices, distances.clone()));
        distances
    }

    fn measure(&mut self, prices: &Prices, avoids_snags: bool) -> Arc<Distances> {
        let ways = self.ways.get_or_init(|| Ways::of(&self.start));
        self.steps += 2 * ways.leaving.total() as u64;
        Arc::new(Distances::measure(ways, prices, if avoids_snags { self.experience.snags() } else { &[] }))
    }

    /// A stage in which a few lemmings look for a route, among whoever the plan needs.
    pub fn scout_stage(&mut self, team: &[LemmingId], is_followed: bool, plan: &Plan, outlook: &Outlook) -> Stage {
        let followed = self.crowd.followed_team(team, plan, outlook.style.serves_all_hatches).filter(|_| is_followed);
        // A leader may climb or float where its followers cannot, to work for them from the other side.
        let is_free = outlook.style.counts_on_personal_skills
            || outlook.style.credits_works
            || followed.is_some() && outlook.style.frees_leaders;
        let allowance =
            if is_free { self.allowance } else { self.allowance.without_personal_skills(self.crowd.needed, plan) };
        self.stage(followed.unwrap_or_else(|| self.crowd.team(team, plan)), allowance, plan, outlook)
    }

    pub fn crowd_stage(&mut self, cast: Cast, plan: &Plan, outlook: &Outlook) -> Stage {
        self.stage(cast, self.allowance, plan, outlook)
    }

    /// Each time that a sample has misled, the next is bigger.
    pub fn sample(&self, style: &Style, plan: &Plan, failures: &[LemmingId], recasts: usize) -> Cast {
        let more = self.crowd.hatches - 1;
        self.crowd.sample(style.actors + more, style.extras + more + recasts * recasts, plan, failures)
    }

    /// Keeps a plan for later attempts to start from, judged in a way that no attempt's tastes affect.
    pub fn remember(&mut self, plan: &Plan) {
        let outlook = self.outlook(Style::PLAIN);
        let judged = self.crowd_stage(self.sample(&Style::PLAIN, plan, &[], 2), plan, &outlook).best;
        self.experience.keep(judged.plan, judged.cost);
    }

    fn stage(&mut self, cast: Cast, allowance: Allowance, plan: &Plan, outlook: &Outlook) -> Stage {
        let Outlook { style, distances, scouts_distances, taboo } = outlook.clone();
        let judge = Judge { style, taboo, journey: distances.journey(&self.start) };
        let setting = Setting {
            start: self.start.clone(),
            profile: self.start.profile(),
            bearable_loss: if style.stops_at_doom && cast.is_crowd() { cast.spare() } else { u32::MAX },
            needed_in_all: self.crowd.needed,
            heeds_promise: style.heeds_promise,
            credits_works: style.credits_works && cast.kind != CastKind::Team,
            actors_distances: if cast.is_crowd() { distances.clone() } else { scouts_distances },
            cast,
            allowance,
            distances,
        };
        let mut stage = Stage::new(setting, judge);
        for variant in variants(plan, &stage.setting) {
            if !stage.has_succeeded() {
                self.steps += stage.seed(&variant);
            }
        }
        stage
    }
}

/// The plan as it is, with its abilities given to everyone, and with the crowd hurried along.
fn variants(plan: &Plan, setting: &Setting) -> Vec<Plan> {
    let mut shared = plan.clone();
    for step in shared.steps.iter_mut().filter(|step| setting.suits_everyone(step)) {
        step.who = Who::Everyone { spacing: 0 };
    }
    let mut variants = vec![plan.clone(), shared.clone()];
    if let Some(rate) = setting.start.status().release_rate.filter(|_| setting.cast.is_crowd()) {
        let ends = plan.steps.first().into_iter().chain(plan.steps.last());
        variants.extend(ends.map(|step| shared.clone().with_rate_from(step.frame, rate.most)));
    }
    variants.dedup();
    variants
}
