//! What all rollouts of one stage share.

use std::sync::Arc;

use lemmus_engine::{Category, Frame, Game, Profile, Rect, Skill};

use crate::allowance::Allowance;
use crate::distance::Distances;
use crate::group::Group;
use crate::halt::Halt;
use crate::plan::{Cue, PlanStep, Who};
use crate::script::Script;
use crate::skills::{Role, SkillTable};

pub struct StageConfig {
    pub start: Game,
    pub profile: Profile,
    pub skills: SkillTable,
    pub group: Group,
    pub allowance: Allowance,
    /// Areas in which a skill may not be given.
    pub forbidden: Vec<(Skill, Rect)>,
    /// What it makes better, if it starts from a win.
    pub polishes: Option<Category>,
    /// Rollouts end here, or once they have saved this weight.
    pub last_frame: Frame,
    pub enough_saved: u32,
    /// How many copies of a rollout a survey may keep.
    pub most_checkpoints: usize,
    pub halt: Halt,
    /// Whether zombies or clones can appear after the last of the group has come out.
    pub has_late_comers: bool,
    /// Whether there are buttons to press or skills to pick up.
    pub has_errands: bool,
    /// Plans that leave some of it undone cost more.
    pub script: Script,
    pub distances: Arc<Distances>,
    /// Scouts may use skills that their followers cannot, so their distances can differ.
    pub assignable_distances: Arc<Distances>,
    /// A rollout is cut short once it has lost more than this weight.
    pub most_loss: u32,
    /// How many of the whole crowd must get home.
    pub needed_in_all: u32,
    /// A skill is given to everyone only if there are so many of it.
    pub least_stock_to_share: u32,
    /// Whether ideas that lead towards an exit are tried first.
    pub prefers_nearer: bool,
    /// Whether bridges and tunnels count before anyone uses them.
    pub credits_passages: bool,
}

impl StageConfig {
    /// Whether it is worth having every lemming take this step.
    pub fn suits_everyone(&self, step: &PlanStep) -> bool {
        let role = self.skills.role(step.skill);
        let is_repeatable = match (step.who, step.cue) {
            (Who::Everyone { spacing: 1.. }, _) => {
                self.group.is_crowd() && matches!(role, Role::Shaft | Role::SlopingTunnel)
            }
            (_, Cue::Passing(..)) => role.is_quick(),
            _ => role.is_ability(),
        };
        is_repeatable && self.group.needed > 1 && self.allowance.stock(step.skill) >= self.least_stock_to_share
    }
}
