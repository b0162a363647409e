//! Who can take which skill, and what it does at once.

use lemmus_engine::{Observer, Refusal, Skill, Unobserved};

use crate::action::Action::{self, *};
use crate::action::{DOOMED, STEADY};
use crate::actions::{self, platformer};
use crate::lemming::Lemming;
use crate::path::ActTrail;
use crate::setup::Ability;
use crate::shove;
use crate::tool::{Obstacle, Tool};
use crate::turn::Turn;
use crate::world::World;

/// Whether a lemming is open to any skill at all.
pub fn check_lemming(lemming: &Lemming) -> Result<(), Refusal> {
    if !lemming.is_in_play() || lemming.has_said_oh_no {
        Err(Refusal::Busy)
    } else if lemming.journey.is_some() {
        Err(Refusal::InTransit)
    } else if !lemming.takes_orders() {
        Err(Refusal::TakesNoOrders)
    } else {
        Ok(())
    }
}

/// As [`check_skill`], on a copy of the world.
pub fn would_take(world: &World, lemming: &Lemming, skill: Skill) -> Result<(), Refusal> {
    check_action(lemming, skill)?;
    let looks_round =
        matches!(skill, Skill::Shimmier | Skill::Blocker | Skill::Platformer | Skill::Miner | Skill::Digger);
    if !looks_round {
        return Ok(());
    }
    let world = &mut world.without_lemmings();
    check_skill(&mut Turn { lemming: *lemming, world, events: &mut Vec::new(), observer: &mut Unobserved }, skill)
}

/// Whether what the lemming is doing, and where, allows the skill. A rehearsal empties the slot of announcements.
pub fn check_skill(turn: &mut Turn<impl Observer>, skill: Skill) -> Result<(), Refusal> {
    check_action(&turn.lemming, skill)?;
    let tool = match skill {
        Skill::Shimmier if !can_shimmy(turn) => return Err(Refusal::NoCeiling),
        Skill::Blocker if !turn.has_room_for_field() => return Err(Refusal::NearBlocker),
        Skill::Platformer if !platformer::can_lay(turn) => return Err(Refusal::NoRoomToBuild),
        Skill::Miner => Tool::Miner,
        Skill::Digger => Tool::Digger,
        _ => return Ok(()),
    };
    match turn.obstacle(tool, 0, 0) {
        Some(Obstacle::Steel) => Err(Refusal::Steel),
        Some(Obstacle::Arrows) => Err(Refusal::OneWayWall),
        None => Ok(()),
    }
}

fn check_action(lemming: &Lemming, skill: Skill) -> Result<(), Refusal> {
    let takers = match (skill, Ability::of(skill), job(skill)) {
        (_, Some(ability), _) if !lemming.can_gain(ability) => return Err(Refusal::AlreadyHas),
        (Skill::Swimmer, ..) => !DOOMED | Drowner,
        (Skill::Bomber | Skill::Stoner, ..) | (_, Some(_), _) => !DOOMED,
        (Skill::Walker, ..) => STEADY | Blocker | Reacher | Shimmier,
        (Skill::Jumper, ..) => STEADY | Climber | Slider,
        (Skill::Shimmier, ..) => STEADY | Climber | Slider | Dehoister | Jumper,
        (Skill::Cloner, ..) => {
            STEADY | Ascender | Faller | Floater | Glider | Swimmer | Disarmer | Reacher | Shimmier | Jumper
        }
        (.., Some(job)) => STEADY - job,
        _ => return Err(Refusal::Unsupported),
    };
    if takers.contains(lemming.action) { Ok(()) } else { Err(Refusal::Busy) }
}

fn job(skill: Skill) -> Option<Action> {
    Some(match skill {
        Skill::Blocker => Blocker,
        Skill::Platformer => Platformer,
        Skill::Builder => Builder,
        Skill::Stacker => Stacker,
        Skill::Laserer => Laserer,
        Skill::Basher => Basher,
        Skill::Fencer => Fencer,
        Skill::Miner => Miner,
        Skill::Digger => Digger,
        _ => return None,
    })
}

