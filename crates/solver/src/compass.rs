//! The distances that suit a relay's state: for its worker and its follower, with the skills and errands that are left.

use std::sync::Arc;

use fastrand::Rng;
use lemmus_engine::{Abilities, Direction, Point, Rect, Skill};
use rustc_hash::FxHashMap;

use crate::allowance::Allowance;
use crate::atlas::Atlas;
use crate::distance::{Distances, Journey};
use crate::errands::errands;
use crate::prices::Prices;
use crate::runner::Runner;
use crate::skills::{Role, SkillTable};

pub struct Compass {
    pub allowance: Allowance,
    pub skills: SkillTable,
    /// Where followers come out, and what they can do.
    pub entrance: Option<(Point, Direction)>,
    pub abilities: Abilities,
    /// The buttons and pickups that the worker is to visit.
    pub errands: Vec<Rect>,
    /// Whether the worker may go where followers cannot, and work back to them.
    pub is_worker_free: bool,
    /// Whether a way that needs a skill which has run out counts as longer.
    pub minds_stock: bool,
    /// A seed for making some kinds of move dearer.
    pub skew: Option<u64>,
    pub known: FxHashMap<Outlook, Arc<Bearings>>,
}

/// What has been used up, as far as distances depend on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outlook {
    /// A bit for each skill.
    pub skills_gone: u32,
    /// A bit for each errand.
    pub errands_left: u64,
}

pub struct Bearings {
    pub outlook: Outlook,
    /// To the nearest errand, while any is left.
    pub worker: Arc<Distances>,
    pub follower: Arc<Distances>,
}

impl Compass {
    pub fn bearings(&mut self, runner: &mut Runner, atlas: &mut Atlas) -> Arc<Bearings> {
        let outlook = self.outlook(runner);
        if let Some(known) = self.known.get(&outlook) {
            return known.clone();
        }
        let gone = Skill::ALL.into_iter().filter(|&skill| outlook.skills_gone >> skill as u32 & 1 == 1);
        let left = gone.fold(self.allowance, |left, skill| left.with_at_most(skill, 0));
        let prices = |allowance: &Allowance| Prices::new(allowance, self.abilities, &self.skills, atlas.graph.pace);
        let skewed = |prices: Prices| self.skew.map_or(prices, |seed| prices.skewed(&mut Rng::with_seed(seed)));
        let public = prices(&left.without(&self.skills, |role| role.is_personal() || role == Role::Turning));
        let (own, public) = (
            skewed(prices(&left)),
            skewed(if self.is_worker_free { public.with_work_from_far_side() } else { public }),
        );
        let goals = (0..u64::BITS)
            .zip(&self.errands)
            .filter(|(bit, _)| outlook.errands_left >> bit & 1 == 1)
            .map(|(_, &area)| area);
        let for_worker = Journey { prices: own, goals: goals.collect(), entrances: Vec::new() };
        let for_follower = Journey { prices: public, goals: Vec::new(), entrances: Vec::from_iter(self.entrance) };
        let [worker, follower] = [for_worker, for_follower].map(|journey| atlas.distances(journey, &mut runner.effort));
        if 2 * self.known.len() > atlas.most_known() {
            self.known.clear();
        }
        self.known.entry(outlook).or_insert(Arc::new(Bearings { outlook, worker, follower })).clone()
    }

    fn outlook(&self, runner: &Runner) -> Outlook {
        let is_gone = |&(skill, used): &(Skill, u32)| {
            let role = self.skills.role(skill);
            self.minds_stock
                && (role.is_bridge() || role.is_tunnel() || role == Role::Leap)
                && used >= self.allowance.stock(skill)
        };
        let zones = if self.errands.is_empty() { Vec::new() } else { errands(&runner.game) };
        let left = (0..u64::BITS).zip(&self.errands).filter(|&(_, area)| zones.iter().any(|zone| zone.area == *area));
        Outlook {
            skills_gone: runner.used.iter().filter(is_gone).map(|(skill, _)| 1 << skill as u32).sum(),
            errands_left: left.map(|(bit, _)| 1 << bit).sum(),
        }
    }
}
