//! How many skills a solution uses, and how many it may.

use std::fmt;
use std::ops::{Index, IndexMut};

use lemmus_engine::{Game, Skill, Stock, ZoneKind};
use serde::{Deserialize, Serialize};

use crate::plan::Plan;
use crate::skills::{Role, SkillTable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SkillCounts([u32; Skill::ALL.len()]);

impl SkillCounts {
    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// Whether it has no more of any skill than the other.
    pub fn is_within(&self, other: &Self) -> bool {
        self.less(other).total() == 0
    }

    /// What is left of each skill after taking the other's count away, down to none.
    pub fn less(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|skill| self.0[skill].saturating_sub(other.0[skill])))
    }

    /// The skills that are counted at all, in the panel's order.
    pub fn iter(&self) -> impl Iterator<Item = (Skill, u32)> {
        Skill::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }
}

/// Such as "2 builders, 1 digger".
impl fmt::Display for SkillCounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts: Vec<_> =
            self.iter().map(|(skill, count)| format!("{count} {skill}{}", if count == 1 { "" } else { "s" })).collect();
        f.write_str(&if counts.is_empty() { "no skills".to_owned() } else { counts.join(", ") })
    }
}

impl Index<Skill> for SkillCounts {
    type Output = u32;

    fn index(&self, skill: Skill) -> &u32 {
        &self.0[skill as usize]
    }
}

impl IndexMut<Skill> for SkillCounts {
    fn index_mut(&mut self, skill: Skill) -> &mut u32 {
        &mut self.0[skill as usize]
    }
}

impl FromIterator<Skill> for SkillCounts {
    fn from_iter<I: IntoIterator<Item = Skill>>(skills: I) -> Self {
        let mut counts = Self::default();
        for skill in skills {
            counts[skill] += 1;
        }
        counts
    }
}

/// The most that a search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    each: SkillCounts,
    total: u32,
}

/// More than any solution needs; it stands for an unlimited stock.
const PLENTY: u32 = 1000;
/// What a pickup is taken to hold. The game refuses whatever is not really there.
const PICKUP_GUESS: u32 = 10;

impl Allowance {
    /// All that the game has left, or may yet pick up.
    pub fn of(game: &Game) -> Self {
        let mut each = SkillCounts::default();
        for &skill in game.panel().skills() {
            each[skill] = match game.stock(skill) {
                Stock::Limited(count) => count.min(PLENTY),
                Stock::Unlimited => PLENTY,
            };
        }
        for zone in game.zones() {
            if let ZoneKind::Pickup(skill) = zone.kind
                && game.panel().slot_of(skill).is_some()
            {
                each[skill] = PLENTY.min(each[skill] + PICKUP_GUESS);
            }
        }
        Self { each, total: each.total() }
    }

    pub fn with_at_most(mut self, skill: Skill, count: u32) -> Self {
        self.each[skill] = self.each[skill].min(count);
        self
    }

    pub fn with_total_at_most(self, total: u32) -> Self {
        Self { total: self.total.min(total), ..self }
    }

    /// Takes away the skills that help only one lemming, unless there are enough for all or the plan uses them.
    pub fn without_personal_skills(mut self, needed: u32, plan: &Plan, skills: &SkillTable) -> Self {
        let used: SkillCounts = plan.steps.iter().map(|step| step.skill).collect();
        for skill in Skill::ALL {
            if skills.role(skill).is_personal() && self.stock(skill) < needed {
                self = self.with_at_most(skill, used[skill]);
            }
        }
        self
    }

    /// Leaves so many more uses of each skill that costs its lemming's life.
    pub fn with_deaths_at_most(self, spare: u32, used: &SkillCounts, skills: &SkillTable) -> Self {
        let fatal =
            Skill::ALL.into_iter().filter(|&skill| matches!(skills.role(skill), Role::Bomb | Role::SteppingStone));
        fatal.fold(self, |allowance, skill| allowance.with_at_most(skill, used[skill] + spare))
    }

    /// Takes away the skills with such a role.
    pub fn without(self, skills: &SkillTable, is_taken: impl Fn(Role) -> bool) -> Self {
        let taken = Skill::ALL.into_iter().filter(|&skill| is_taken(skills.role(skill)));
        taken.fold(self, |allowance, skill| allowance.with_at_most(skill, 0))
    }

    /// The largest stock of any skill with this role.
    pub fn stock_for(&self, role: Role, skills: &SkillTable) -> u32 {
        let fitting = Skill::ALL.into_iter().filter(|&skill| skills.role(skill) == role);
        fitting.map(|skill| self.stock(skill)).max().unwrap_or(0)
    }

    /// How many skills there are to place. An ability counts twice at most, since any more go to everyone alike.
    pub fn count_of_choices(&self, skills: &SkillTable) -> u32 {
        let count = |(skill, stock): (Skill, u32)| if skills.role(skill).is_ability() { stock.min(2) } else { stock };
        self.each.iter().map(count).sum::<u32>().min(self.total)
    }

    pub fn stock(&self, skill: Skill) -> u32 {
        self.each[skill].min(self.total)
    }

    pub fn left(&self, skill: Skill, used: &SkillCounts) -> u32 {
        self.each[skill].saturating_sub(used[skill]).min(self.total.saturating_sub(used.total()))
    }
}
