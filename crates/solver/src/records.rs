//! Going on after the first win, for the most saved, the fewest skills or the least time.

use lemmus_engine::{Category, Game, Replay};

use crate::context::SearchContext;
use crate::polish::Polisher;
use crate::problem::Problem;
use crate::{SLICE, Search, Solution, Terms};

/// A challenger who aims to save several more gets so many steps. After that, one more will do.
const AMBITION: u64 = 30 * SLICE;

/// Each win is polished until that stops paying. Between those times two searches take turns: one builds on the best
/// win and must beat it, and the other looks for a new way.
pub struct RecordSearch {
    category: Category,
    /// For polishing. It also counts all the steps.
    context: SearchContext,
    best: Option<Solution>,
    polisher: Option<Polisher>,
    /// Made when first needed, and dropped once it is out of date.
    challenger: Option<Search>,
    explorer: Option<Search>,
    aims_high: bool,
    turn: u32,
    most_saved: u32,
}

impl RecordSearch {
    /// It keeps to about `memory` bytes.
    pub fn new(start: Game, category: Category, terms: &Terms, seed: u64, memory: usize) -> Self {
        Self::of(Problem::new(start, terms, memory, 1), category, seed)
    }

    pub(crate) fn of(mut problem: Problem, category: Category, seed: u64) -> Self {
        problem.memory /= 3;
        let context = SearchContext::new(problem, seed);
        Self {
            category,
            context,
            best: None,
            polisher: None,
            challenger: None,
            explorer: None,
            aims_high: true,
            turn: 0,
            most_saved: 0,
        }
    }

    /// Takes in a win to improve on. A replay that does not win on the search's terms is still built on.
    pub fn add_replay(&mut self, replay: &Replay) {
        if self.best.as_ref().is_some_and(|best| best.replay == *replay) {
            return;
        }
        match self.context.problem.judge(replay.clone()) {
            Some(win) => self.add(win),
            None if self.best.is_none() => {
                self.challenger = Some(self.search(self.context.problem.clone()).building_on(replay))
            }
            None => {}
        }
    }

    /// The same for a win that another search on the same terms has found.
    pub fn add(&mut self, win: Solution) {
        if self.offer(&win) {
            self.polish(win);
        }
    }

    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub fn steps(&self) -> u64 {
        self.context.steps
    }

    /// The most that any plan has saved, won or not.
    pub fn most_saved(&self) -> u32 {
        self.most_saved
    }

    /// Searches for about this many more steps. Returns whether a better win might still be found.
    pub fn advance(&mut self, steps: u64) -> bool {
        let limit = self.context.steps.saturating_add(steps);
        while self.context.steps < limit && !self.context.problem.halt.is_set() {
            match self.polisher.take() {
                Some(mut polisher) => {
                    polisher.take_turn(&mut self.context);
                    self.offer(polisher.best());
                    self.polisher = Some(polisher).filter(|polisher| !polisher.is_finished());
                }
                None if self.is_unbeatable() => return false,
                None => self.search_for_a_slice(),
            }
        }
        true
    }

    fn is_unbeatable(&self) -> bool {
        let Some(best) = &self.best else { return false };
        match self.category {
            Category::Saved => best.score.saved >= self.context.crowd.most_to_save,
            Category::Skills => best.score.skills <= self.context.problem.start.status().skills_used,
            Category::Time => !self.context.crowd.can_be_helped(),
        }
    }

    fn search_for_a_slice(&mut self) {
        self.turn += 1;
        let challenges = !self.turn.is_multiple_of(if self.best.is_some() { 2 } else { 3 });
        let mut search = match challenges {
            true => self.challenger.take().unwrap_or_else(|| self.new_challenger()),
            false => self.explorer.take().unwrap_or_else(|| self.new_explorer()),
        };
        let before = search.steps();
        let found = search.advance(SLICE).cloned();
        self.context.steps += (search.steps() - before).max(1);
        self.most_saved = self.most_saved.max(search.most_saved());
        // A plan that falls short of that search's aim may be a record all the same.
        let saves_more = self.best.as_ref().is_none_or(|best| search.most_saved() > best.score.saved);
        let near_miss = search.take_nearest_miss().filter(|_| found.is_none() && saves_more);
        let aims_too_high =
            self.category == Category::Saved && self.aims_high && self.best.is_some() && search.steps() > AMBITION;
        match found {
            Some(win) => {
                self.offer(&win);
                self.polish(win);
            }
            None if challenges && aims_too_high => self.aims_high = false,
            None if challenges => self.challenger = Some(search),
            None => self.explorer = Some(search),
        }
        if let Some(win) = near_miss.and_then(|replay| self.context.problem.judge(replay)) {
            self.add(win);
        }
    }

    fn new_challenger(&mut self) -> Search {
        let mut problem = self.context.problem.clone();
        let Some(best) = self.best.clone() else { return self.search(problem) };
        match self.category {
            Category::Saved => {
                let missing = self.context.crowd.most_to_save.saturating_sub(best.score.saved);
                self.aims_high &= missing > 2;
                problem.target = best.score.saved + if self.aims_high { missing.div_ceil(2) } else { 1 };
            }
            Category::Skills => {
                let spent = best.score.skills - problem.start.status().skills_used;
                problem.allowance = problem.allowance.with_total_at_most(spent - 1);
            }
            // It finds the same win again at once, which is then polished in another way.
            Category::Time => {}
        }
        self.search(problem).building_on(&best.replay)
    }

    fn new_explorer(&mut self) -> Search {
        let mut problem = self.context.problem.clone();
        if self.category == Category::Saved {
            // Saving everyone often takes another way altogether, with no blocker or bomber.
            problem.target = problem.target.max(self.context.crowd.most_to_save);
        }
        self.search(problem)
    }

    fn search(&mut self, problem: Problem) -> Search {
        Search::of(problem, self.context.rng.u64(..))
    }

    fn polish(&mut self, win: Solution) {
        if self.context.crowd.can_be_helped() {
            self.polisher = Some(Polisher::new(win, self.category, &mut self.context));
        }
    }

    /// Keeps a win if it is the best yet, or the same with fewer commands, and says whether it is better.
    fn offer(&mut self, win: &Solution) -> bool {
        let is_better = self.best.as_ref().is_none_or(|best| win.score.beats_in(best.score, self.category));
        if is_better {
            (self.challenger, self.aims_high) = (None, true);
        }
        if self.best.as_ref().is_none_or(|best| win.outdoes(best, self.category)) {
            self.most_saved = self.most_saved.max(win.score.saved);
            self.best = Some(win.clone());
        }
        is_better
    }
}
