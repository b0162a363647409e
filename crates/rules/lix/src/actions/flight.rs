//! The ballistic flight of jumpers and tumblers, in hops of a pixel or a step with a test for collisions after each.

use std::mem::discriminant;
use std::ops::ControlFlow::{self, Break, Continue};

use lemmus_engine::{Event, Observer, Point};

use super::{ascender, climber, fallback, faller, floater, jumper, tumbler};
use crate::activity::{Activity, Flight, Speed};
use crate::column::Column;
use crate::effort::Operation;
use crate::gadgets::Marks;
use crate::turn::{STEP, Turn};

/// From this downward speed a jumper loses control, and a floater opens her parachute.
const PLUNGE: i16 = 15;

/// How things stood before a hop.
#[derive(Clone, Copy)]
struct Before {
    position: Point,
    fallen: u16,
    touched: Marks,
}

enum Collision {
    Floor,
    Ledge,
    Ceiling,
    Wall,
}

#[inline(never)]
pub fn act(mut flight: Flight, turn: &mut Turn<impl Observer>) {
    let activity = discriminant(&turn.lix.activity);
    flight.speed.x += flight.speed.x % 2;
    let (across, vertical) = (i32::from(flight.speed.x), i32::from(flight.speed.y).abs());
    turn.world.effort.spend(Operation::Hop, across.max(vertical) as usize);
    for hop in 0..across.max(vertical) {
        let before = Before { position: turn.lix.position, fallen: flight.fallen, touched: turn.lix.touched };
        take_hop(&mut flight, turn, hop, across, vertical);
        if collision(flight.speed, turn)
            .is_some_and(|collision| collide(&mut flight, turn, collision, before).is_break())
        {
            break;
        }
    }
    if discriminant(&turn.lix.activity) == activity {
        fly_on(flight, turn);
    }
}

/// The longer axis advances evenly, and the other keeps up with it.
fn take_hop(flight: &mut Flight, turn: &mut Turn<impl Observer>, hop: i32, across: i32, vertical: i32) {
    let is_due = |part: i32, whole: i32| (hop + 1) * part % whole < part;
    if vertical >= across {
        if is_due(across, STEP * vertical) {
            turn.step();
        }
        move_vertically(flight, turn);
    } else {
        if is_due(vertical, across) {
            move_vertically(flight, turn);
        }
        if hop % STEP == 1 {
            turn.step();
        }
    }
}

#[inline(always)]
fn move_vertically(flight: &mut Flight, turn: &mut Turn<impl Observer>) {
    if flight.speed.y > 0 {
        turn.move_by(0, 1);
        flight.fallen = flight.fallen.saturating_add(1);
    } else {
        turn.move_by(0, -1);
        flight.fallen = 0;
    }
}

fn collision(speed: Speed, turn: &mut Turn<impl Observer>) -> Option<Collision> {
    let here = turn.column(0);
    if here.is_air_throughout(-14..=2) && !turn.observer.is_listening() {
        None
    } else if meets_floor(speed, turn, here) {
        Some(Collision::Floor)
    } else if is_jumper(turn) && catches_ledge(turn, here) {
        Some(Collision::Ledge)
    } else if meets_ceiling(speed, turn, here) {
        Some(Collision::Ceiling)
    } else {
        (is_in_wall(turn, here) && (is_jumper(turn) || meets_wall_low(turn, here))).then_some(Collision::Wall)
    }
}

fn meets_floor(speed: Speed, turn: &mut Turn<impl Observer>, here: Column) -> bool {
    !here.all_solid(turn, -1..=1)
        && (1..=2).any(|row| here.is_solid(turn, row) && (speed.y > 0 || turn.is_solid(STEP, row - 1)))
}

fn meets_ceiling(speed: Speed, turn: &mut Turn<impl Observer>, here: Column) -> bool {
    speed.y < 2 && (-8..=-1).rev().any(|row| here.is_solid(turn, row) && is_thick(turn, row))
        || speed.y < 0 && here.is_solid(turn, -12) && !is_in_wall(turn, here)
}

