//! What all rollouts of one stage share.

use std::sync::Arc;

use lemmus_engine::{Game, Profile, Skill};

use crate::Allowance;
use crate::cast::Cast;
use crate::distance::Distances;
use crate::plan::{Cue, Step, Who, is_ability, is_quick};

pub struct Setting {
    pub start: Game,
    pub profile: Profile,
    pub cast: Cast,
    pub allowance: Allowance,
    pub distances: Arc<Distances>,
    /// Scouts may have ways that their followers have not.
    pub actors_distances: Arc<Distances>,
    /// A rollout is cut short once it has lost more than this weight.
    pub bearable_loss: u32,
    /// How many of the whole crowd must get home.
    pub needed_in_all: u32,
    /// Whether ideas that lead towards an exit are tried first.
    pub heeds_promise: bool,
    /// Whether bridges and tunnels count before anyone uses them.
    pub credits_works: bool,
}

impl Setting {
    pub fn suits_everyone(&self, step: &Step) -> bool {
        let is_repeatable = match (step.who, step.cue) {
            (Who::Everyone { spacing: 1.. }, _) => {
                self.cast.is_crowd() && matches!(step.skill, Skill::Digger | Skill::Miner)
            }
            (_, Cue::Passing(..)) => is_quick(step.skill),
            _ => is_ability(step.skill),
        };
        is_repeatable && self.cast.needed > 1 && self.allowance.stock(step.skill) >= self.needed_in_all * 2 / 3
    }
}