/// One that is on a wall can take it only in the frame before it would let go.
fn can_shimmy(turn: &mut Turn<impl Observer>) -> bool {
    let lemming = turn.lemming;
    match lemming.action {
        Climber => {
            rehearse(turn, |copy| matches!(copy.lemming.action, Faller | Slider) && copy.is_any_solid(0, -9..=-8))
        }
        Slider | Dehoister => {
            let lets_go = rehearse(turn, |copy| {
                !matches!(copy.lemming.action, Slider | Dehoister) && copy.lemming.direction == lemming.direction
            });
            let height = turn.world.map().height;
            lets_go && !(lemming.y > height + 4 && turn.world.terrain.solid().get(lemming.x, height - 1))
        }
        Jumper => gap_to_ceiling(turn).is_some(),
        _ => true,
    }
}

/// Lets a copy act in a copy of the world, and judges what became of it.
fn rehearse(turn: &mut Turn<impl Observer>, judge: impl FnOnce(&mut Turn<Unobserved>) -> bool) -> bool {
    turn.world.announced = None;
    let (lemming, world) = (turn.lemming, &mut turn.world.without_lemmings());
    let copy = &mut Turn { lemming, world, events: &mut Vec::new(), observer: &mut Unobserved };
    actions::act(copy, &mut ActTrail::from(lemming.position()));
    judge(copy)
}

fn gap_to_ceiling(turn: &mut Turn<impl Observer>) -> Option<i32> {
    (-1..=3).find(|gap| turn.is_solid(0, -9 - gap) && !turn.is_solid(0, -8 - gap))
}

/// The lemming must have passed [`check_skill`]. For the cloner, it is the clone.
pub fn apply(turn: &mut Turn<impl Observer>, skill: Skill) {
    if let Some(ability) = Ability::of(skill) {
        turn.lemming.abilities |= ability;
    }
    match skill {
        Skill::Swimmer if turn.lemming.action == Drowner => turn.change_to(Swimmer),
        Skill::Bomber | Skill::Stoner => (turn.lemming.fuse, turn.lemming.turns_to_stone) = (1, skill == Skill::Stoner),
        Skill::Walker => make_walker(turn),
        Skill::Jumper => {
            if matches!(turn.lemming.action, Climber | Slider) {
                push_off_wall(&mut turn.lemming);
            }
            turn.change_to(Jumper);
        }
        Skill::Shimmier => make_shimmier(turn),
        Skill::Stacker => turn.lemming.has_low_stack = !turn.is_solid(1, 0),
        Skill::Cloner => {
            turn.lemming.turn();
            shove::mend_work(turn);
        }
        _ => {}
    }
    if let Some(job) = job(skill) {
        turn.change_to(job);
    }
}

fn push_off_wall(lemming: &mut Lemming) {
    lemming.turn();
    lemming.move_by(1, 0);
}

fn make_walker(turn: &mut Turn<impl Observer>) {
    let action = turn.lemming.action;
    match action {
        // It gets onto the brick that it has just laid.
        Builder if turn.is_solid(0, -1) && !turn.is_solid(1, 0) => turn.lemming.y -= 1,
        Walker => {
            let before = turn.lemming.direction;
            turn.lemming.turn();
            // Otherwise walkers could be used to work a lemming through a blocker.
            if turn.is_grounded() && shove::has_push(turn, turn.lemming.position(), before) {
                turn.lemming.move_by(-1, 0);
                turn.lemming.is_held = true;
            }
        }
        _ => {}
    }
    turn.change_to(Walker);
}

fn make_shimmier(turn: &mut Turn<impl Observer>) {
    match turn.lemming.action {
        Jumper => turn.lemming.y -= gap_to_ceiling(turn).unwrap_or(0),
        Climber => {
            push_off_wall(&mut turn.lemming);
            turn.lemming.y += i32::from(turn.is_solid(0, -8));
        }
        Slider | Dehoister => {
            turn.lemming.y += 2;
            turn.lemming.y += i32::from(turn.is_solid(0, -8));
        }
        _ => return turn.change_to(Reacher),
    }
    turn.change_to(Shimmier);
}
