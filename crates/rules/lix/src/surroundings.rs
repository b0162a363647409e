//! What edges and gadgets do to a lix once she has acted.

use lemmus_engine::{Fate, Observer, Point};

use crate::actions::{leaver, tumbler};
use crate::activity::Activity;
use crate::effort::Operation;
use crate::gadgets::Mark;
use crate::seats::TeamSet;
use crate::turn::Turn;
use crate::{Effect, commands};

#[inline]
pub fn check(turn: &mut Turn<impl Observer>) {
    let (Point { x, y }, map) = (turn.lix.position, turn.map());
    if !turn.lix.touched.is_empty() || x as u32 >= map.width as u32 || y as u32 >= map.height as u32 {
        check_closely(turn);
    }
}

#[cold]
fn check_closely(turn: &mut Turn<impl Observer>) {
    /// Traps, flingers, goals, and the marks of where she ends up.
    const SEARCHES: usize = 4;
    turn.world.effort.spend(Operation::Test, SEARCHES * turn.world.gadgets.all().len());
    if turn.lix.is_alive() {
        meet_surroundings(turn);
    }
    turn.lix.touched = turn.world.gadgets.marks_at(turn.lix.position);
}

/// Fire and water catch her anywhere on her path. The others act only where she has ended up.
fn meet_surroundings(turn: &mut Turn<impl Observer>) {
    if has_left_the_map(turn) {
        turn.explain(format_args!("left the map"));
        turn.leave_at_once(Fate::LeftTheMap);
    } else if turn.lix.touched.contains(Mark::Fire) {
        leaver::burn(turn);
    } else if turn.lix.touched.contains(Mark::Water) {
        leaver::drown(turn);
    } else if turn.lix.touched.contains(Mark::Trap) && springs_a_trap(turn) {
        turn.explain(format_args!("set off a trap"));
        turn.leave_at_once(Fate::Trapped);
    } else {
        if turn.lix.touched.contains(Mark::Flinger) {
            meet_flingers(turn);
        }
        if turn.lix.touched.contains(Mark::Goal) {
            meet_goals(turn);
        }
    }
}

fn has_left_the_map(turn: &Turn<impl Observer>) -> bool {
    let (Point { x, y }, map) = (turn.lix.position, turn.map());
    // A floater stays until her parachute is out of sight too.
    let height = if matches!(turn.lix.activity, Activity::Floater(_)) { 23 } else { 15 };
    x <= -4 || x >= map.width + 4 || y <= -2 || y >= map.height + height
}

/// What a gadget does, if she is inside it.
fn effect_on_her(turn: &Turn<impl Observer>, gadget: usize) -> Option<Effect> {
    let gadgets = &turn.world.gadgets;
    gadgets.covers(gadget, turn.lix.position).then(|| gadgets.all()[gadget].effect)
}

fn springs_a_trap(turn: &mut Turn<impl Observer>) -> bool {
    (0..turn.world.gadgets.all().len()).any(|gadget| {
        matches!(effect_on_her(turn, gadget), Some(Effect::Trap { .. }))
            && turn.world.try_to_fire(gadget, turn.lix.team)
    })
}

fn meet_flingers(turn: &mut Turn<impl Observer>) {
    let mut sum = turn.lix.pending_fling.take().map(|pending| pending.speed);
    for gadget in 0..turn.world.gadgets.all().len() {
        let fling = match effect_on_her(turn, gadget) {
            Some(Effect::Steam(fling)) => fling,
            Some(Effect::Catapult { fling, .. }) if turn.world.try_to_fire(gadget, turn.lix.team) => fling,
            _ => continue,
        };
        let sign = if fling.fixed_direction { 1 } else { turn.lix.facing.sign() };
        sum = Some(sum.unwrap_or_default().plus(fling.x.wrapping_mul(sign), fling.y));
    }
    if let Some(speed) = sum {
        tumbler::launch(turn, speed);
    }
}

fn meet_goals(turn: &mut Turn<impl Observer>) {
    let mut scorers = None::<TeamSet>;
    for goal in (0..turn.world.gadgets.all().len()).filter(|&it| effect_on_her(turn, it) == Some(Effect::Goal)) {
        // A goal that her team shares with others counts for hers alone.
        let (owners, team) = (turn.world.gadgets.owners(goal), turn.lix.team);
        scorers.get_or_insert_default().add(if owners.contains(team) { TeamSet::only(team) } else { owners });
    }
    let Some(scorers) = scorers else { return };
    if !commands::can_take_up_work(turn.lix) {
        turn.explain(format_args!("is at a goal, but cannot enter as a {}", turn.lix.activity.action().name));
    } else if !turn.world.teams.are_goals_open(turn.world.frame) {
        turn.explain(format_args!("is at a goal, but the nuke has shut it"));
    } else {
        leaver::exit(turn, scorers);
    }
}
