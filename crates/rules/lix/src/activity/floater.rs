//! Coming down by parachute.

use lemmus_engine::Observer;

use super::{Activity, Speed};
use crate::turn::{STEP, Turn};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Floater {
    speed: Speed,
    was_flying: bool,
}

pub fn begin(turn: &mut Turn<impl Observer>, speed: Speed, was_flying: bool) {
    turn.switch(Activity::Floater(Floater { speed, was_flying }), 0);
}

impl Floater {
    pub fn act(mut self, turn: &mut Turn<impl Observer>) {
        match turn.advance_in_loop(17, 9) {
            1..=3 if self.was_flying => self.speed.apply_gravity(),
            1 | 2 => self.speed.y = 6,
            3 | 6 => self.speed.y = 2,
            4 => self.speed = Speed::default(),
            7 => self.speed.y = 4,
            _ => {}
        }
        if self.drift(turn) {
            turn.explain(format_args!("touched the floor, so landed"));
            turn.switch(Activity::Lander, 0);
        } else {
            turn.explain(format_args!("floated {} down", self.speed.y));
            turn.lix.activity = Activity::Floater(self);
        }
    }

    /// Moves along a straight line, and says whether she met the floor before its end.
    fn drift(&mut self, turn: &mut Turn<impl Observer>) -> bool {
        let (mut across, mut down) = (0, 0);
        while across < self.speed.x || down < self.speed.y {
            if turn.is_grounded() {
                return true;
            }
            if self.speed.x > 0 && turn.is_solid(STEP, 0) {
                turn.explain(format_args!("met a wall, so stopped drifting"));
                (self.speed.x, across) = (0, 0);
                if down == self.speed.y {
                    break;
                }
            }
            let Speed { x, y } = self.speed;
            let lags_across = if (across, down) == (0, 0) { x >= y } else { x * down >= y * across };
            if across < x && (down >= y || lags_across) {
                turn.step();
                across += STEP as i16;
            } else {
                turn.move_down(1);
                down += 1;
            }
        }
        false
    }
}
