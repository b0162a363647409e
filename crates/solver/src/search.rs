//! The search for a win: attempt after attempt, each with a strategy of its own, and an expedition beside them.

use std::collections::VecDeque;

use lemmus_engine::{Game, Replay};

use crate::attempt::{Attempt, AttemptStatus};
use crate::context::SearchContext;
use crate::expedition::Expedition;
use crate::plan::Plan;
use crate::problem::Problem;
use crate::relay::{Relay, RelayStatus};
use crate::replays::as_carried_out;
use crate::strategy::Strategy;
use crate::{SLICE, Solution, Terms};

const MOST_ROUTES: usize = 8;
/// Most levels are won by the attempts within so many steps, before any go to exploring.
const HEAD_START: u64 = 10 * SLICE;

/// A search is a value: it advances by steps, knows no clock or thread, and repeats exactly for the same seed.
pub struct Search {
    context: SearchContext,
    work: Option<Work>,
    /// Relays with the attempts along their routes, and all other attempts.
    with_relay: Tally,
    without_relay: Tally,
    is_with_relay: bool,
    /// The routes that reach an exit, each as its plans, with the one that was tried longest ago first.
    routes: VecDeque<Vec<Plan>>,
    /// How `with_relay`'s steps were spent.
    finding_steps: u64,
    fitting_steps: u64,
    expedition: Expedition,
    expedition_steps: u64,
    solution: Option<Solution>,
}

enum Work {
    Relay(Box<Relay>),
    Attempt(Box<Attempt>),
}

#[derive(Default)]
struct Tally {
    begun: u32,
    steps: u64,
}

impl Search {
    /// Looks for a way to win from this position with the skills that are left, in about `memory` bytes.
    pub fn new(start: Game, terms: &Terms, seed: u64, memory: usize) -> Self {
        Self::of(Problem::new(start, terms, memory, 1), seed)
    }

    pub(crate) fn of(problem: Problem, seed: u64) -> Self {
        Self {
            context: SearchContext::new(problem, seed),
            work: None,
            with_relay: Tally::default(),
            without_relay: Tally::default(),
            is_with_relay: false,
            routes: VecDeque::new(),
            finding_steps: 0,
            fitting_steps: 0,
            expedition: Expedition::default(),
            expedition_steps: 0,
            solution: None,
        }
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

    /// The replay that saves the most so far, unless it has been taken already. It need not win.
    pub(crate) fn take_nearest_miss(&mut self) -> Option<Replay> {
        self.context.saves_most.take().map(|plan| plan.to_replay())
    }

    /// Searches for about this many more steps, or until there is a solution. That loses without any one of its
    /// commands.
    pub fn advance(&mut self, steps: u64) -> Option<&Solution> {
        let limit = self.context.steps.saturating_add(steps);
        if self.solution.is_none() && !self.context.crowd.can_be_helped() {
            self.solution = self.context.problem.judge(Replay::default());
            self.context.steps = limit;
        }
        while self.solution.is_none() && self.context.steps < limit && !self.context.problem.halt.is_set() {
            if self.is_time_to_explore() {
                self.explore();
            } else {
                self.carry_on_with_attempts();
            }
        }
        self.solution.as_ref()
    }

    /// The fewer the skills, the likelier that a level is a puzzle, and the fewer situations there are to explore.
    fn is_time_to_explore(&self) -> bool {
        let tenths = match self.context.problem.allowance.count_of_choices(&self.context.skills) {
            0..=15 => 6,
            16..=28 => 3,
            _ => 1,
        };
        10 * self.expedition_steps < tenths * self.context.steps.saturating_sub(HEAD_START)
    }

    fn explore(&mut self) {
        let before = self.context.steps;
        if let Some(plan) = self.expedition.take_turn(&mut self.context) {
            self.solution = self.context.problem.tidied(plan.to_replay());
        }
        self.context.steps += 1;
        self.expedition_steps += self.context.steps - before;
    }

    fn carry_on_with_attempts(&mut self) {
        let before = self.context.steps;
        self.work = match self.work.take() {
            Some(work) => self.take_turn(work),
            None => Some(self.begin()),
        };
        self.context.steps += 1;
        let tally = if self.is_with_relay { &mut self.with_relay } else { &mut self.without_relay };
        let steps = self.context.steps - before;
        tally.steps += steps;
        match self.work {
            Some(Work::Relay(_)) => self.finding_steps += steps,
            _ if self.is_with_relay => self.fitting_steps += steps,
            _ => {}
        }
    }

    /// Three fifths of these steps go to relays and their routes. Where those are hard to find, each gets several attempts.
    fn begin(&mut self) -> Work {
        let is_suggestion_new = self.without_relay.begun == 0 && self.context.history.suggestion().is_some();
        self.is_with_relay = !is_suggestion_new && 2 * self.with_relay.steps <= 3 * self.without_relay.steps;
        if self.is_with_relay && self.fitting_steps < self.finding_steps && !self.routes.is_empty() {
            let strategy = Strategy::for_relay(&mut self.context.rng, true);
            let attempt = Attempt::along(&self.routes[0], true, strategy, &mut self.context);
            self.routes.rotate_left(1);
            Work::Attempt(Box::new(attempt))
        } else if self.is_with_relay {
            self.with_relay.begun += 1;
            Work::Relay(Box::new(Relay::begin(self.with_relay.begun, &mut self.context)))
        } else {
            self.without_relay.begun += 1;
            Work::Attempt(Box::new(Attempt::begin(self.without_relay.begun, &mut self.context)))
        }
    }

    /// Returns what is to be done next, unless that is something new.
    fn take_turn(&mut self, mut work: Work) -> Option<Work> {
        let context = &mut self.context;
        match &mut work {
            Work::Relay(relay) => match relay.take_turn(context) {
                RelayStatus::Running => Some(work),
                RelayStatus::Failed => None,
                RelayStatus::Done(plans, is_complete) => {
                    let attempt = Attempt::along(&plans, is_complete, relay.strategy(), context);
                    self.routes.extend(is_complete.then_some(plans));
                    self.routes.drain(..self.routes.len().saturating_sub(MOST_ROUTES));
                    Some(Work::Attempt(Box::new(attempt)))
                }
            },
            Work::Attempt(attempt) => match attempt.take_turn(context) {
                AttemptStatus::Running => Some(work),
                AttemptStatus::Failed => None,
                AttemptStatus::Won(plan) => {
                    self.solution = context.problem.tidied(plan.to_replay());
                    None
                }
            },
        }
    }
}
