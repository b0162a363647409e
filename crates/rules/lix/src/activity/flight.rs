//! The ballistic flight of jumpers and tumblers, in hops of a pixel or a step with a test for collisions after each.

use std::mem::discriminant;
use std::ops::ControlFlow::{self, Break, Continue};

use lemmus_engine::{Observer, Point};

use super::{Activity, ascender, climber, faller, floater, jumper, stunner, tumbler};
use crate::effort::Chore;
use crate::gadgets::Marks;
use crate::senses::Column;
use crate::turn::{STEP, Turn};

/// From this downward speed a jumper loses control, and a floater opens her parachute.
const PLUNGE: i16 = 15;

/// In pixels a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Speed {
    pub x: i16,
    pub y: i16,
}

impl Speed {
    pub fn apply_gravity(&mut self) {
        self.y += match self.y {
            ..=12 => 2,
            13..=31 => 1,
            _ => 0,
        };
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Flight {
    /// x is the way that she faces, and never negative.
    pub speed: Speed,
    pub fallen: u16,
}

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

impl Flight {
    pub fn act(mut self, turn: &mut Turn<impl Observer>) {
        let activity = discriminant(&turn.lix.activity);
        self.speed.x += self.speed.x % 2;
        let (across, vertical) = (i32::from(self.speed.x), i32::from(self.speed.y).abs());
        turn.world.effort.spend(Chore::Hop, across.max(vertical) as usize);
        for hop in 0..across.max(vertical) {
            let before = Before { position: turn.lix.position, fallen: self.fallen, touched: turn.lix.touched };
            self.hop(turn, hop, across, vertical);
            if self.collision(turn).is_some_and(|collision| self.collide(turn, collision, before).is_break()) {
                break;
            }
        }
        if discriminant(&turn.lix.activity) == activity {
            self.fly_on(turn);
        }
    }

    /// The longer axis advances evenly, and the other keeps up with it.
    fn hop(&mut self, turn: &mut Turn<impl Observer>, hop: i32, across: i32, vertical: i32) {
        let is_due = |part: i32, whole: i32| (hop + 1) * part / whole > hop * part / whole;
        if vertical >= across {
            if is_due(across, STEP * vertical) {
                turn.step();
            }
            self.move_vertically(turn);
        } else {
            if is_due(vertical, across) {
                self.move_vertically(turn);
            }
            if hop % STEP == 1 {
                turn.step();
            }
        }
    }

    fn move_vertically(&mut self, turn: &mut Turn<impl Observer>) {
        if self.speed.y > 0 {
            turn.move_down(1);
            self.fallen = self.fallen.saturating_add(1);
        } else {
            turn.move_up(1);
            self.fallen = 0;
        }
    }

    fn collision(self, turn: &mut Turn<impl Observer>) -> Option<Collision> {
        let here = turn.column(0);
        if here.is_air_throughout(-14..=2) && !turn.observer.is_listening() {
            None
        } else if self.meets_floor(turn, here) {
            Some(Collision::Floor)
        } else if is_jumper(turn) && catches_ledge(turn, here) {
            Some(Collision::Ledge)
        } else if self.meets_ceiling(turn, here) {
            Some(Collision::Ceiling)
        } else {
            (is_in_wall(turn, here) && (is_jumper(turn) || meets_wall_low(turn, here))).then_some(Collision::Wall)
        }
    }

    fn meets_floor(self, turn: &mut Turn<impl Observer>, here: Column) -> bool {
        !here.all_solid(turn, -1..=1)
            && (1..=2).any(|row| here.is_solid(turn, row) && (self.speed.y > 0 || turn.is_solid(STEP, row - 1)))
    }

    fn meets_ceiling(self, turn: &mut Turn<impl Observer>, here: Column) -> bool {
        self.speed.y < 2 && (-8..=-1).rev().any(|row| here.is_solid(turn, row) && is_thick(turn, row))
            || self.speed.y < 0 && here.is_solid(turn, -12) && !is_in_wall(turn, here)
    }

    /// Says whether the hops go on.
    fn collide(&mut self, turn: &mut Turn<impl Observer>, collision: Collision, before: Before) -> ControlFlow<()> {
        match collision {
            Collision::Floor => {
                self.land(turn);
                forget_path(turn, before);
            }
            Collision::Ledge => {
                turn.explain(format_args!("caught a ledge, so began to pull herself up"));
                ascender::begin(turn);
                forget_path(turn, before);
            }
            Collision::Ceiling => self.bump_head(turn, before),
            Collision::Wall if is_jumper(turn) && turn.lix.abilities.climbs => {
                turn.explain(format_args!("flew into a wall, so began to climb"));
                turn.step_back();
                climber::begin(turn);
            }
            Collision::Wall => {
                turn.explain(format_args!("flew into a wall, so turned"));
                turn.turn_round();
                if !is_jumper(turn) && turn.lix.position.x == before.position.x {
                    return Continue(());
                }
                self.undo_hop(turn, before);
            }
        }
        Break(())
    }

    fn land(self, turn: &mut Turn<impl Observer>) {
        while turn.is_solid(0, 1) {
            turn.move_up(1);
        }
        if faller::splats(turn, self.fallen) {
            return;
        }
        if is_jumper(turn) { turn.switch(Activity::Lander, (self.speed.y < 12).into()) } else { stunner::begin(turn) }
    }

    fn bump_head(&mut self, turn: &mut Turn<impl Observer>, before: Before) {
        turn.explain(format_args!("bumped her head, so dropped"));
        self.speed = Speed { x: self.speed.x / 2, y: 4 };
        if is_jumper(turn) {
            self.lose_control(turn);
        }
        // Lix crashes here with a jumper, who has just been stunned. She is taken back like a tumbler.
        if turn.is_solid(0, 1) {
            self.undo_hop(turn, before);
        }
    }

    fn lose_control(self, turn: &mut Turn<impl Observer>) {
        turn.lix.activity = Activity::Jumper(self);
        tumbler::begin(turn, self.speed);
    }

    fn undo_hop(&mut self, turn: &mut Turn<impl Observer>, before: Before) {
        let passed = Point::new(before.position.x, turn.lix.position.y);
        (turn.lix.position, turn.lix.touched, self.fallen) = (before.position, before.touched, before.fallen);
        turn.touch(passed);
        if turn.is_solid(0, 1) {
            turn.explain(format_args!("is stuck inside the terrain, so was stunned"));
            stunner::begin(turn);
        }
    }

    fn fly_on(mut self, turn: &mut Turn<impl Observer>) {
        self.speed.apply_gravity();
        if is_jumper(turn) {
            turn.lix.activity = Activity::Jumper(self);
            jumper::advance_pose(turn);
        } else {
            turn.lix.activity = Activity::Tumbler(self);
            tumbler::pick_pose(turn.lix, self.speed);
        }
        if self.speed.y >= PLUNGE && turn.lix.abilities.floats {
            turn.explain(format_args!("is falling fast, so opened her parachute"));
            floater::begin(turn, self.speed, true);
        } else if self.speed.y >= PLUNGE && is_jumper(turn) {
            turn.explain(format_args!("is falling fast, so began to tumble"));
            self.lose_control(turn);
        } else {
            turn.explain(format_args!("flies on, {} ahead and {} down a frame", self.speed.x, self.speed.y));
        }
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
