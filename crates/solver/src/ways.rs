//! A model of how lemmings get about the level.
//!
//! This is only a guide, made from the rules' profile. A lemming may stand in any cell, as if on a bridge or in a
//! tunnel, and what the real rules make of a route is found by playing it.

use std::sync::Arc;

use lemmus_engine::{Direction, Game, Point, Profile, Skill};

use crate::Allowance;
use crate::grid::Grid;

/// How a lemming gets from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Walk,
    /// Where there is no wall.
    Turn,
    Build,
    Platform,
    Jump,
    Bash,
    Mine,
    Dig,
    Climb,
}

/// A move into some state.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub from: u32,
    /// The time that it takes, beside any work.
    pub frames: u16,
    pub means: Means,
    pub ends_in_fatal_fall: bool,
}

/// A cell and a facing, as one number.
pub fn state(cell: usize, direction: Direction) -> usize {
    cell * 2 + usize::from(direction == Direction::Left)
}

pub struct Ways {
    pub grid: Arc<Grid>,
    /// States.
    pub exits: Vec<usize>,
    /// In cells.
    pub body_height: i32,
    /// The frames that a walker takes to cross a cell.
    pub pace: u32,
    /// By the state that they lead into.
    ways: Vec<Way>,
    /// Where each state's ways start, and where the last ones end.
    starts: Vec<u32>,
}

impl Ways {
    pub fn of(game: &Game) -> Self {
        let grid = Arc::new(Grid::of(game));
        let mover = Mover::new(&grid, &game.profile(), &Allowance::of(game));
        let (mut found, mut exits) = (Vec::new(), Vec::new());
        let mut starts = vec![0; grid.cell_count() * 2 + 1];
        for (cell, at) in grid.points_that_matter().filter(|&(_, at)| !grid.get(at).deadly) {
            for direction in [Direction::Right, Direction::Left] {
                let from = state(cell, direction);
                exits.extend(grid.get(at).exit.then_some(from));
                mover.moves(at, direction, &mut |to, facing, way| {
                    if let Some(to) = grid.index(to).map(|cell| state(cell, facing)) {
                        found.push((to as u32, Way { from: from as u32, ..way }));
                        starts[to] += 1;
                    }
                });
            }
        }

        // A counting sort: each state's count becomes its end, and falls back to its start as its ways are placed.
        starts.iter_mut().fold(0, |sum, count| {
            *count += sum;
            *count
        });
        let mut ways = vec![by(Means::Walk, 0); found.len()];
        for (to, way) in found {
            starts[to as usize] -= 1;
            ways[starts[to as usize] as usize] = way;
        }
        Self { exits, body_height: mover.height, pace: mover.pace as u32, ways, starts, grid }
    }

    pub fn count(&self) -> usize {
        self.ways.len()
    }

    #[inline]
    pub fn leading_to(&self, state: usize) -> &[Way] {
        &self.ways[self.starts[state] as usize..self.starts[state + 1] as usize]
    }
}

fn by(means: Means, frames: i32) -> Way {
    Way { from: 0, frames: frames.min(u16::MAX.into()) as u16, means, ends_in_fatal_fall: false }
}

/// Lengths are in cells.
struct Mover<'a> {
    grid: &'a Grid,
    pace: i32,
    height: i32,
    step_up: i32,
    safe_fall: i32,
    platforms: bool,
    jumps: bool,
    climbs: bool,
}

impl<'a> Mover<'a> {
    fn new(grid: &'a Grid, profile: &Profile, allowance: &Allowance) -> Self {
        let has = |skill| allowance.stock(skill) > 0;
        Self {
            grid,
            pace: grid.pixels_in(1) / profile.stride,
            height: grid.cells_in(profile.body_height).max(1),
            step_up: grid.cells_in(profile.step_up).max(1),
            safe_fall: grid.cells_in(profile.safe_fall),
            platforms: has(Skill::Platformer),
            jumps: has(Skill::Jumper),
            climbs: has(Skill::Climber),
        }
    }

    fn moves(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, Way)) {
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
