//! Tumbling: flight out of control.

use lemmus_engine::{Direction, Event, Observer};

use super::fallback;
use crate::activity::{Activity, Flight, Speed};
use crate::lix::Lix;
use crate::turn::{STEP, Turn};

/// The pose for each least slope of her path, in twelfths, and whether it flutters with the pose after it.
const POSES: [(i32, i8, bool); 10] = [
    (19, 13, true),
    (10, 11, true),
    (4, 9, true),
    (2, 8, false),
    (0, 7, false),
    (-3, 6, false),
    (-9, 5, false),
    (-14, 4, false),
    (-29, 3, false),
    (-41, 2, false),
];

/// A jumper keeps her own speed, and one whose foot is inside the terrain is stunned instead.
pub fn begin(turn: &mut Turn<impl Observer>, speed: Speed) {
    if matches!(turn.lix.activity, Activity::Ascender) && turn.is_solid(0, 1) {
        leave_the_wall(turn);
    }
    if turn.is_solid(0, 1) {
        turn.explain(format_args!("has her foot inside the terrain, so was stunned"));
        return fallback::stun(turn);
    }
    match turn.lix.activity {
        Activity::Jumper(flight) => turn.switch(Activity::Tumbler(flight), 3),
        _ => turn.switch(Activity::Tumbler(Flight { speed, fallen: 0 }), 7),
    }
}

/// An ascender is inside her wall. She takes the nearest way out, up or back.
fn leave_the_wall(turn: &mut Turn<impl Observer>) {
    for distance in 1..=12 {
        if !turn.is_solid(0, 1 - distance) {
            return turn.move_up(distance);
        }
        if !turn.is_solid(-(distance & !1), 1) {
            for _ in 0..distance / STEP {
                turn.step_back();
            }
            return;
        }
    }
}

/// Throws her, at a speed whose x is to the right.
pub fn launch(turn: &mut Turn<impl Observer>, speed: Speed) {
    turn.explain(format_args!("was flung at a speed of {},{}", speed.x, speed.y));
    turn.events.push(Event::Flung(turn.lix.id));
    if speed.x != 0 {
        turn.lix.facing = if speed.x < 0 { Direction::Left } else { Direction::Right };
    }
    let speed = Speed { x: speed.x.abs(), y: speed.y };
    begin(turn, speed);
    if let Activity::Tumbler(flight) = &mut turn.lix.activity {
        *flight = Flight { speed, fallen: fall_to_reach(speed.y) };
        pick_pose(turn.lix, speed);
    }
}

/// Being thrown downwards is as dangerous as the fall that would have given her that speed.
fn fall_to_reach(speed: i16) -> u16 {
    match speed {
        ..=0 => 0,
        1..=14 => ((speed - 1) * (speed - 1) / 4) as u16,
        _ => 42 + (14..speed.min(32)).sum::<i16>() as u16,
    }
}

/// She rolls forwards only gradually. The pose is part of the physics, since a death head first is shorter.
pub fn pick_pose(lix: &mut Lix, speed: Speed) {
    let slope = 12 * i32::from(speed.y) / i32::from(speed.x.max(2));
    let (_, mut pose, flutters) = POSES.into_iter().find(|&(least, ..)| slope >= least).unwrap_or((slope, 0, true));
    if lix.pose > 0 {
        pose = pose.min(lix.pose + 1 + i8::from(flutters));
    }
    lix.pose = pose + i8::from(flutters && pose == lix.pose);
}

pub fn is_head_first(lix: &Lix) -> bool {
    matches!(lix.activity, Activity::Tumbler(_)) && lix.pose >= 9
}
