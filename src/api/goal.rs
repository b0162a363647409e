use lemmus_engine::Category;
use lemmus_solver::threads::Hunt;

use crate::Skill;

/// What [`crate::Level::solve_for`] and [`crate::Replay::improve`] look for.
#[derive(Clone, Debug)]
#[must_use]
pub struct Goal(pub(super) Hunt);

impl Goal {
    /// The first win that is found ends the search.
    pub fn any_win() -> Self {
        Self(Hunt::default())
    }

    /// The search goes on after a win, and keeps the one that saves the most.
    pub fn most_saved() -> Self {
        Self::best(Category::Saved)
    }

    /// Likewise, the one with the fewest skills.
    pub fn fewest_skills() -> Self {
        Self::best(Category::Skills)
    }

    /// Likewise, the one whose last rescue is the earliest.
    pub fn least_time() -> Self {
        Self::best(Category::Time)
    }

    /// Only a win that saves at least so many will do.
    pub fn saving(mut self, lemmings: u32) -> Self {
        self.0.terms.save = Some(lemmings);
        self
    }

    /// Only a win that uses a skill no more often than this will do.
    pub fn with_at_most(mut self, skill: Skill, uses: u32) -> Self {
        self.0.terms.most.push((skill.to_engine(), uses));
        self
    }

    fn best(category: Category) -> Self {
        Self(Hunt { best: Some(category), ..Hunt::default() })
    }
}
