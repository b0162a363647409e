//! What a stage of a relay is asked for, and its plans.

use lemmus_engine::{Frame, LemmingId, Rect, Skill};

use crate::halt::Halt;
use crate::plan::PlanStep;
use crate::runner::Runner;
use crate::skills::SkillTable;
use crate::strategy::Strategy;

/// The least that it costs to give up a worker.
const LOSS_COST: u32 = 20;

/// What stays the same all through a stage.
pub struct RelayTask {
    pub strategy: Strategy,
    /// Those who may be let out, ascending.
    pub followers: Vec<LemmingId>,
    /// Those of each hatch that has been served already, whose way must stay open.
    pub served: Vec<Vec<LemmingId>>,
    /// How much a plan's own cost counts beside its distance. Only plans that cost less than `dearest` are kept.
    pub thrift: u32,
    pub dearest: u32,
    /// Whether it is enough that any one lemming gets home.
    pub one_is_enough: bool,
    /// The abilities that everyone is given.
    pub gifts: Vec<Skill>,
    /// How many workers can be given up.
    pub spare: u32,
    /// Areas in which a skill may not be given.
    pub forbidden: Vec<(Skill, Rect)>,
    pub bytes_of_a_game: usize,
    pub halt: Halt,
}

impl RelayTask {
    pub fn next_follower(&self, runner: &Runner) -> Option<LemmingId> {
        self.followers.get(self.followers.partition_point(|&id| id < runner.next_out)).copied()
    }

    pub fn handover_cost(&self, plan: &RelayPlan) -> u32 {
        2 * LOSS_COST + if plan.has_been_deadly { self.strategy.handover_cost } else { 0 }
    }

    pub fn loss_cost(&self, runner: &Runner) -> u32 {
        LOSS_COST + 10 * LOSS_COST / (1 + self.spare.saturating_sub(runner.lost))
    }
}

/// A plan, with the game as it is just after the last step.
#[derive(Clone)]
pub struct RelayPlan {
    pub runner: Runner,
    /// Each with the frame in which its lemming came out.
    pub steps: Vec<(PlanStep, Frame)>,
    pub worker_came_out: Frame,
    /// What its steps have cost.
    pub cost: u32,
    /// Whether the follower died after any of them. In the real game, so would a worker who waits for its turn.
    pub has_been_deadly: bool,
}

impl RelayPlan {
    /// Whether the worker can take no more skills.
    pub fn has_stopped(&self, skills: &SkillTable) -> bool {
        self.steps.last().is_some_and(|(step, _)| skills.role(step.skill).stops_the_lemming())
    }
}
