//! The skills that a level offers a team, and how many of each are left.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::{Refusal, Skill};

/// How many of a skill are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stock {
    Limited(u32),
    Unlimited,
}

impl Stock {
    pub const NONE: Self = Self::Limited(0);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// How many there are, up to `most`.
    pub fn at_most(self, most: u32) -> u32 {
        if let Self::Limited(count) = self { count.min(most) } else { most }
    }
}

/// A skill can have a slot but no stock, as when a pickup is to bring it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    slots: [Skill; Skill::ALL.len()],
    slot_count: usize,
    stocks: [Stock; Skill::ALL.len()],
    uses: [u32; Skill::ALL.len()],
    used: u32,
}

impl Panel {
    /// A slot for each skill, in this order. A skill that is named again keeps its first slot and takes the later
    /// stock.
    pub fn new(skills: impl IntoIterator<Item = (Skill, Stock)>) -> Self {
        let mut panel = Self { slots: Skill::ALL, slot_count: 0, stocks: [Stock::NONE; _], uses: [0; _], used: 0 };
        for (skill, stock) in skills {
            if panel.slot_of(skill).is_none() {
                panel.slots[panel.slot_count] = skill;
                panel.slot_count += 1;
            }
            panel.set_stock(skill, stock);
        }
        panel
    }

    /// By slot.
    pub fn skills(&self) -> &[Skill] {
        &self.slots[..self.slot_count]
    }

    pub fn slot_of(&self, skill: Skill) -> Option<usize> {
        self.skills().iter().position(|&listed| listed == skill)
    }

    pub fn stock(&self, skill: Skill) -> Stock {
        self.stocks[skill as usize]
    }

    /// It gives the skill no slot. In Lix, a replay can use a bomb that has none.
    pub fn set_stock(&mut self, skill: Skill, stock: Stock) {
        self.stocks[skill as usize] = stock;
    }

    pub fn add(&mut self, skill: Skill, more: u32) {
        if let Stock::Limited(count) = &mut self.stocks[skill as usize] {
            *count = count.saturating_add(more);
        }
    }

    pub fn spend(&mut self, skill: Skill) -> Result<(), Refusal> {
        if let Stock::Limited(count) = &mut self.stocks[skill as usize] {
            *count = count.checked_sub(1).ok_or(Refusal::NoneLeft)?;
        }
        self.uses[skill as usize] += 1;
        self.used += 1;
        Ok(())
    }

    /// How many skills have been spent, whatever has come back since.
    pub fn used(&self) -> u32 {
        self.used
    }

    pub fn used_of(&self, skill: Skill) -> u32 {
        self.uses[skill as usize]
    }
}

/// Covers only what the future depends on.
impl Hash for Panel {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.stocks.hash(hasher);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Skill::{Builder, Digger, Platformer};

    #[test]
    fn slots_keep_the_levels_order_even_with_no_stock() {
        let panel =
            Panel::new([(Platformer, Stock::Unlimited), (Builder, Stock::NONE), (Platformer, Stock::Limited(2))]);
        assert_eq!(panel.skills(), [Platformer, Builder]);
        assert_eq!([Builder, Digger].map(|skill| panel.slot_of(skill)), [Some(1), None]);
        assert_eq!(panel.stock(Platformer), Stock::Limited(2));
    }

    #[test]
    fn stock_falls_and_rises() {
        let mut panel = Panel::new([(Builder, Stock::NONE), (Digger, Stock::Unlimited)]);
        assert_eq!(panel.spend(Builder), Err(Refusal::NoneLeft));
        panel.add(Builder, 3);
        assert_eq!([panel.spend(Builder), panel.spend(Digger)], [Ok(()); 2]);
        assert_eq!((panel.stock(Builder), panel.stock(Digger), panel.used()), (Stock::Limited(2), Stock::Unlimited, 2));
    }
}
