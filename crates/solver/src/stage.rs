//! A best-first search over plans, for one group.

use std::cmp::Reverse;

use fastrand::Rng;
use lemmus_engine::{Frame, LemmingId, Point};
use rustc_hash::FxHashSet;

use crate::SLICE;
use crate::config::StageConfig;
use crate::frontier::Frontier;
use crate::picker::Tries;
use crate::plan::Plan;
use crate::progress::MemberState;
use crate::proposals::propose;
use crate::proposer::Proposer;
use crate::rating::{Rater, hash};
use crate::rollout::Rollout;
use crate::survey::{Notable, Survey};

/// Surveying a plan is costly, so this many changes are tried on it at once.
const CHANGES_PER_TURN: usize = 20;
/// A cost that falls by less than this does not count as progress.
pub const NOTICEABLE_GAIN: u32 = 20;

pub struct SearchStage {
    pub config: StageConfig,
    pub best: BestPlan,
    /// Turns taken since the best plan last improved.
    stalled_for: u32,
    stalled_steps: u64,
    rater: Rater,
    frontier: Frontier<(Plan, Notable)>,
    tries: Tries,
    played: FxHashSet<u64>,
}

#[derive(Clone, Default)]
pub struct BestPlan {
    pub plan: Plan,
    pub cost: u32,
    pub saved: u32,
    /// When the last of those who are needed got home.
    pub finished_at: Frame,
    /// Assignable members that it does not save, the living first.
    pub stranded: Vec<LemmingId>,
    /// Where those who matter most came nearest to an exit without getting there.
    pub dead_end: Option<Point>,
}

impl SearchStage {
    pub fn new(config: StageConfig, rater: Rater) -> Self {
        Self {
            config,
            best: BestPlan { cost: u32::MAX, ..BestPlan::default() },
            stalled_for: 0,
            stalled_steps: 0,
            frontier: Frontier::new(rater.strategy.revisit_cost),
            rater,
            tries: Tries::default(),
            played: FxHashSet::default(),
        }
    }

    pub fn has_succeeded(&self) -> bool {
        self.best.saved >= self.config.group.needed
    }

    /// Whether it has gone without progress for about so many turns. Turns vary so much in length that the short ones
    /// count for less, and the long ones for more.
    pub fn has_stalled_for(&self, turns: u32) -> bool {
        let usual_turn = if self.config.group.is_crowd() { 300_000 } else { 60_000 };
        let by_steps = (self.stalled_steps / usual_turn).try_into().unwrap_or(u32::MAX);
        by_steps.clamp(self.stalled_for / 3, 2 * self.stalled_for) >= turns
    }

    pub fn bytes(&self) -> usize {
        self.frontier.bytes() + 32 * (self.tries.len() + self.played.len())
    }

    /// Adds a plan from outside. Returns the steps that it took.
    pub fn add_plan(&mut self, plan: &Plan) -> u64 {
        let subject = plan.workers().last().and_then(|id| self.config.group.place_of(id)).unwrap_or(0);
        self.play(Rollout::new(&self.config).following(plan, &self.config), subject, !self.config.group.is_crowd())
    }

    /// Tries some changes to the plan whose turn it is. Returns the steps that it took.
    pub fn take_turn(&mut self, rng: &mut Rng) -> u64 {
        let empty = Default::default();
        let (plan, notable) = self.frontier.next(rng, self.rater.strategy.roams).unwrap_or(&empty);
        let survey = Survey::of(plan, *notable, &self.config, rng);
        let mut effort = survey.end.effort;
        self.stalled_for += 1;
        let is_hasty = self.config.polishes.is_none();
        if is_hasty {
            // The survey played on for longer than the rollout that was rated.
            self.rate(&survey.end, survey.tracks.first().map_or(0, |track| track.member));
        }
        let mut proposer = Proposer::new(&self.config, &survey, &mut self.tries, rng);
        let mut changes = Vec::new();
        for _ in 0..3 * CHANGES_PER_TURN {
            effort += 50;
            changes.extend(propose(&mut proposer).filter(|change| !self.played.contains(&hash(&change.plan))));
            if changes.len() == CHANGES_PER_TURN {
                break;
            }
        }
        for change in changes {
            if !self.played.insert(hash(&change.plan)) {
                continue;
            }
            let mut rollout = survey.checkpoint_for(change.frame).following(&change.plan, &self.config);
            if change.needs_a_step && !rollout.takes_a_step_in(change.frame, &self.config) {
                effort += rollout.effort;
                continue;
            }
            effort += self.play(rollout, change.subject, is_hasty);
            // A turn with a huge crowd is cut short, so that the caller can keep to its time.
            let has_run_long = effort > (4 * survey.end.effort).max(4 * SLICE);
            let is_done = self.has_succeeded() && self.config.group.is_crowd() && self.config.polishes.is_none();
            if has_run_long || is_done || self.config.halt.is_set() {
                break;
            }
        }
        if self.stalled_for > 0 {
            self.stalled_steps += effort;
        }
        effort
    }

    fn play(&mut self, mut rollout: Rollout, subject: usize, is_hasty: bool) -> u64 {
        rollout.finish(&self.config, is_hasty);
        self.rate(&rollout, subject);
        rollout.effort
    }

    fn rate(&mut self, rollout: &Rollout, subject: usize) {
        let rating = self.rater.rate(rollout, subject, &self.config);
        let plan = rollout.plan(&self.config);
        let rank = |saved, cost| (saved < self.config.group.needed, cost);
        if rank(rating.saved, rating.cost) < rank(self.best.saved, self.best.cost) {
            if rank(rating.saved, rating.cost + NOTICEABLE_GAIN.max(self.rater.journey / 64))
                < rank(self.best.saved, self.best.cost)
            {
                (self.stalled_for, self.stalled_steps) = (0, 0);
            }
            let with = |state| {
                let assignable =
                    self.config.group.members.iter().zip(&rollout.progress).filter(|(member, _)| member.is_assignable);
                assignable.filter(move |(_, progress)| progress.state == state).map(|(member, _)| member.id)
            };
            let stranded = [MemberState::Free, MemberState::Lost, MemberState::Waiting]
                .into_iter()
                .flat_map(with)
                .filter(|&id| plan.clones.in_game(id).is_some())
                .collect();
            let unsaved = rollout.counted(&self.config).filter(|(_, it)| it.state != MemberState::Saved);
            let dead_end =
                unsaved.min_by_key(|(member, it)| (Reverse(member.weight), it.nearest)).map(|(_, it)| it.nearest_at);
            let finished_at = rollout.finished_at(&self.config);
            self.best = BestPlan {
                plan: plan.clone(),
                cost: rating.cost,
                saved: rating.saved,
                finished_at,
                stranded,
                dead_end,
            };
        }
        self.frontier
            .offer(&rating, || (2 * size_of_val(plan.steps.as_slice()), (plan, Notable::of(rollout, &self.config))));
    }
}
