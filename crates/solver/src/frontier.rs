//! The plans that are worth building on, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::rating::Rating;

/// A plan's cost rises by this each time that it is built on, so that others get their turn.
const REPEAT_COST: u32 = 25;

/// The cheapest plan goes first, but each turn makes its cluster dearer, so that a dead end cannot hold the search.
pub struct Frontier<Plan> {
    revisit_cost: u32,
    plans: Vec<Plan>,
    cheapest_alike: FxHashMap<u64, u32>,
    clusters: FxHashMap<u64, Cluster>,
    /// Clusters by priority. An entry that no longer matches its cluster is stale.
    queue: BinaryHeap<Reverse<(u32, u64)>>,
    bytes: usize,
}

#[derive(Default)]
struct Cluster {
    turns: u32,
    /// By cost, and then the newest first.
    plans: BinaryHeap<(Reverse<u32>, usize)>,
}

impl Cluster {
    fn priority(&self, revisit_cost: u32) -> Option<u32> {
        self.plans.peek().map(|&(Reverse(cost), _)| cost + self.turns * revisit_cost)
    }
}

impl<Plan> Frontier<Plan> {
    pub fn new(revisit_cost: u32) -> Self {
        Self {
            revisit_cost,
            plans: Vec::new(),
            cheapest_alike: FxHashMap::default(),
            clusters: FxHashMap::default(),
            queue: BinaryHeap::new(),
            bytes: 0,
        }
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Keeps the plan unless one much like it is as cheap. `make` gives its size in bytes, and the plan.
    pub fn offer(&mut self, rating: &Rating, make: impl FnOnce() -> (usize, Plan)) {
        let cheapest = self.cheapest_alike.entry(rating.outcome_key).or_insert(u32::MAX);
        if rating.cost >= *cheapest {
            return;
        }
        *cheapest = rating.cost;
        let cluster = self.clusters.entry(rating.cluster).or_default();
        let before = cluster.priority(self.revisit_cost);
        cluster.plans.push((Reverse(rating.cost), self.plans.len()));
        let after = cluster.priority(self.revisit_cost);
        if let Some(priority) = after
            && after != before
        {
            self.queue.push(Reverse((priority, rating.cluster)));
        }
        let (bytes, plan) = make();
        self.bytes += 200 + 2 * size_of::<Plan>() + bytes;
        self.plans.push(plan);
    }

    pub fn next(&mut self) -> Option<&Plan> {
        loop {
            let Reverse((priority, key)) = self.queue.pop()?;
            let cluster = self.clusters.get_mut(&key)?;
            if cluster.priority(self.revisit_cost) != Some(priority) {
                continue;
            }
            let (Reverse(cost), plan) = cluster.plans.pop()?;
            cluster.plans.push((Reverse(cost + REPEAT_COST), plan));
            cluster.turns += 1;
            if let Some(priority) = cluster.priority(self.revisit_cost) {
                self.queue.push(Reverse((priority, key)));
            }
            return Some(&self.plans[plan]);
        }
    }
}
