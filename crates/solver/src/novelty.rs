//! Which plans have brought a lemming into which situations, and at what price.

use lemmus_engine::{Abilities, ActionKind, Skill};
use rustc_hash::FxHashMap;

use crate::SkillCounts;
use crate::allowance::Allowance;
use crate::progress::MemberProgress;
use crate::rating::hash;
use crate::track::Moment;

/// With no more of a skill than this, no other can make up for it.
const SCARCE: u32 = 5;

/// A hash of roughly where a lemming is, which way it faces, what it is doing and what it can do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Situation(u64);

/// What a lemming can do, and whether an earlier one can do just the same. A second climber can help the first.
#[derive(Clone, Copy, Hash)]
pub struct Talents(u64);

impl Talents {
    pub fn of(member: usize, group: &[MemberProgress]) -> Self {
        let abilities = group[member].abilities;
        let is_second = abilities != Abilities::default() && group[..member].iter().any(|it| it.abilities == abilities);
        Self(hash((abilities, is_second)))
    }
}

impl Situation {
    pub fn of(talents: Talents, moment: Moment, stride: i32) -> Self {
        let (width, height) = if moment.kind == ActionKind::Airborne { (16, 32) } else { (10, 6) };
        let cell = (moment.position.x / (width * stride), moment.position.y / (height * stride));
        match moment.kind {
            ActionKind::Dying | ActionKind::Exiting => Self(0),
            kind => Self(hash((talents, kind, moment.direction, cell))),
        }
    }
}

/// The skills that a plan has used: a byte for each scarce one and a byte for all the rest, to be compared at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spending(u128);

impl Spending {
    pub fn of(used: &SkillCounts, allowance: &Allowance, panel: &[Skill]) -> Self {
        let mut bytes = [0; 16];
        for (slot, &skill) in (1..).zip(panel) {
            let byte = if allowance.stock(skill) <= SCARCE { slot % bytes.len() } else { 0 };
            bytes[byte] = (u32::from(bytes[byte]) + used[skill]).min(127) as u8;
        }
        Self(u128::from_le_bytes(bytes))
    }

    /// A byte keeps its top bit through the subtraction unless too much is taken from it.
    fn is_within(self, other: Self) -> bool {
        const TOP_BITS: u128 = u128::from_le_bytes([128; 16]);
        ((other.0 | TOP_BITS) - self.0) & TOP_BITS == TOP_BITS
    }
}

/// Less of each is better.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Merit {
    pub spending: Spending,
    /// How far the plan leaves the crowd from home.
    pub shortfall: u32,
}

impl Merit {
    fn is_as_good_as(self, other: Self) -> bool {
        self.shortfall <= other.shortfall && self.spending.is_within(other.spending)
    }
}

/// For each situation, the plans that lead to it and that no other such plan outdoes.
#[derive(Default)]
pub struct Claims {
    by_situation: FxHashMap<Situation, Vec<Claim>>,
    count: usize,
}

struct Claim {
    merit: Merit,
    plan: usize,
    /// How many later plans have done just as well.
    ties: u32,
}

impl Claims {
    pub fn bytes(&self) -> usize {
        2 * size_of::<Claim>() * (self.count + 2 * self.by_situation.len())
    }

    /// Notes that a plan leads to a situation, and returns what it is worth to carry on from there, from 0 to 1.
    pub fn claim(&mut self, situation: Situation, merit: Merit, plan: usize, is_new_plan: bool) -> f32 {
        let claims = self.by_situation.entry(situation).or_default();
        let worth = 1.0 / (1.0 + claims.len() as f32).sqrt();
        match claims.iter_mut().find(|claim| claim.merit.is_as_good_as(merit)) {
            Some(claim) if claim.plan == plan => worth,
            // A pixel or a frame that tells two such plans apart may matter later.
            Some(claim) if claim.merit == merit => {
                claim.ties += u32::from(is_new_plan);
                worth / (2 + 2 * claim.ties) as f32
            }
            Some(_) => 0.0,
            None => {
                self.count -= claims.len();
                claims.retain(|claim| !merit.is_as_good_as(claim.merit));
                claims.push(Claim { merit, plan, ties: 0 });
                self.count += claims.len();
                worth
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_situation_is_worth_nothing_to_a_plan_that_another_outdoes_in_every_way() {
        let merit = |builders: u128, miners: u128, shortfall| Merit {
            spending: Spending(builders << 8 | miners << 16),
            shortfall,
        };
        let (mut claims, mut plans) = (Claims::default(), 0..);
        let mut is_worth_a_try = |merit| claims.claim(Situation(1), merit, plans.next().unwrap(), true) > 0.0;
        assert!(is_worth_a_try(merit(2, 0, 10)));
        assert!(!is_worth_a_try(merit(2, 1, 10)));
        assert!(!is_worth_a_try(merit(2, 0, 11)));
        assert!(is_worth_a_try(merit(1, 3, 10)));
        assert!(is_worth_a_try(merit(2, 1, 9)));
        assert!(is_worth_a_try(merit(1, 0, 10)));
        assert!(!is_worth_a_try(merit(2, 0, 10)));
    }
}
