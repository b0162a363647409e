//! Looking for wins that a level's designer did not mean: cheaper ones, and ones that go another way.

use fastrand::Rng;
use lemmus_engine::{Game, Point, Replay, Skill};
use serde::{Deserialize, Serialize};

use crate::problem::Problem;
use crate::replays::as_carried_out;
use crate::route::Route;
use crate::{SLICE, Search, SkillCounts, Solution, Terms};

/// More would bury the cheaper ones.
const MOST_OTHER_WAYS: usize = 4;
/// The first search for another way gets so many steps, and each later one as many more.
const STEPS_ELSEWHERE: u64 = 10 * SLICE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backroute {
    pub solution: Solution,
    pub uses: SkillCounts,
    /// How many fewer of each skill it uses than the intended solution. One that only goes another way may spare none.
    pub spares: SkillCounts,
    /// The stretches that its lemmings walk and the intended solution's never come near.
    pub detours: Vec<Vec<Point>>,
}

/// Takes turns between a search without each skill of the intended solution, one with fewer skills in all, and one
/// that may not do what the intended solution does in some of its places.
pub struct BackrouteSearch {
    problem: Problem,
    rng: Rng,
    intended: SkillCounts,
    intended_route: Route,
    searches: Vec<(BackrouteGoal, Search)>,
    turn: usize,
    /// The cheaper ones first.
    found: Vec<Backroute>,
    /// The route of each that has been taken in, so that it is not listed twice.
    known_routes: Vec<Route>,
}

#[derive(Clone, Copy)]
enum BackrouteGoal {
    Without(Skill),
    FewerThan(u32),
    /// Counts the tries, from 1.
    Elsewhere(u64),
}

impl BackrouteGoal {
    fn is_met_by(self, uses: &SkillCounts) -> bool {
        match self {
            Self::Without(skill) => uses[skill] == 0,
            Self::FewerThan(total) => uses.total() < total,
            Self::Elsewhere(_) => false,
        }
    }
}

impl BackrouteSearch {
    /// `None` if the intended replay does not win. All its searches together keep to about `memory` bytes.
    pub fn new(start: Game, intended: &Replay, seed: u64, memory: usize) -> Option<Self> {
        Self::of(Problem::new(start, &Terms::default(), memory, 1), intended, seed)
    }

    pub(crate) fn of(mut problem: Problem, intended: &Replay, seed: u64) -> Option<Self> {
        let mut meant = problem.judge(as_carried_out(&problem.start, intended))?;
        meant.replay.cut_after(meant.outcome.frames.saturating_sub(1));
        let intended: SkillCounts = meant.replay.skills().collect();
        problem.memory /= intended.iter().count() + 2;
        let mut search = Self {
            intended_route: Route::of(&problem.start, &meant),
            problem,
            rng: Rng::with_seed(seed),
            intended,
            searches: Vec::new(),
            turn: 0,
            found: Vec::new(),
            known_routes: Vec::new(),
        };
        for (skill, _) in intended.iter() {
            search.pursue(BackrouteGoal::Without(skill));
        }
        search.pursue(BackrouteGoal::FewerThan(intended.total()));
        search.pursue(BackrouteGoal::Elsewhere(1));
        if let Some(tidied) = search.problem.tidied(meant.replay) {
            search.add(tidied);
        }
        Some(search)
    }

    pub fn intended(&self) -> SkillCounts {
        self.intended
    }

    /// The cheapest first. Of those that spare skills, none uses at least as many of every skill as another does.
    pub fn found(&self) -> &[Backroute] {
        &self.found
    }

    /// Searches for about this many more steps. Returns whether anything is left to look for.
    pub fn advance(&mut self, steps: u64) -> bool {
        for _ in 0..steps.div_ceil(SLICE) {
            let Some(turn) = self.turn.checked_rem(self.searches.len()) else { break };
            self.turn += 1;
            let (goal, search) = &mut self.searches[turn];
            let found = search.advance(SLICE).cloned();
            if let BackrouteGoal::Elsewhere(tries) = *goal
                && (found.is_some() || search.steps() > tries * STEPS_ELSEWHERE)
            {
                self.searches.remove(turn);
                self.pursue(BackrouteGoal::Elsewhere(tries + 1));
            }
            if let Some(solution) = found {
                self.add(solution);
            }
        }
        !self.searches.is_empty()
    }

    /// Takes in a win, from this search or from another on the same level, if it is a backroute.
    pub fn add(&mut self, solution: Solution) {
        if self.found.iter().any(|known| known.solution == solution) {
            return;
        }
        let uses: SkillCounts = solution.replay.skills().collect();
        let met: Vec<_> =
            self.searches.extract_if(.., |(goal, _)| goal.is_met_by(&uses)).map(|(goal, _)| goal).collect();
        if met.iter().any(|goal| matches!(goal, BackrouteGoal::FewerThan(_))) {
            self.pursue(BackrouteGoal::FewerThan(uses.total()));
        }

        let intended = self.intended;
        let is_cheaper =
            |uses: &SkillCounts| uses.total() < intended.total() || intended.iter().any(|(skill, _)| uses[skill] == 0);
        let has_no_room = match is_cheaper(&uses) {
            true => self.found.iter().any(|known| is_cheaper(&known.uses) && known.uses.is_within(&uses)),
            false => self.found.iter().filter(|known| !is_cheaper(&known.uses)).count() >= MOST_OTHER_WAYS,
        };
        if has_no_room {
            return;
        }
        let route = Route::of(&self.problem.start, &solution);
        if is_cheaper(&uses) {
            self.found.retain(|known| !is_cheaper(&known.uses) || !uses.is_within(&known.uses));
        } else if !self.known_routes.iter().chain([&self.intended_route]).all(|known| route.differs_from(known)) {
            return;
        }
        let detours = route.detours_from(&self.intended_route);
        self.known_routes.push(route);
        self.found.push(Backroute { solution, uses, spares: intended.less(&uses), detours });
        self.found.sort_by_key(|backroute| (!is_cheaper(&backroute.uses), backroute.uses.total()));
    }

    fn pursue(&mut self, goal: BackrouteGoal) {
        let (mut problem, work) = (self.problem.clone(), &self.intended_route.work);
        match goal {
            BackrouteGoal::Without(skill) => problem.allowance = problem.allowance.with_at_most(skill, 0),
            BackrouteGoal::FewerThan(0) => return,
            BackrouteGoal::FewerThan(total) => problem.allowance = problem.allowance.with_total_at_most(total - 1),
            BackrouteGoal::Elsewhere(_) if work.is_empty() => return,
            BackrouteGoal::Elsewhere(tries) => {
                // Each place is forbidden in turn, and every other time some more with it.
                problem.forbidden = vec![work[(tries / 2) as usize % work.len()]];
                problem.forbidden.extend(work.iter().filter(|_| tries % 2 == 0 && self.rng.bool()));
                // Otherwise most wins would be the intended one with a needless flourish.
                problem.allowance = problem.allowance.with_total_at_most(self.intended.total());
            }
        }
        self.searches.push((goal, Search::of(problem, self.rng.u64(..))));
    }
}
