//! The whole search: attempt after attempt, each with a strategy of its own.

use lemmus_engine::{Game, Replay};

use crate::Solution;
use crate::allowance::Allowance;
use crate::attempt::{Attempt, AttemptStatus};
use crate::context::SearchContext;

/// A search is a value: it advances by steps, knows no clock or thread, and repeats exactly for the same seed.
pub struct Search {
    context: SearchContext,
    attempts: u32,
    attempt: Option<Attempt>,
    solution: Option<Solution>,
}

impl Search {
    /// Looks for a way to win from this position with the skills that are left.
    pub fn new(start: Game, seed: u64) -> Self {
        Self { context: SearchContext::new(start, seed), attempts: 0, attempt: None, solution: None }
    }

    /// A new search from the same position that may spend no more than this.
    pub(crate) fn restricted_to(&self, allowance: Allowance) -> Self {
        let mut search = Self::new(self.context.start.clone(), self.context.rng.get_seed());
        search.context.allowance = allowance;
        search.context.graph = self.context.graph.clone();
        search.with_memory(self.context.memory)
    }

    /// Roughly the most bytes that it may fill with plans.
    pub fn with_memory(mut self, memory: usize) -> Self {
        self.context.memory = memory;
        self
    }

    /// The steps taken so far. A step is about one lemming's update.
    pub fn steps(&self) -> u64 {
        self.context.steps
    }

    /// The most lemmings that any plan has saved from here with the whole crowd in play.
    pub fn most_saved(&self) -> u32 {
        self.context.most_saved
    }

    /// Searches for about this many more steps, or until there is a solution.
    pub fn advance(&mut self, steps: u64) -> Option<&Solution> {
        let context = &mut self.context;
        let limit = context.steps.saturating_add(steps);
        if self.solution.is_none() && !context.crowd.can_be_helped() {
            self.solution = Solution::from_replay(&context.start, Replay::default());
            context.steps = limit;
        }
        while self.solution.is_none() && context.steps < limit {
            let attempt = self.attempt.get_or_insert_with(|| {
                self.attempts += 1;
                Attempt::begin(self.attempts, context)
            });
            match attempt.take_turn(context) {
                AttemptStatus::Running => continue,
                AttemptStatus::Failed => {}
                AttemptStatus::Won(plan) => self.solution = Solution::from_replay(&context.start, plan.to_replay()),
            }
            self.attempt = None;
        }
        self.solution.as_ref()
    }
}
