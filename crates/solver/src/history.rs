//! What earlier attempts have learnt, so that later ones neither repeat them nor lose their gains.

use lemmus_engine::{LemmingId, Point};

use crate::plan::Plan;
use crate::script::Script;
use crate::stage::SearchStage;

const MOST_DEAD_ENDS: usize = 8;
const KEPT_PLANS: usize = 12;
/// A plan that so many attempts have built on in vain makes room for others.
const MOST_STARTS: u32 = 5;

#[derive(Default)]
pub struct History {
    dead_ends: Vec<Point>,
    kept: Vec<KeptPlan>,
    /// Lemmings who were lost where a sample without them had won, the latest last.
    witnesses: Vec<LemmingId>,
    /// Of any plan that has been kept.
    least_cost: Option<u32>,
    /// A plan from outside.
    suggestion: Option<Plan>,
}

struct KeptPlan {
    plan: Plan,
    script: Script,
    cost: u32,
    /// How many attempts have started from it, or from a plan that it only just beat.
    starts: u32,
}

impl KeptPlan {
    fn priority(&self) -> u32 {
        self.cost + self.cost * self.starts / (MOST_STARTS + 1)
    }
}

impl History {
    pub fn learn_from(&mut self, stage: &SearchStage) {
        if let Some(dead_end) = stage.best.dead_end
            && !stage.has_succeeded()
        {
            self.add_dead_end(dead_end);
        }
    }

    pub fn add_dead_end(&mut self, place: Point) {
        self.dead_ends.push(place);
        self.dead_ends.drain(..self.dead_ends.len().saturating_sub(MOST_DEAD_ENDS));
    }

    /// Those who are lost most often came out one after another, and a plan that saves the first and the last of them
    /// saves them all.
    pub fn add_witnesses(&mut self, lost: &[LemmingId]) {
        for &id in lost.iter().max().into_iter().chain(lost.iter().min()) {
            self.witnesses.retain(|&known| known != id);
            self.witnesses.push(id);
        }
    }

    pub fn witnesses(&self, most: usize) -> &[LemmingId] {
        &self.witnesses[self.witnesses.len().saturating_sub(most)..]
    }

    pub fn suggest(&mut self, plan: Plan) {
        self.suggestion = Some(plan);
    }

    pub fn suggestion(&self) -> Option<Plan> {
        self.suggestion.clone()
    }

    /// Where the latest stages got stuck.
    pub fn dead_ends(&self) -> &[Point] {
        &self.dead_ends
    }

    pub fn keep(&mut self, plan: Plan, script: Script, cost: u32) {
        // Plans that cost nearly the same are nearly always the same idea.
        match self.kept.iter_mut().find(|kept| kept.cost.abs_diff(cost) < 32) {
            Some(alike) if cost < alike.cost => (alike.plan, alike.script, alike.cost) = (plan, script, cost),
            Some(_) => {}
            None => self.kept.push(KeptPlan { plan, script, cost, starts: 0 }),
        }
        self.least_cost = Some(self.least_cost.map_or(cost, |least| least.min(cost)));
        self.kept.sort_by_key(|kept| kept.cost);
        self.kept.truncate(KEPT_PLANS);
    }

    /// Whether the best plan so far has yet to be built on.
    pub fn has_untried_best(&self) -> bool {
        self.kept.len() > 2 && self.kept[0].starts == 0 && Some(self.kept[0].cost) == self.least_cost
    }

    /// A good plan that has not been built on too often, and the route that it was meant to take.
    pub fn plan_to_build_on(&mut self) -> Option<(Plan, Script)> {
        self.kept.retain(|kept| kept.starts < MOST_STARTS);
        let kept = self.kept.iter_mut().min_by_key(|kept| kept.priority())?;
        kept.starts += 1;
        Some((kept.plan.clone(), kept.script.clone()))
    }
}
