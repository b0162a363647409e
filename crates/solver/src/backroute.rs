//! Looking for wins that are cheaper than the one that a level's designer meant.

use lemmus_engine::{Event, Game, Playback, Replay, Skill, Stop};

use crate::allowance::Allowance;
use crate::{SLICE, Search, SkillCounts, Solution};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backroute {
    pub solution: Solution,
    pub uses: SkillCounts,
    /// How many fewer of each skill it uses than the intended solution.
    pub spares: SkillCounts,
}

/// Takes turns between a search without each skill of the intended solution, and one with fewer skills in all.
pub struct BackrouteSearch {
    start: Game,
    intended: SkillCounts,
    /// Never advanced: the others are made from it.
    template: Search,
    searches: Vec<(BackrouteGoal, Search)>,
    turn: usize,
    found: Vec<Backroute>,
}

#[derive(Clone, Copy)]
enum BackrouteGoal {
    Without(Skill),
    FewerThan(u32),
}

impl BackrouteGoal {
    fn is_met_by(self, uses: &SkillCounts) -> bool {
        match self {
            Self::Without(skill) => uses[skill] == 0,
            Self::FewerThan(total) => uses.total() < total,
        }
    }
}

impl BackrouteSearch {
    /// `None` if the intended replay does not win. All its searches together keep to about `memory` bytes.
    pub fn new(start: Game, intended: &Replay, seed: u64, memory: usize) -> Option<Self> {
        let tidied = Solution::from_replay(&start, intended.clone())?;
        let intended = skills_spent(&start, intended);
        let memory = memory / (intended.iter().count() + 1);
        let template = Search::new(start.clone(), seed).with_memory(memory);
        let mut search = Self { start, intended, template, searches: Vec::new(), turn: 0, found: Vec::new() };
        for (skill, _) in intended.iter() {
            search.pursue(BackrouteGoal::Without(skill));
        }
        search.pursue(BackrouteGoal::FewerThan(intended.total()));
        search.add(tidied);
        Some(search)
    }

    pub fn intended(&self) -> SkillCounts {
        self.intended
    }

    /// The cheapest first. None uses at least as many of every skill as another does.
    pub fn found(&self) -> &[Backroute] {
        &self.found
    }

    /// Searches for about this many more steps. Returns whether anything is left to look for.
    pub fn advance(&mut self, steps: u64) -> bool {
        for _ in 0..steps.div_ceil(SLICE) {
            let Some(turn) = self.turn.checked_rem(self.searches.len()) else { break };
            self.turn += 1;
            if let Some(solution) = self.searches[turn].1.advance(SLICE).cloned() {
                self.add(solution);
            }
        }
        !self.searches.is_empty()
    }

    /// Takes in a win, from this search or from another on the same level, if it is a backroute.
    pub fn add(&mut self, solution: Solution) {
        let uses: SkillCounts = solution.replay.skills().collect();
        let met: Vec<_> =
            self.searches.extract_if(.., |(goal, _)| goal.is_met_by(&uses)).map(|(goal, _)| goal).collect();
        if met.iter().any(|goal| matches!(goal, BackrouteGoal::FewerThan(_))) {
            self.pursue(BackrouteGoal::FewerThan(uses.total()));
        }

        let leaves_out_a_kind = self.intended.iter().any(|(skill, _)| uses[skill] == 0);
        let is_cheaper = leaves_out_a_kind || uses.total() < self.intended.total();
        if is_cheaper && !self.found.iter().any(|known| known.uses.is_within(&uses)) {
            self.found.retain(|known| !uses.is_within(&known.uses));
            self.found.push(Backroute { solution, uses, spares: self.intended.less(&uses) });
            self.found.sort_by_key(|backroute| backroute.uses.total());
        }
    }

    fn pursue(&mut self, goal: BackrouteGoal) {
        let allowance = match goal {
            BackrouteGoal::Without(skill) => Allowance::of(&self.start).with_at_most(skill, 0),
            BackrouteGoal::FewerThan(0) => return,
            BackrouteGoal::FewerThan(total) => Allowance::of(&self.start).with_total_at_most(total - 1),
        };
        self.searches.push((goal, self.template.restricted_to(allowance)));
    }
}

/// Counts the assignments that the rules accept.
fn skills_spent(start: &Game, replay: &Replay) -> SkillCounts {
    let end = Playback::new(start.clone()).run(replay, Stop::WhenDecided).frames;
    let (mut playback, mut events) = (Playback::new(start.clone()), Vec::new());
    while playback.game().frame() < end {
        playback.advance(replay, &mut events);
    }
    let mut spent = SkillCounts::default();
    for event in events {
        if let Event::Assigned(_, skill) = event {
            spent[skill] += 1;
        }
    }
    spent
}
