//! The plans that are worth building on, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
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
    keys: Vec<u64>,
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
            keys: Vec::new(),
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
        let cluster = self.clusters.entry(rating.cluster).or_insert_with(|| {
            self.keys.push(rating.cluster);
            Cluster::default()
        });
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

    /// Lets plans with this outcome in again, since the one that was kept has disappointed.
    pub fn forget(&mut self, outcome_key: u64) {
        self.cheapest_alike.remove(&outcome_key);
    }

    /// The plan whose turn it is. If it `roams`, one turn in three goes to a little-visited cluster, whatever it costs.
    pub fn next(&mut self, rng: &mut Rng, roams: bool) -> Option<&Plan> {
        self.next_unless(rng, roams, |_| false)
    }

    /// The same, but a plan that `is_last_turn` picks out gets no other, and its turn does not count as a visit.
    pub fn next_unless(&mut self, rng: &mut Rng, roams: bool, is_last_turn: impl Fn(&Plan) -> bool) -> Option<&Plan> {
        let key =
            (roams && rng.u32(..3) == 0).then(|| self.little_visited(rng)).flatten().or_else(|| self.cheapest())?;
        let cluster = self.clusters.get_mut(&key)?;
        let (Reverse(cost), plan) = cluster.plans.pop()?;
        if !is_last_turn(&self.plans[plan]) {
            cluster.plans.push((Reverse(cost + REPEAT_COST), plan));
            cluster.turns += 1;
        }
        if let Some(priority) = cluster.priority(self.revisit_cost) {
            self.queue.push(Reverse((priority, key)));
        }
        Some(&self.plans[plan])
    }

    fn little_visited(&self, rng: &mut Rng) -> Option<u64> {
        let drawn = (0..4).filter_map(|_| rng.choice(&self.keys).copied());
        let rank = |key| Some((self.clusters[&key].turns, self.clusters[&key].priority(0)?, key));
        drawn.filter_map(rank).min().map(|(.., key)| key)
    }

    fn cheapest(&mut self) -> Option<u64> {
        loop {
            let Reverse((priority, key)) = self.queue.pop()?;
            if self.clusters[&key].priority(self.revisit_cost) == Some(priority) {
                return Some(key);
            }
        }
    }
}
