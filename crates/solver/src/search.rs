//! The search for a win: attempt after attempt, each with a strategy of its own.

use lemmus_engine::{Game, Replay};

use crate::attempt::{Attempt, AttemptStatus};
use crate::context::SearchContext;
use crate::plan::Plan;
use crate::problem::Problem;
use crate::replays::as_carried_out;
use crate::{Solution, Terms};

/// A search is a value: it advances by steps, knows no clock or thread, and repeats exactly for the same seed.
pub struct Search {
    context: SearchContext,
    attempts: u32,
    attempt: Option<Attempt>,
    solution: Option<Solution>,
}

impl Search {
    /// Looks for a way to win from this position with the skills that are left, in about `memory` bytes.
    pub fn new(start: Game, terms: &Terms, seed: u64, memory: usize) -> Self {
        Self::of(Problem::new(start, terms, memory, 1), seed)
    }

    pub(crate) fn of(problem: Problem, seed: u64) -> Self {
        Self { context: SearchContext::new(problem, seed), attempts: 0, attempt: None, solution: None }
    }

    /// Has some of its attempts start from this replay, whether that wins or not.
    pub fn building_on(mut self, replay: &Replay) -> Self {
        let start = &self.context.problem.start;
        self.context.history.suggest(Plan::from_replay(&as_carried_out(start, replay), start));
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

    /// Searches for about this many more steps, or until there is a solution. That loses without any one of its
    /// commands.
    pub fn advance(&mut self, steps: u64) -> Option<&Solution> {
        let context = &mut self.context;
        let limit = context.steps.saturating_add(steps);
        if self.solution.is_none() && !context.crowd.can_be_helped() {
            self.solution = context.problem.judge(Replay::default());
            context.steps = limit;
        }
        while self.solution.is_none() && context.steps < limit && !context.problem.halt.is_set() {
            let attempt = self.attempt.get_or_insert_with(|| {
                self.attempts += 1;
                Attempt::begin(self.attempts, context)
            });
            match attempt.take_turn(context) {
                AttemptStatus::Running => continue,
                AttemptStatus::Failed => {}
                AttemptStatus::Won(plan) => {
                    self.solution = context.problem.tidied(plan.to_replay(&context.problem.start))
                }
            }
            self.attempt = None;
        }
        self.solution.as_ref()
    }
}
