//! How far each place is from an exit, for a lemming that obeys gravity and pays for the skills that it needs.
//!
//! This is only a guide, made from the rules' profile. A lemming may stand in any cell, as if on a bridge or in a
//! tunnel, and what the real rules make of a route is found by playing it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use lemmus_engine::{Direction, Point, Profile, Skill};

use crate::Allowance;
use crate::grid::Grid;

/// Measured in a walker's frames.
pub type Distance = u32;

pub const UNREACHABLE: Distance = 30_000;

/// What a lemming pays, beside 1 for a frame's walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prices {
    /// For each stride of bridge.
    pub build: i32,
    /// For each stride of tunnel.
    pub tunnel: i32,
    /// For turning where there is no wall.
    pub turn: i32,
}

pub struct Distances {
    grid: Arc<Grid>,
    /// By [`state`].
    to_exit: Vec<u16>,
}

fn state(cell: usize, direction: Direction) -> usize {
    cell * 2 + usize::from(direction == Direction::Left)
}

impl Distances {
    pub fn measure(grid: Arc<Grid>, profile: &Profile, allowance: &Allowance, prices: Prices) -> Self {
        let mover = Mover::new(&grid, profile, allowance, prices);
        let mut ways_in = WaysIn::new(grid.cell_count() * 2);
        let mut to_exit = vec![UNREACHABLE as u16; grid.cell_count() * 2];
        let mut queue = BinaryHeap::new();
        for (index, at) in grid.points().enumerate().filter(|&(_, at)| !grid.get(at).deadly) {
            for direction in [Direction::Right, Direction::Left] {
                let from = state(index, direction);
                if grid.get(at).exit {
                    to_exit[from] = 0;
                    queue.push(Reverse((0, from as u32)));
                }
                mover.moves(at, direction, &mut |to, facing, cost| {
                    if let Some(cell) = grid.index(to) {
                        ways_in.add(from, state(cell, facing), cost + if grid.get(to).trap { TRAP_COST } else { 0 });
                    }
                });
            }
        }

        while let Some(Reverse((distance, to))) = queue.pop() {
            if distance > to_exit[to as usize] {
                continue;
            }
            for (from, cost) in ways_in.of(to as usize) {
                let through = distance.saturating_add(cost);
                if through < to_exit[from] {
                    to_exit[from] = through;
                    queue.push(Reverse((through, from as u32)));
                }
            }
        }
        Self { grid, to_exit }
    }

    #[inline]
    pub fn from(&self, position: Point, direction: Direction) -> Distance {
        self.grid.index_of_lemming(position).map_or(UNREACHABLE, |cell| self.to_exit[state(cell, direction)].into())
    }
}

/// The moves into each state, as linked lists in one vector.
struct WaysIn {
    first: Vec<u32>,
    links: Vec<(u32, u16, u32)>,
}

impl WaysIn {
    fn new(states: usize) -> Self {
        Self { first: vec![u32::MAX; states], links: Vec::with_capacity(states * 4) }
    }

    fn add(&mut self, from: usize, to: usize, cost: i32) {
        let next = std::mem::replace(&mut self.first[to], self.links.len() as u32);
        self.links.push((from as u32, cost.clamp(1, u16::MAX.into()) as u16, next));
    }

    fn of(&self, to: usize) -> impl Iterator<Item = (usize, u16)> {
        let link = |index: u32| self.links.get(index as usize);
        std::iter::successors(link(self.first[to]), move |&&(_, _, next)| link(next))
            .map(|&(from, cost, _)| (from as usize, cost))
    }
}

const TRAP_COST: i32 = 80;

/// A model of how lemmings get about. Lengths are in cells, and the costs of work are for each cell.
struct Mover<'a> {
    grid: &'a Grid,
    walk: i32,
    height: i32,
    step_up: i32,
    safe_fall: i32,
    build: i32,
    platform: Option<i32>,
    jump: Option<i32>,
    bash: i32,
    mine: i32,
    dig: i32,
    climb: Option<i32>,
    long_fall: i32,
    turn: i32,
}

