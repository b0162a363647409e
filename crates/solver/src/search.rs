//! The whole search: attempt after attempt, each in a style of its own.

use lemmus_engine::{Game, Replay};

use crate::attempt::{Attempt, Turn};
use crate::workshop::Workshop;
use crate::{Allowance, Solution};

/// A search is a value: it advances by steps, knows no clock or thread, and repeats exactly for the same seed.
pub struct Search {
    workshop: Workshop,
    attempts: u32,
    attempt: Option<Attempt>,
    solution: Option<Solution>,
}

impl Search {
    /// Looks for a way to win from this position with the skills that are left.
    pub fn new(start: Game, seed: u64) -> Self {
        Self { workshop: Workshop::new(start, seed), attempts: 0, attempt: None, solution: None }
    }

    /// A new search from the same position that may spend no more than this.
    pub(crate) fn restricted_to(&self, allowance: Allowance) -> Self {
        let mut search = Self::new(self.workshop.start.clone(), self.workshop.rng.get_seed());
        search.workshop.allowance = allowance;
        search.workshop.ways = self.workshop.ways.clone();
        search.with_memory(self.workshop.memory)
    }

    /// Roughly the most bytes that it may fill with plans.
    pub fn with_memory(mut self, memory: usize) -> Self {
        self.workshop.memory = memory;
        self
    }

    /// The steps taken so far. A step is about one lemming's update.
    pub fn steps(&self) -> u64 {
        self.workshop.steps
    }

    /// The most lemmings that any plan has saved from here with the whole crowd in play.
    pub fn most_saved(&self) -> u32 {
        self.workshop.most_saved
    }

    /// Searches for about this many more steps, or until there is a solution.
    pub fn advance(&mut self, steps: u64) -> Option<&Solution> {
        let workshop = &mut self.workshop;
        let limit = workshop.steps.saturating_add(steps);
        if self.solution.is_none() && !workshop.crowd.can_be_helped() {
            self.solution = Solution::from_replay(&workshop.start, Replay::default());
            workshop.steps = limit;
        }
        while self.solution.is_none() && workshop.steps < limit {
            let attempt = self.attempt.get_or_insert_with(|| {
                self.attempts += 1;
                Attempt::begin(self.attempts, workshop)
            });
            match attempt.take_turn(workshop) {
                Turn::GoesOn => continue,
                Turn::GivesUp => {}
                Turn::Wins(plan) => self.solution = Solution::from_replay(&workshop.start, plan.to_replay()),
            }
            self.attempt = None;
        }
        self.solution.as_ref()
    }
}