/// Says whether the hops go on.
fn collide(
    flight: &mut Flight,
    turn: &mut Turn<impl Observer>,
    collision: Collision,
    before: Before,
) -> ControlFlow<()> {
    match collision {
        Collision::Floor => {
            land(*flight, turn);
            forget_path(turn, before);
        }
        Collision::Ledge => {
            turn.explain(format_args!("caught a ledge, so began to pull herself up"));
            ascender::begin(turn);
            forget_path(turn, before);
        }
        Collision::Ceiling => bump_head(flight, turn, before),
        Collision::Wall if is_jumper(turn) && turn.lix.abilities.climbs => {
            turn.explain(format_args!("flew into a wall, so began to climb"));
            turn.step_back();
            climber::begin(turn);
            turn.events.push(Event::CaughtWall(turn.lix.id));
        }
        Collision::Wall => {
            turn.explain(format_args!("flew into a wall, so turned"));
            turn.turn_round();
            if !is_jumper(turn) && turn.lix.position.x == before.position.x {
                return Continue(());
            }
            undo_hop(flight, turn, before);
        }
    }
    Break(())
}

fn land(flight: Flight, turn: &mut Turn<impl Observer>) {
    while turn.is_solid(0, 1) {
        turn.move_up(1);
    }
    if faller::splats(turn, flight.fallen) {
        return;
    }
    if is_jumper(turn) { turn.switch(Activity::Lander, (flight.speed.y < 12).into()) } else { fallback::stun(turn) }
}

fn bump_head(flight: &mut Flight, turn: &mut Turn<impl Observer>, before: Before) {
    turn.explain(format_args!("bumped her head, so dropped"));
    flight.speed = Speed { x: flight.speed.x / 2, y: 4 };
    if is_jumper(turn) {
        lose_control(*flight, turn);
    }
    // Lix crashes here with a jumper, who has just been stunned. She is taken back like a tumbler.
    if turn.is_solid(0, 1) {
        undo_hop(flight, turn, before);
    }
}

fn lose_control(flight: Flight, turn: &mut Turn<impl Observer>) {
    turn.lix.activity = Activity::Jumper(flight);
    tumbler::begin(turn, flight.speed);
}

fn undo_hop(flight: &mut Flight, turn: &mut Turn<impl Observer>, before: Before) {
    let passed = Point::new(before.position.x, turn.lix.position.y);
    (turn.lix.position, turn.lix.touched, flight.fallen) = (before.position, before.touched, before.fallen);
    turn.touch(passed);
    if turn.is_solid(0, 1) {
        turn.explain(format_args!("is stuck inside the terrain, so was stunned"));
        fallback::stun(turn);
    }
}

fn fly_on(mut flight: Flight, turn: &mut Turn<impl Observer>) {
    flight.speed.apply_gravity();
    if is_jumper(turn) {
        turn.lix.activity = Activity::Jumper(flight);
        jumper::advance_pose(turn);
    } else {
        turn.lix.activity = Activity::Tumbler(flight);
        tumbler::pick_pose(turn.lix, flight.speed);
    }
    if flight.speed.y >= PLUNGE && turn.lix.abilities.floats {
        turn.explain(format_args!("is falling fast, so opened her parachute"));
        floater::begin(turn, flight.speed, true);
    } else if flight.speed.y >= PLUNGE && is_jumper(turn) {
        turn.explain(format_args!("is falling fast, so began to tumble"));
        lose_control(flight, turn);
    } else {
        turn.explain(format_args!("flies on, {} ahead and {} down a frame", flight.speed.x, flight.speed.y));
    }
}

fn is_jumper(turn: &Turn<impl Observer>) -> bool {
    matches!(turn.lix.activity, Activity::Jumper(_))
}

fn is_in_wall(turn: &mut Turn<impl Observer>, here: Column) -> bool {
    here.any_solid(turn, -10..=-1)
}

/// Whether a solid pixel of her column goes on behind her, as a ceiling's does and a wall's does not.
fn is_thick(turn: &mut Turn<impl Observer>, row: i32) -> bool {
    turn.is_solid(-STEP, row)
}

/// A tumbler bounces only off what her feet meet.
fn meets_wall_low(turn: &mut Turn<impl Observer>, here: Column) -> bool {
    here.is_solid(turn, 1) || (-2..=0).any(|row| here.is_solid(turn, row) && !is_thick(turn, row))
}

/// A climber reaches higher.
fn catches_ledge(turn: &mut Turn<impl Observer>, here: Column) -> bool {
    let ledge = (-14..=-1).rev().find(|&row| here.is_solid(turn, row) && !here.is_solid(turn, row - 1));
    ledge.is_some_and(|row| row >= -8 || turn.lix.abilities.climbs && !is_thick(turn, row))
}

/// The hop took her into the terrain, where gadgets must not count.
fn forget_path(turn: &mut Turn<impl Observer>, before: Before) {
    turn.lix.touched = before.touched;
    turn.touch(turn.lix.position);
}