impl<'a> Mover<'a> {
    fn new(grid: &'a Grid, profile: &Profile, allowance: &Allowance, prices: Prices) -> Self {
        let walk = grid.pixels_in(1) / profile.stride;
        let has = |skill| allowance.stock(skill) > 0;
        // A skill that is missing is dear rather than forbidden, since tricks often stand in for it.
        let price = |skill, base: i32| match allowance.stock(skill) as i32 {
            0 => 8 * base,
            stock => base + 2 * base / stock,
        };
        let bomb = [Skill::Bomber, Skill::Imploder, Skill::Exploder].map(|bomb| price(bomb, 10)).into_iter().min();
        let tunnel = |skill| walk * price(skill, prices.tunnel).min(bomb.unwrap_or(i32::MAX));
        Self {
            grid,
            walk,
            height: grid.cells_in(profile.body_height).max(1),
            step_up: grid.cells_in(profile.step_up).max(1),
            safe_fall: grid.cells_in(profile.safe_fall),
            build: walk * price(Skill::Builder, prices.build).min(price(Skill::Cuber, 10)),
            platform: has(Skill::Platformer).then(|| walk * price(Skill::Platformer, prices.build)),
            jump: has(Skill::Jumper).then(|| price(Skill::Jumper, 50)),
            bash: tunnel(Skill::Basher),
            mine: walk * price(Skill::Miner, prices.tunnel),
            dig: tunnel(Skill::Digger),
            climb: has(Skill::Climber).then_some(2 * walk),
            long_fall: if has(Skill::Floater) { 40 } else { 1200 },
            turn: if has(Skill::Walker) {
                30
            } else if has(Skill::Blocker) {
                prices.turn
            } else {
                prices.turn * 3 / 2
            },
        }
    }

    fn moves(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, i32)) {
        self.walk(at, direction, go);
        go(at, direction.opposite(), self.turn);

        let ahead = |across: i32, down: i32| at.offset(across * direction.sign(), down);
        let is_open = |cell| !self.grid.get(cell).solid;
        let yields = |cell| {
            let cell = self.grid.get(cell);
            !cell.steel && cell.one_way != Some(direction.opposite())
        };
        if is_open(ahead(1, -1)) && is_open(ahead(2, -2)) && is_open(ahead(2, -self.height)) {
            go(ahead(2, -1), direction, 2 * self.build);
        }
        if let Some(platform) = self.platform.filter(|_| is_open(ahead(1, -1))) {
            go(ahead(1, 0), direction, platform);
        }
        if is_open(at) {
            return;
        }
        if let Some(jump) = self.jump.filter(|_| is_open(ahead(0, -1))) {
            let landings = [ahead(2 * self.height, 0), ahead(self.height, -self.height)];
            for landing in landings.into_iter().filter(|landing| is_open(landing.offset(0, -1))) {
                go(landing, direction, jump);
            }
        }
        if yields(ahead(1, -self.height / 2)) && yields(ahead(1, 1 - self.height)) {
            go(ahead(1, 0), direction, self.bash);
        }
        if yields(ahead(2, 1)) && yields(ahead(1, 0)) {
            go(ahead(2, 1), direction, 2 * self.mine);
        }
        if !self.grid.get(at).steel {
            match is_open(ahead(0, 1)) {
                true => self.fall(ahead(0, 1), direction, self.dig, go),
                false => go(ahead(0, 1), direction, self.dig),
            }
        }
    }

    fn walk(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, i32)) {
        let next = at.offset(direction.sign(), 0);
        if !self.grid.get(next).solid {
            return self.fall(next, direction, self.walk, go);
        }
        let is_solid_above = |cell: Point, up: i32| self.grid.get(cell.offset(0, -up)).solid;
        // Inside the ground there is no wall to climb, and no need to measure one.
        let can_climb = self.climb.filter(|_| !is_solid_above(at, 1));
        let highest = if can_climb.is_some() { self.grid.shape.height } else { self.step_up + 1 };
        let rise = (1..=highest).take_while(|&up| is_solid_above(next, up)).count() as i32;
        if rise <= self.step_up {
            return go(next.offset(0, -rise), direction, self.walk);
        }
        go(at, direction.opposite(), self.walk);
        if let Some(climb) = can_climb.filter(|_| !(1..=rise).any(|up| is_solid_above(at, up))) {
            go(next.offset(0, -rise), direction, 30 + rise * climb);
        }
    }

    fn fall(&self, from: Point, direction: Direction, cost: i32, go: &mut impl FnMut(Point, Direction, i32)) {
        let below = (0..self.grid.shape.height).map(|depth| (depth, self.grid.get(from.offset(0, depth))));
        let mut on_the_map =
            below.take_while(|&(depth, _)| self.grid.shape.wraps_y || from.y + depth < self.grid.shape.height);
        if let Some((depth, _)) = on_the_map.find(|(_, cell)| cell.solid || cell.deadly) {
            let danger = if depth > self.safe_fall { self.long_fall } else { 0 };
            go(from.offset(0, depth), direction, cost + depth * self.walk / 3 + danger);
        }
    }
}
