//! The plans that are worth building on, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::plan::Plan;
use crate::score::Score;

/// What each turn adds to the cost of a plan's next one, beside what it adds for its whole niche.
const STALENESS: u32 = 25;

/// The cheapest plan goes first, but each turn makes its niche dearer, so that a dead end cannot hold the search.
pub struct Frontier {
    restlessness: u32,
    plans: Vec<Plan>,
    cheapest_alike: FxHashMap<u64, u32>,
    niches: FxHashMap<u64, Niche>,
    /// Niches by priority. An entry that no longer matches its niche is stale.
    queue: BinaryHeap<Reverse<(u32, u64)>>,
    bytes: usize,
}

#[derive(Default)]
struct Niche {
    turns: u32,
    /// By cost, and then the newest first.
    plans: BinaryHeap<(Reverse<u32>, usize)>,
}

impl Niche {
    fn priority(&self, restlessness: u32) -> Option<u32> {
        self.plans.peek().map(|&(Reverse(cost), _)| cost + self.turns * restlessness)
    }
}

impl Frontier {
    pub fn new(restlessness: u32) -> Self {
        Self {
            restlessness,
            plans: Vec::new(),
            cheapest_alike: FxHashMap::default(),
            niches: FxHashMap::default(),
            queue: BinaryHeap::new(),
            bytes: 0,
        }
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Keeps the plan unless one much like it is as cheap.
    pub fn offer(&mut self, plan: Plan, score: &Score) {
        let cheapest = self.cheapest_alike.entry(score.likeness).or_insert(u32::MAX);
        if score.cost >= *cheapest {
            return;
        }
        *cheapest = score.cost;
        let niche = self.niches.entry(score.niche).or_default();
        let before = niche.priority(self.restlessness);
        niche.plans.push((Reverse(score.cost), self.plans.len()));
        let after = niche.priority(self.restlessness);
        self.queue.extend(after.filter(|_| after != before).map(|priority| Reverse((priority, score.niche))));
        self.bytes += 300 + size_of_val(plan.steps.as_slice()) * 2;
        self.plans.push(plan);
    }

    pub fn next(&mut self) -> Option<&Plan> {
        loop {
            let Reverse((priority, key)) = self.queue.pop()?;
            let niche = self.niches.get_mut(&key)?;
            if niche.priority(self.restlessness) != Some(priority) {
                continue;
            }
            let (Reverse(cost), plan) = niche.plans.pop()?;
            niche.plans.push((Reverse(cost + STALENESS), plan));
            niche.turns += 1;
            self.queue.extend(niche.priority(self.restlessness).map(|priority| Reverse((priority, key))));
            return Some(&self.plans[plan]);
        }
    }
}
