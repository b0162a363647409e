//! All of a game's state but the lixes.

use std::sync::Arc;

use lemmus_engine::{Frame, TeamId, Terrain};

use crate::edits::Edits;
use crate::effort::Effort;
use crate::gadgets::Gadgets;
use crate::known_steps::KnownSteps;
use crate::seats::TeamSet;
use crate::teams::Teams;
use crate::{Effect, START_FRAME, Setup};

#[derive(Clone)]
pub struct World {
    pub frame: Frame,
    pub terrain: Terrain,
    pub edits: Edits,
    pub gadgets: Arc<Gadgets>,
    /// For each gadget, its last.
    pub firings: Box<[Option<Firing>]>,
    pub teams: Teams,
    /// Whether a lix has come, gone or changed her pass since the order of acting was worked out.
    pub is_roster_stale: bool,
    pub effort: Effort,
    pub known_steps: KnownSteps,
}

/// A trap or catapult going off. In that frame it takes one lix of each team.
#[derive(Clone, Copy)]
pub struct Firing {
    pub frame: Frame,
    taken: TeamSet,
}

impl World {
    pub fn new(setup: &Setup, gadgets: Gadgets, teams: Teams) -> Self {
        Self {
            frame: if teams.is_battle() { 0 } else { START_FRAME },
            terrain: setup.terrain.clone(),
            edits: Edits::with_room_for(setup.lixes),
            gadgets: Arc::new(gadgets),
            firings: vec![None; setup.gadgets.len()].into(),
            teams,
            is_roster_stale: false,
            effort: Effort::default(),
            known_steps: KnownSteps::default(),
        }
    }

    /// How many frames from now a trap or catapult can go off again.
    pub fn busy_for(&self, gadget: usize) -> u32 {
        match (self.gadgets.all()[gadget].effect, self.firings[gadget]) {
            (Effect::Trap { busy } | Effect::Catapult { busy, .. }, Some(firing)) => {
                busy.max(1).saturating_sub(self.frame - firing.frame)
            }
            _ => 0,
        }
    }

    /// Sets a trap or catapult off for a lix of this team, unless it is busy.
    pub fn try_to_fire(&mut self, gadget: usize, team: TeamId) -> bool {
        if self.busy_for(gadget) == 0 {
            self.firings[gadget] = Some(Firing { frame: self.frame, taken: TeamSet::default() });
        }
        let firing = self.firings[gadget].as_mut().filter(|it| it.frame == self.frame && !it.taken.contains(team));
        firing.map(|firing| firing.taken.add(TeamSet::only(team))).is_some()
    }
}
