//! A best-first search over plans, for one cast.

use std::cmp::Reverse;

use fastrand::Rng;
use lemmus_engine::{LemmingId, Point};
use rustc_hash::FxHashSet;

use crate::SLICE;
use crate::changes::{Proposer, Tries};
use crate::frontier::Frontier;
use crate::plan::Plan;
use crate::progress::Standing;
use crate::rollout::Rollout;
use crate::score::{Judge, hash};
use crate::setting::Setting;
use crate::survey::Survey;

/// How many changes are tried on a plan in one turn, which pays for surveying it.
const BROOD: usize = 20;
/// Shaving less than this off a cost is no sign of getting anywhere.
pub const NOTICEABLE_GAIN: u32 = 20;

pub struct Stage {
    pub setting: Setting,
    pub best: Best,
    /// Turns taken since the best plan last improved.
    pub stalled_for: u32,
    judge: Judge,
    frontier: Frontier,
    tries: Tries,
    played: FxHashSet<u64>,
}

#[derive(Clone)]
pub struct Best {
    pub plan: Plan,
    pub cost: u32,
    pub saved: u32,
    /// Actors that it does not save, the living first.
    pub stranded: Vec<LemmingId>,
    /// Where those who matter most came nearest to an exit without getting there.
    pub snag: Option<Point>,
}

impl Stage {
    pub fn new(setting: Setting, judge: Judge) -> Self {
        Self {
            setting,
            best: Best { plan: Plan::default(), cost: u32::MAX, saved: 0, stranded: Vec::new(), snag: None },
            stalled_for: 0,
            frontier: Frontier::new(judge.style.restlessness),
            judge,
            tries: Tries::default(),
            played: FxHashSet::default(),
        }
    }

    pub fn has_succeeded(&self) -> bool {
        self.best.saved >= self.setting.cast.needed
    }

    pub fn bytes(&self) -> usize {
        self.frontier.bytes() + 32 * (self.tries.len() + self.played.len())
    }

    /// Adds a plan from outside. Returns the steps that it took.
    pub fn seed(&mut self, plan: &Plan) -> u64 {
        let subject = plan.workers().last().and_then(|id| self.setting.cast.place_of(id)).unwrap_or(0);
        self.play(Rollout::new(&self.setting).following(plan, &self.setting), subject)
    }

    /// Tries some changes to the plan whose turn it is. Returns the steps that it took.
    pub fn take_turn(&mut self, rng: &mut Rng) -> u64 {
        let empty = Plan::default();
        let survey = Survey::of(self.frontier.next().unwrap_or(&empty), &self.setting, rng);
        let mut effort = survey.end.effort;
        self.stalled_for += 1;
        if !self.setting.cast.is_crowd() {
            // The survey played on for longer than the rollout that was judged.
            self.judge(&survey.end, survey.trails.first().map_or(0, |trail| trail.member));
        }
        let mut brood = 0;
        for _ in 0..3 * BROOD {
            effort += 50;
            let change = Proposer { setting: &self.setting, survey: &survey, tries: &mut self.tries, rng }.propose();
            let Some(change) = change.filter(|change| self.played.insert(hash(&change.plan))) else { continue };
            effort +=
                self.play(survey.checkpoint_for(change.frame).following(&change.plan, &self.setting), change.subject);
            brood += 1;
            // A turn with a huge crowd is cut short, so that the caller can keep to its time.
            let has_run_long = effort > (4 * survey.end.effort).max(4 * SLICE);
            if brood == BROOD || has_run_long || self.has_succeeded() && self.setting.cast.is_crowd() {
                break;
            }
        }
        effort
    }

    fn play(&mut self, mut rollout: Rollout, subject: usize) -> u64 {
        rollout.finish(&self.setting);
        self.judge(&rollout, subject);
        rollout.effort
    }

    fn judge(&mut self, rollout: &Rollout, subject: usize) {
        let score = self.judge.score(rollout, subject, &self.setting);
        let plan = rollout.plan(&self.setting);
        let rank = |saved, cost| (saved < self.setting.cast.needed, cost);
        if rank(score.saved, score.cost) < rank(self.best.saved, self.best.cost) {
            if rank(score.saved, score.cost + NOTICEABLE_GAIN) < rank(self.best.saved, self.best.cost) {
                self.stalled_for = 0;
            }
            let with = |standing| {
                let actors = self.setting.cast.members.iter().zip(&rollout.progress).filter(|(member, _)| member.acts);
                actors.filter(move |(_, progress)| progress.standing == standing).map(|(member, _)| member.id)
            };
            let stranded = with(Standing::Roaming).chain(with(Standing::Lost)).collect();
            let unsaved = rollout.counted(&self.setting).filter(|(_, it)| it.standing != Standing::Saved);
            let snag =
                unsaved.min_by_key(|(member, it)| (Reverse(member.weight), it.nearest)).map(|(_, it)| it.nearest_at);
            self.best = Best { plan: plan.clone(), cost: score.cost, saved: score.saved, stranded, snag };
        }
        self.frontier.offer(plan, &score);
    }
}
