//! A model of how lemmings get about.
//!
//! This is only a guide, made from the rules' profile. A lemming may stand in any cell, as if on a bridge or in a
//! tunnel, and what the real rules make of a route is found by playing it.

use lemmus_engine::{Direction, Point, Profile, Skill};

use crate::Allowance;
use crate::grid::Grid;
use crate::ways::{Means, Way};

/// Lengths are in cells.
pub struct Mover<'a> {
    grid: &'a Grid,
    pub pace: i32,
    pub height: i32,
    step_up: i32,
    safe_fall: i32,
    builds: bool,
    mines: bool,
    platforms: bool,
    jumps: bool,
    climbs: bool,
}

impl<'a> Mover<'a> {
    pub fn new(grid: &'a Grid, profile: &Profile, allowance: &Allowance) -> Self {
        let has = |skill| allowance.stock(skill) > 0;
        Self {
            grid,
            pace: grid.pixels_in(1) / profile.stride,
            height: grid.cells_in(profile.body_height).max(1),
            step_up: grid.cells_in(profile.step_up).max(1),
            safe_fall: grid.cells_in(profile.safe_fall),
            builds: has(Skill::Builder),
            mines: has(Skill::Miner),
            platforms: has(Skill::Platformer),
            jumps: has(Skill::Jumper),
            climbs: has(Skill::Climber),
        }
    }

    pub fn moves(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, Way)) {
        self.walk(at, direction, go);
        go(at, direction.opposite(), by(Means::Turn, 0));

        let ahead = |across: i32, down: i32| at.offset(across * direction.sign(), down);
        let is_open = |cell| !self.grid.get(cell).solid;
        let yields = |cell| {
            let cell = self.grid.get(cell);
            !cell.steel && cell.one_way != Some(direction.opposite())
        };
        if is_open(ahead(1, -1)) && is_open(ahead(2, -2)) && is_open(ahead(2, -self.height)) {
            go(ahead(2, -1), direction, by(Means::Build, 0));
        }
        if self.builds && is_open(ahead(1, 0)) && is_open(ahead(2, 0)) && is_open(ahead(2, 1 - self.height)) {
            go(ahead(2, 1), direction, by(Means::BuildBack, 0));
        }
        if self.platforms && is_open(ahead(1, -1)) {
            go(ahead(1, 0), direction, by(Means::Platform, 0));
        }
        if is_open(at) {
            return;
        }
        if self.jumps && is_open(ahead(0, -1)) {
            let landings = [ahead(2 * self.height, 0), ahead(self.height, -self.height)];
            for landing in landings.into_iter().filter(|landing| is_open(landing.offset(0, -1))) {
                go(landing, direction, by(Means::Jump, 0));
            }
        }
        if yields(ahead(1, -self.height / 2)) && yields(ahead(1, 1 - self.height)) {
            go(ahead(1, 0), direction, by(Means::Bash, 0));
        }
        if yields(ahead(2, 1)) && yields(ahead(1, 0)) {
            go(ahead(2, 1), direction, by(Means::Mine, 0));
        }
        let yields_from_above = |cell| !self.grid.get(cell).steel && self.grid.get(cell).one_way != Some(direction);
        if self.mines && yields_from_above(ahead(2, -1)) && yields_from_above(ahead(2, -self.height)) {
            go(ahead(2, -1), direction, by(Means::MineBack, 0));
        }
        if !self.grid.get(at).steel {
            match is_open(ahead(0, 1)) {
                true => self.fall(ahead(0, 1), direction, by(Means::Dig, 0), go),
                false => go(ahead(0, 1), direction, by(Means::Dig, 0)),
            }
        }
    }

    fn walk(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, Way)) {
        let (next, stride) = (at.offset(direction.sign(), 0), by(Means::Walk, self.pace));
        if !self.grid.get(next).solid {
            return self.fall(next, direction, stride, go);
        }
        let is_solid_above = |cell: Point, up: i32| self.grid.get(cell.offset(0, -up)).solid;
        // Inside the ground there is no wall to climb, and no need to measure one.
        let can_climb = self.climbs && !is_solid_above(at, 1);
        let highest = if can_climb { self.grid.shape.height } else { self.step_up + 1 };
        let rise = (1..=highest).take_while(|&up| is_solid_above(next, up)).count() as i32;
        if rise <= self.step_up {
            return go(next.offset(0, -rise), direction, stride);
        }
        go(at, direction.opposite(), stride);
        if can_climb && !(1..=rise).any(|up| is_solid_above(at, up)) {
            go(next.offset(0, -rise), direction, by(Means::Climb, 2 * rise * self.pace));
        }
    }

    fn fall(&self, from: Point, direction: Direction, start: Way, go: &mut impl FnMut(Point, Direction, Way)) {
        if let Some(depth) = self.grid.drop_from(from) {
            let way = by(start.means, i32::from(start.frames) + depth * self.pace / 3);
            go(from.offset(0, depth), direction, Way { ends_in_fatal_fall: depth > self.safe_fall, ..way });
        }
    }
}

fn by(means: Means, frames: i32) -> Way {
    Way { other_end: 0, frames: frames.min(u16::MAX.into()) as u16, means, ends_in_fatal_fall: false }
}
