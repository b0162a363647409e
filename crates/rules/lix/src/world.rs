//! All of a game's state but the lixes.

use std::sync::Arc;

use lemmus_engine::{Frame, Panel, Skill, Stock, Terrain};

use crate::edits::Edits;
use crate::effort::WorkCount;
use crate::gadgets::Gadgets;
use crate::{Bomb, Effect, START_FRAME, Setup};

#[derive(Clone)]
pub struct World {
    pub frame: Frame,
    pub terrain: Terrain,
    pub edits: Edits,
    pub gadgets: Arc<Gadgets>,
    /// For each gadget.
    pub fired_at: Box<[Option<Frame>]>,
    pub panel: Panel,
    pub saved: u32,
    pub last_rescue: Option<Frame>,
    /// The first frame of the nuke.
    pub nuked_from: Option<Frame>,
    /// Whether a lix has come, gone or changed her pass since the order of acting was worked out.
    pub is_roster_stale: bool,
    pub effort: WorkCount,
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let mut panel = Panel::new(panel_slots(setup.bomb).map(|skill| (skill, Stock::NONE)));
        for &(skill, stock) in setup.skills.iter().filter(|(skill, _)| *skill != Skill::Bomber) {
            panel.set_stock(skill, stock);
        }
        Self {
            frame: START_FRAME,
            terrain: setup.terrain.clone(),
            edits: Edits::with_room_for(setup.lixes),
            gadgets: Arc::new(Gadgets::new(&setup.gadgets, setup.terrain.topology())),
            fired_at: vec![None; setup.gadgets.len()].into(),
            panel,
            saved: 0,
            last_rescue: None,
            nuked_from: None,
            is_roster_stale: false,
            effort: WorkCount::default(),
        }
    }

    /// How many frames from now a trap or catapult can go off again.
    pub fn busy_for(&self, gadget: usize) -> u32 {
        match (self.gadgets.all()[gadget].effect, self.fired_at[gadget]) {
            (Effect::Trap { busy } | Effect::Catapult { busy, .. }, Some(fired_at)) => {
                busy.max(1).saturating_sub(self.frame - fired_at)
            }
            _ => 0,
        }
    }

    /// Sets a trap or catapult off, unless it is busy.
    pub fn try_to_fire(&mut self, gadget: usize) -> bool {
        let is_ready = self.busy_for(gadget) == 0;
        if is_ready {
            self.fired_at[gadget] = Some(self.frame);
        }
        is_ready
    }

    /// The nuke shuts the goals, but only after its first frame.
    pub fn are_goals_open(&self) -> bool {
        self.nuked_from.is_none_or(|first| self.frame <= first)
    }
}

fn panel_slots(bomb: Bomb) -> [Skill; 14] {
    use Skill::*;
    let bomb = bomb.skill();
    [Walker, Jumper, Runner, Climber, Floater, Batter, bomb, Blocker, Cuber, Builder, Platformer, Basher, Miner, Digger]
}
