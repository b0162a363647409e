//! What earlier attempts have learnt, so that later ones neither repeat them nor lose their gains.

use fastrand::Rng;
use lemmus_engine::Point;

use crate::plan::{Idea, Plan};
use crate::stage::Stage;

const SNAGS: usize = 8;
const IDEAS: usize = 2000;
const KEPT_PLANS: usize = 12;
/// A plan that so many attempts have built on in vain makes room for others.
const MOST_STARTS: u32 = 5;

#[derive(Default)]
pub struct Experience {
    snags: Vec<Point>,
    /// With repeats, so that the most worn are the likeliest to be drawn.
    ideas: Vec<Idea>,
    kept: Vec<Kept>,
    /// Of any plan that has been kept.
    least_cost: Option<u32>,
}

struct Kept {
    plan: Plan,
    cost: u32,
    /// How many attempts have started from it, or from a plan that it only just beat.
    starts: u32,
}

impl Kept {
    fn priority(&self) -> u32 {
        self.cost + self.cost * self.starts / (MOST_STARTS + 1)
    }
}

impl Experience {
    pub fn learn_from(&mut self, stage: &Stage) {
        self.snags.extend(stage.best.snag.filter(|_| !stage.has_succeeded()));
        self.ideas.extend(stage.best.plan.steps.iter().map(|step| step.idea(&stage.setting.profile)));
        self.snags.drain(..self.snags.len().saturating_sub(SNAGS));
        self.ideas.drain(..self.ideas.len().saturating_sub(IDEAS));
    }

    /// Where the latest stages got stuck.
    pub fn snags(&self) -> &[Point] {
        &self.snags
    }

    /// Some ideas that have been used and have not led to a win.
    pub fn worn_ideas(&self, count: usize, rng: &mut Rng) -> Vec<Idea> {
        (0..count).filter_map(|_| rng.choice(&self.ideas).copied()).collect()
    }

    pub fn keep(&mut self, plan: Plan, cost: u32) {
        // Plans that cost nearly the same are nearly always the same idea.
        match self.kept.iter_mut().find(|kept| kept.cost.abs_diff(cost) < 32) {
            Some(alike) if cost < alike.cost => (alike.plan, alike.cost) = (plan, cost),
            Some(_) => {}
            None => self.kept.push(Kept { plan, cost, starts: 0 }),
        }
        self.least_cost = Some(self.least_cost.map_or(cost, |least| least.min(cost)));
        self.kept.sort_by_key(|kept| kept.cost);
        self.kept.truncate(KEPT_PLANS);
    }

    /// Whether the best plan so far has yet to be built on.
    pub fn has_news(&self) -> bool {
        self.kept.len() > 2 && self.kept[0].starts == 0 && Some(self.kept[0].cost) == self.least_cost
    }

    /// A good plan that has not been built on too often.
    pub fn plan_to_build_on(&mut self) -> Option<Plan> {
        self.kept.retain(|kept| kept.starts < MOST_STARTS);
        let kept = self.kept.iter_mut().min_by_key(|kept| kept.priority())?;
        kept.starts += 1;
        Some(kept.plan.clone())
    }
}
