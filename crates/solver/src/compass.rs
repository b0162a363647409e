//! The distances that suit a relay's state: for its worker and its follower, with the skills and errands that are left.

use std::sync::Arc;

use fastrand::Rng;
use lemmus_engine::{Abilities, Direction, Point, Rect, Skill};
use rustc_hash::FxHashMap;

use crate::allowance::Allowance;
use crate::atlas::Atlas;
use crate::distance::{Distances, Journey};
use crate::errands::errands;
use crate::itinerary::Stretch;
use crate::moves::MoveKind;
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
    /// Whether a blocker may turn others round in the middle of a job.
    pub counts_on_blockers: bool,
    /// The kinds of job that the shortest way would need too many of.
    pub surcharges: Vec<MoveKind>,
    /// A job that the worker is to do from the far side.
    pub far_job: Option<Stretch>,
    pub known: FxHashMap<Outlook, Arc<Bearings>>,
}

/// What has been used up, as far as distances depend on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outlook {
    /// A bit for each skill.
    pub skills_gone: u32,
    /// A bit for each errand.
    pub errands_left: u64,
    pub seeks_far_job: bool,
}

pub struct Bearings {
    pub outlook: Outlook,
    /// To the nearest errand while any is left, and then to the far job.
    pub worker: Arc<Distances>,
    pub follower: Arc<Distances>,
}

impl Compass {
    /// Raises the prices of what the follower's shortest way needs more of than is left, so that a way that can be
    /// afforded looks best.
    pub fn fit_prices_to_stock(&mut self, runner: &mut Runner, atlas: &mut Atlas) {
        const ROUNDS: usize = 2;
        let spent = |left: Allowance, (skill, _)| left.with_at_most(skill, self.allowance.left(skill, &runner.used));
        let left = runner.used.iter().fold(self.allowance, spent);
        for _ in 0..ROUNDS {
            let distances = atlas.distances(self.followers_journey(&self.allowance, atlas), &mut runner.effort);
            self.surcharges.extend(distances.itinerary.overdrawn(&left, &self.skills, atlas.graph.stride));
        }
    }

    /// Sends the worker to where it can open the follower's shortest way from the far side, if that is called for.
    pub fn look_for_far_job(&mut self, runner: &mut Runner, atlas: &mut Atlas) {
        let distances = atlas.distances(self.followers_journey(&self.allowance, atlas), &mut runner.effort);
        self.far_job = distances.itinerary.first_from_far_side();
    }

    pub fn bearings(&mut self, runner: &mut Runner, atlas: &mut Atlas) -> Arc<Bearings> {
        let outlook = self.outlook(runner);
        if let Some(known) = self.known.get(&outlook) {
            return known.clone();
        }
        let gone = Skill::ALL.into_iter().filter(|&skill| outlook.skills_gone >> skill as u32 & 1 == 1);
        let left = gone.fold(self.allowance, |left, skill| left.with_at_most(skill, 0));
        let for_follower = self.followers_journey(&left, atlas);
        let errands = (0..u64::BITS).zip(&self.errands).filter(|(bit, _)| outlook.errands_left >> bit & 1 == 1);
        let (prices, goals) = (self.prices(&left, false, atlas), errands.map(|(_, &area)| area).collect());
        let for_worker = match self.far_job.filter(|_| outlook.seeks_far_job) {
            Some(Stretch { end, direction, .. }) => {
                let reach = atlas.graph.grid.pixels_in(1);
                let goals = vec![Rect::new(end.x - reach, end.y - reach, 3 * reach, 3 * reach)];
                Journey { goals, facing: Some(direction.opposite()), ..Journey::to_exit(prices) }
            }
            // Often the two are the same, and are then measured once.
            None if prices == for_follower.prices => Journey { goals, ..for_follower.clone() },
            None => Journey { goals, ..Journey::to_exit(prices) },
        };
        let [worker, follower] = [for_worker, for_follower].map(|journey| atlas.distances(journey, &mut runner.effort));
        if 2 * self.known.len() > atlas.most_known() {
            self.known.clear();
        }
        self.known.entry(outlook).or_insert(Arc::new(Bearings { outlook, worker, follower })).clone()
    }

    fn followers_journey(&self, left: &Allowance, atlas: &Atlas) -> Journey {
        let public = left.without(&self.skills, |role| role.is_personal() || role == Role::Turning);
        let prices = self.prices(&public, self.is_worker_free, atlas);
        Journey {
            entrances: Vec::from_iter(self.entrance),
            values_passages: self.is_worker_free,
            ..Journey::to_exit(prices)
        }
    }

    fn prices(&self, left: &Allowance, has_help_from_far_side: bool, atlas: &Atlas) -> Prices {
        let left = left.without(&self.skills, |role| role == Role::Blocking && !self.counts_on_blockers);
        let prices =
            Prices::new(&left, self.abilities, &self.skills, atlas.graph.pace).with_surcharges(&self.surcharges);
        let prices = if has_help_from_far_side { prices.with_work_from_far_side() } else { prices };
        self.skew.map_or(prices, |seed| prices.skewed(&mut Rng::with_seed(seed)))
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
        let errands_left = left.map(|(bit, _)| 1 << bit).sum();
        Outlook {
            skills_gone: runner.used.iter().filter(is_gone).map(|(skill, _)| 1 << skill as u32).sum(),
            errands_left,
            seeks_far_job: errands_left == 0 && self.far_job.is_some() && !runner.has_done_far_job,
        }
    }
}
