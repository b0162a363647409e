//! What all attempts of one search share, and the setting up of their stages.

use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use lemmus_engine::{Game, LemmingId, Point};

use crate::Allowance;
use crate::cast::{Cast, Crowd};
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
        let ways = self.ways.get_or_init(|| Ways::of(&self.start));
        let usual = Prices::new(if style.counts_on_personal_skills { &self.allowance } else { &public }, ways.pace);
        let prices = if style.skews_prices { usual.skewed(&mut self.rng) } else { usual };
        let snags: &[Point] = if style.avoids_snags { self.experience.snags() } else { &[] };

        let is_usual = prices == usual && snags.is_empty();
        let known = self.usual_distances.iter().find(|&&(measured_for, _)| is_usual && measured_for == prices);
        let distances = known.map(|(_, distances)| distances.clone()).unwrap_or_else(|| {
            self.steps += ways.count() as u64;
            let distances = Arc::new(Distances::measure(ways, &prices, snags));
            self.usual_distances.extend(is_usual.then(|| (prices, distances.clone())));
            distances
        });
        Outlook { style, distances, taboo: self.experience.worn_ideas(style.taboos, &mut self.rng) }
    }

    /// A stage in which a few lemmings look for a route, among whoever the plan needs.
    pub fn scout_stage(&mut self, team: &[LemmingId], is_followed: bool, plan: &Plan, outlook: &Outlook) -> Stage {
        let followed = self.crowd.followed_team(team, plan).filter(|_| is_followed);
        // A leader may climb or float where its followers cannot, to work for them from the other side.
        let is_free = outlook.style.counts_on_personal_skills || followed.is_some() && outlook.style.frees_leaders;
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
        let Outlook { style, distances, taboo } = outlook.clone();
        let judge = Judge { style, taboo, journey: distances.journey(&self.start) };
        let setting = Setting {
            start: self.start.clone(),
            profile: self.start.profile(),
            bearable_loss: if style.stops_at_doom && cast.is_crowd() { cast.spare() } else { u32::MAX },
            enough_for_all: self.crowd.needed * 2 / 3,
            heeds_promise: style.heeds_promise,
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
