//! What the gadgets along a lemming's path do to it. It stays at its position while the points are visited.

use enumset::EnumSet;
use lemmus_engine::{Event, Fate, Nature, Observer, Point, Stock};

use crate::action::Action::*;
use crate::lemming::{GadgetJourney, GadgetNumber, SAFE_FALL};
use crate::path::ActTrail;
use crate::setup::{Ability, GadgetKind};
use crate::shove;
use crate::trigger_map::Trigger;
use crate::turn::{Turn, because};
use crate::world::Announcement;

const MOST_STOCK: u32 = 99;

/// The rest of the path is skipped, and the lemming is put at the point where this happened.
#[derive(Clone, Copy)]
enum PathEnd {
    AtPoint,
    /// As a disarmer does.
    InOwnColumn,
    /// It then moves so far to the right.
    Shifted(i32),
}

/// Triggers in `ignored` do not act.
#[inline]
pub fn check(turn: &mut Turn<impl Observer>, trail: ActTrail, ignored: EnumSet<Trigger>) {
    for at in trail.path_to(&turn.lemming) {
        take_up_announcement(turn, at);
        let triggers = turn.triggers(at);
        if !triggers.is_empty()
            && let Err(halt) = visit(turn, at, triggers - ignored, trail.start)
        {
            stop_at(turn, at, halt);
            break;
        }
        forget_gadgets(turn, triggers);
    }

    let action = turn.lemming.action;
    if turn.lemming.can(Ability::Swim)
        && !matches!(action, Swimmer | Climber | Hoister | Splatter | Burner | Exiter)
        && turn.is_in(Trigger::Water)
    {
        because!(turn, "is in water and can swim, so began to");
        turn.change_to(Swimmer);
    }
    if !matches!((turn.lemming.action, turn.lemming.pose), (Jumper, _) | (Miner, 1 | 2)) {
        shove::obey_push(turn);
    }
}

#[inline]
fn take_up_announcement(turn: &mut Turn<impl Observer>, at: Point) {
    let Some(Announcement { action, pose }) = turn.world.announced else { return };
    // NeoLemmix compares the two points as sets of bytes, so one with its coordinates swapped passes too.
    let end = turn.lemming.position();
    let passes_for_end = at == end || (at.x as u8, at.y as u8) == (end.y as u8, end.x as u8);
    if passes_for_end && !(action == Splatter && turn.is_in(Trigger::Water)) {
        turn.world.announced = None;
        turn.change_to(action);
        if pose > 0 {
            turn.lemming.set_pose(pose);
        }
    }
}

fn stop_at(turn: &mut Turn<impl Observer>, at: Point, halt: PathEnd) {
    let (at, shift) = match halt {
        PathEnd::AtPoint => (at, 0),
        PathEnd::InOwnColumn => (Point::new(turn.lemming.x, at.y), 0),
        PathEnd::Shifted(shift) => (at, shift),
    };
    turn.lemming.move_to(at.offset(shift, 0));
    let triggers = turn.world.triggers_at(at);
    forget_gadgets(turn, triggers);
}

#[inline]
fn forget_gadgets(turn: &mut Turn<impl Observer>, here: EnumSet<Trigger>) {
    if !here.contains(Trigger::Portal) {
        turn.lemming.last_portal = None;
    }
    if !here.contains(Trigger::Splitter) && !is_jumping(turn) {
        turn.lemming.last_splitter = None;
    }
}

/// A jumper meets splitters in its act instead.
fn is_jumping(turn: &Turn<impl Observer>) -> bool {
    turn.lemming.action == Jumper || turn.lemming.began_as == Jumper
}

