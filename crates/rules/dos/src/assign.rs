//! Who can take which skill, and what it does to them.

use lemmus_engine::{Observer, Refusal, Skill};

use crate::lemming::{FUSE_FRAMES, Lemming};
use crate::trigger_map::{BLOCKER_FIELD, Cell};
use crate::turn::Turn;
use crate::world::World;
use crate::{Action, Quirk};

/// The action that a skill starts at once, if it is a job.
pub fn job(skill: Skill) -> Option<Action> {
    match skill {
        Skill::Blocker => Some(Action::Blocker),
        Skill::Builder => Some(Action::Builder),
        Skill::Basher => Some(Action::Basher),
        Skill::Miner => Some(Action::Miner),
        Skill::Digger => Some(Action::Digger),
        _ => None,
    }
}

pub fn action_allows(action: Action, skill: Skill) -> bool {
    match skill {
        Skill::Climber | Skill::Floater => !matches!(action, Action::Blocker | Action::Splatter | Action::Explosion),
        Skill::Bomber => !matches!(action, Action::Ohnoer | Action::Explosion | Action::Burner | Action::Splatter),
        _ => action.is_free() && job(skill) != Some(action),
    }
}

/// Like Lemmix, this does not ask whether the lemming is still in play.
pub fn check(lemming: &Lemming, skill: Skill, world: &World) -> Result<(), Refusal> {
    let is_in_a_field = || world.triggers.field(lemming.position()).iter().any(|cell| BLOCKER_FIELD.contains(cell));
    let is_stiff = lemming.action == Action::Ohnoer && lemming.field.is_some() && world.quirks.has(Quirk::StiffOhnoer);
    Err(match skill {
        _ if !action_allows(lemming.action, skill) => Refusal::Busy,
        Skill::Climber | Skill::Floater if is_stiff => Refusal::Busy,
        Skill::Climber if lemming.climbs => Refusal::AlreadyHas,
        Skill::Floater if lemming.floats => Refusal::AlreadyHas,
        Skill::Bomber if lemming.fuse > 0 => Refusal::AlreadyHas,
        Skill::Blocker if is_in_a_field() => Refusal::NearBlocker,
        Skill::Builder if lemming.is_too_high() => Refusal::TooHigh,
        Skill::Basher | Skill::Miner if lemming.ahead == Cell::STEEL => Refusal::Steel,
        Skill::Basher | Skill::Miner if lemming.ahead.opposes(lemming.direction) => Refusal::OneWayWall,
        Skill::Miner | Skill::Digger if lemming.under == Cell::STEEL => Refusal::Steel,
        _ => return Ok(()),
    })
}

pub fn carry_out(turn: &mut Turn<impl Observer>, skill: Skill) {
    match skill {
        Skill::Climber => {
            turn.lemming.climbs = true;
            if turn.lemming.action == Action::Shrugger && turn.world.quirks.has(Quirk::ShrugFault) {
                turn.change_to(Action::Walker);
                turn.lemming.looks_like_shrugger = true;
            }
        }
        Skill::Floater => turn.lemming.floats = true,
        Skill::Bomber => turn.lemming.fuse = FUSE_FRAMES,
        _ => {
            if let Some(action) = job(skill) {
                turn.change_to(action);
            }
        }
    }
}