/// Triggers act in the order in which they are declared.
fn visit(turn: &mut Turn<impl Observer>, at: Point, triggers: EnumSet<Trigger>, start: Point) -> Result<(), PathEnd> {
    for trigger in triggers {
        let is_zombie = turn.lemming.is_zombie;
        match trigger {
            Trigger::Pickup if !is_zombie => pick_up(turn, at),
            Trigger::Button if !is_zombie => press_button(turn, at),
            Trigger::Fire => {
                because!(turn, "touched fire");
                turn.change_to(Burner);
                return Err(PathEnd::AtPoint);
            }
            Trigger::Water if !turn.lemming.can(Ability::Swim) => {
                if turn.lemming.action != Splatter {
                    because!(turn, "is in water and cannot swim");
                    turn.change_to(Drowner);
                }
                return Err(PathEnd::AtPoint);
            }
            Trigger::Trap => spring_trap(turn, at, start)?,
            Trigger::Portal => enter_portal(turn, at)?,
            Trigger::Teleporter => enter_teleporter(turn, at)?,
            Trigger::Neutralizer if !is_zombie => set_neutral(turn, true),
            Trigger::Deneutralizer if !is_zombie => set_neutral(turn, false),
            Trigger::SkillAdder if !turn.lemming.has_said_oh_no => add_ability(turn, at),
            Trigger::SkillRemover if !turn.lemming.abilities.is_empty() => return Err(remove_abilities(turn)),
            Trigger::Exit if !is_zombie => enter_exit(turn, at)?,
            Trigger::Splitter if turn.lemming.action != Blocker && !is_jumping(turn) => {
                // One that is shoved off a wall ends a pixel to the right, whichever way it faces.
                let is_on_wall = matches!(turn.lemming.action, Climber | Slider);
                if shove::obey_splitter(turn, at) {
                    return Err(PathEnd::Shifted(is_on_wall.into()));
                }
            }
            Trigger::Decoration => {
                if let Some(decoration) = ready(turn, Trigger::Decoration, at) {
                    fire(turn, decoration);
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn ready(turn: &mut Turn<impl Observer>, trigger: Trigger, at: Point) -> Option<GadgetNumber> {
    turn.world.gadgets.ready_at(trigger, at, &mut turn.world.work)
}

fn fire(turn: &mut Turn<impl Observer>, number: GadgetNumber) {
    let gadgets = &mut turn.world.gadgets;
    let kind = gadgets.gadget(number).kind;
    let is_one_shot =
        matches!(kind, GadgetKind::Trap { is_one_shot: true } | GadgetKind::Decoration { is_one_shot: true });
    let holds_lemming = matches!(kind, GadgetKind::Trap { .. } | GadgetKind::Teleporter { .. });
    let holds = if holds_lemming { turn.lemming.nature() } else { Nature::Normal };
    gadgets.set_running(number, turn.world.frame, holds).is_off = is_one_shot;
    turn.events.push(Event::GadgetFired(gadgets.original(number)));
}

fn pick_up(turn: &mut Turn<impl Observer>, at: Point) {
    let Some(pickup) = ready(turn, Trigger::Pickup, at) else { return };
    let GadgetKind::Pickup { skill, count } = turn.world.gadgets.gadget(pickup).kind else { return };
    because!(turn, "picked up {count} of the skill {skill}");
    let state = turn.world.gadgets.state_mut(pickup);
    (state.counter, state.fired_at) = (state.counter - 1, Some(turn.world.frame));
    let panel = &mut turn.world.panel;
    if let (Stock::Limited(stock), Some(_)) = (panel.stock(skill), panel.slot_of(skill)) {
        panel.set_stock(skill, Stock::Limited(stock.saturating_add(count).min(MOST_STOCK)));
    }
    turn.events.push(Event::PickedUp(turn.lemming.id, skill));
}

fn press_button(turn: &mut Turn<impl Observer>, at: Point) {
    let Some(button) = ready(turn, Trigger::Button, at) else { return };
    because!(turn, "pressed a button");
    fire(turn, button);
    for exit in turn.world.gadgets.count_button() {
        fire(turn, exit);
    }
}

fn spring_trap(turn: &mut Turn<impl Observer>, at: Point, start: Point) -> Result<(), PathEnd> {
    let Some(trap) = ready(turn, Trigger::Trap, at) else {
        because!(turn, "passed a trap that is not ready");
        return Ok(());
    };
    let solid = turn.world.terrain.solid();
    let has_hands_free = !matches!(turn.lemming.action, Climber | Hoister | Dehoister | Slider | Swimmer | Jumper);
    if turn.lemming.can(Ability::Disarm) && solid.get(at.x, at.y) && has_hands_free {
        because!(turn, "found a trap, and began to disarm it");
        turn.lemming.resumes_as = if turn.lemming.y < start.y && solid.get(at.x, at.y + 1) { Ascender } else { Walker };
        let state = turn.world.gadgets.state_mut(trap);
        (state.is_off, state.fired_at) = (true, Some(turn.world.frame));
        turn.change_to(Disarmer);
        return Err(PathEnd::InOwnColumn);
    }
    because!(turn, "was caught by a trap");
    fire(turn, trap);
    // In the first frame, NeoLemmix does not yet know how long the animation is.
    if turn.world.frame > 1 {
        turn.world.linger = turn.world.linger.max(turn.world.gadgets.gadget(trap).pictures.into());
    }
    turn.lose_field();
    turn.die(Fate::Trapped);
    Err(PathEnd::AtPoint)
}

/// One that is about to die of its fall is not rescued at the last pixel.
fn can_travel(turn: &Turn<impl Observer>, at: Point) -> bool {
    match turn.lemming.action {
        Splatter => false,
        Faller => turn.lemming.fallen <= SAFE_FALL || !turn.world.terrain.solid().get(at.x, at.y),
        _ => true,
    }
}

fn set_out(turn: &mut Turn<impl Observer>, journey: GadgetJourney) -> Result<(), PathEnd> {
    (turn.lemming.journey, turn.lemming.grip, turn.lemming.laser) = (Some(journey), None, None);
    turn.lose_field();
    Err(PathEnd::AtPoint)
}

fn enter_portal(turn: &mut Turn<impl Observer>, at: Point) -> Result<(), PathEnd> {
    match ready(turn, Trigger::Portal, at) {
        Some(entered) if turn.lemming.last_portal != Some(entered) && can_travel(turn, at) => {
            because!(turn, "entered a portal");
            turn.events.push(Event::EnteredPortal(turn.lemming.id));
            set_out(turn, GadgetJourney::Portal { entered, stage: 1 })
        }
        _ => Ok(()),
    }
}

fn enter_teleporter(turn: &mut Turn<impl Observer>, at: Point) -> Result<(), PathEnd> {
    match ready(turn, Trigger::Teleporter, at) {
        Some(teleporter) if can_travel(turn, at) => {
            because!(turn, "entered a teleporter");
            fire(turn, teleporter);
            let gadgets = &mut turn.world.gadgets;
            gadgets.state_mut(teleporter).passenger = Some(turn.lemming.id);
            gadgets.state_mut(gadgets.partner(teleporter)).is_reserved = true;
            set_out(turn, GadgetJourney::Teleporter)
        }
        Some(_) => Ok(()),
        None => {
            because!(turn, "passed a teleporter that is busy");
            Ok(())
        }
    }
}

fn set_neutral(turn: &mut Turn<impl Observer>, is_neutral: bool) {
    if std::mem::replace(&mut turn.lemming.is_neutral, is_neutral) != is_neutral {
        because!(turn, "{} a neutral", if is_neutral { "became" } else { "stopped being" });
        turn.events.push(Event::Became(turn.lemming.id, turn.lemming.nature()));
    }
}

fn add_ability(turn: &mut Turn<impl Observer>, at: Point) {
    if let Some(adder) = ready(turn, Trigger::SkillAdder, at)
        && let GadgetKind::SkillAdder(skill) = turn.world.gadgets.gadget(adder).kind
        && let Some(ability) = Ability::of(skill).filter(|&ability| turn.lemming.can_gain(ability))
    {
        because!(turn, "was made a {skill} by a skill adder");
        turn.lemming.abilities |= ability;
        turn.events.push(Event::GainedAbility(turn.lemming.id));
    }
}

fn remove_abilities(turn: &mut Turn<impl Observer>) -> PathEnd {
    because!(turn, "lost its abilities to a skill remover");
    turn.lemming.abilities.clear();
    turn.events.push(Event::LostAbilities(turn.lemming.id));
    let before = turn.lemming.action;
    match before {
        Swimmer => turn.change_to(Drowner),
        Floater | Glider | Climber | Dehoister | Slider => {
            turn.change_to(Faller);
            turn.lemming.set_fallen(-1);
        }
        _ => {}
    }
    if matches!(before, Climber | Dehoister | Slider) {
        PathEnd::Shifted(-turn.lemming.direction.sign())
    } else {
        PathEnd::AtPoint
    }
}

fn enter_exit(turn: &mut Turn<impl Observer>, at: Point) -> Result<(), PathEnd> {
    let is_late = turn.world.is_time_up();
    let can_enter = match turn.lemming.action {
        Faller | Splatter | Jumper | Reacher => false,
        Ohnoer if is_late && turn.world.nuke.is_some() => false,
        Ohnoer | Stoner => turn.is_grounded(),
        _ => true,
    };
    if !can_enter {
        because!(turn, "cannot use the exit as a {}", turn.lemming.action.name());
        return Ok(());
    }
    let Some(exit) = ready(turn, Trigger::Exit, at) else {
        because!(turn, "passed an exit that is locked or full");
        return Ok(());
    };
    if let Some(room) = turn.world.gadgets.state(exit).room {
        let state = turn.world.gadgets.state_mut(exit);
        state.room = Some(room - 1);
        if room == 1 {
            state.fired_at = Some(turn.world.frame);
            turn.events.push(Event::GadgetExhausted(exit as usize));
        }
    }
    let (action, why) = if is_late { (Sleeper, " after time was up") } else { (Exiter, "") };
    because!(turn, "reached the exit{why}");
    turn.change_to(action);
    Err(PathEnd::AtPoint)
}
