//! A model of how lemmings get about.
//!
//! This is only a guide, made from the rules' profile. A lemming may stand in any cell, as if on a bridge or in a
//! tunnel, and what the real rules make of a route is found by playing it.

use lemmus_engine::{Direction, Point, Profile};

use crate::allowance::Allowance;
use crate::grid::Grid;
use crate::moves::{Move, MoveKind};
use crate::skills::{Role, SkillTable};

/// Lengths are in cells.
pub struct MoveModel<'a> {
    grid: &'a Grid,
    pub pace: i32,
    pub height: i32,
    step_up: i32,
    safe_fall: i32,
    builds: bool,
    mines: bool,
    platforms: bool,
    jumps: bool,
    fences: bool,
    hangs: bool,
}

impl<'a> MoveModel<'a> {
    pub fn new(grid: &'a Grid, profile: &Profile, allowance: &Allowance, skills: &SkillTable) -> Self {
        let has = |role| allowance.stock_for(role, skills) > 0;
        Self {
            grid,
            pace: grid.pixels_in(1) / profile.stride,
            height: grid.cells_in(profile.body_height).max(1),
            step_up: grid.cells_in(profile.step_up).max(1),
            safe_fall: grid.cells_in(profile.safe_fall),
            builds: has(Role::RisingBridge),
            mines: has(Role::SlopingTunnel),
            platforms: has(Role::LevelBridge),
            jumps: has(Role::Leap),
            fences: has(Role::RisingTunnel),
            hangs: has(Role::Hanging),
        }
    }

    pub fn moves(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, Move)) {
        let ahead = |across: i32, down: i32| at.offset(across * direction.sign(), down);
        let here = self.grid.get(at);
        let begins = here.solid && !self.grid.get(ahead(0, -1)).solid;
        let go = &mut |to, facing, edge| go(to, facing, Move { begins, ..edge });
        let turn = if begins { MoveKind::Turn } else { MoveKind::TurnAtWork };
        go(at, direction.opposite(), plain_move(if here.turns { MoveKind::Walk } else { turn }, 0));
        if here.water {
            return self.swim(at, direction, go);
        }
        if here.flings {
            // Nothing says which way it throws, or how far.
            let throws = [ahead(0, -1), ahead(1, 0), ahead(2 * self.height, -self.height)];
            for to in throws.into_iter().filter(|&to| !self.grid.get(to).solid) {
                go(to, direction, plain_move(MoveKind::Walk, self.pace));
            }
        }
        if (here.flings || here.updraft) && !here.solid {
            self.fall(ahead(0, 1), direction, plain_move(MoveKind::Walk, self.pace), go);
        }
        self.walk(at, direction, go);

        let is_open = |cell| !self.grid.get(cell).solid;
        let can_cut = |cell| {
            let cell = self.grid.get(cell);
            !cell.steel && cell.one_way != Some(direction.opposite())
        };
        if is_open(ahead(1, -1)) && is_open(ahead(2, -2)) && is_open(ahead(2, -self.height)) {
            go(ahead(2, -1), direction, plain_move(MoveKind::Build, 0));
        }
        if self.builds && is_open(ahead(1, 0)) && is_open(ahead(2, 0)) && is_open(ahead(2, 1 - self.height)) {
            go(ahead(2, 1), direction, plain_move(MoveKind::BuildBack, 0));
        }
        if self.platforms && is_open(ahead(1, -1)) {
            go(ahead(1, 0), direction, plain_move(MoveKind::Platform, 0));
        }
        let has_ceiling = || (1..=self.height / 2 + 1).any(|up| !is_open(ahead(1, -self.height - up)));
        if self.hangs && is_open(ahead(1, -1)) && is_open(ahead(1, 1 - self.height)) && has_ceiling() {
            for to in [ahead(1, 0), ahead(1, -1)] {
                go(to, direction, plain_move(MoveKind::Hang, self.pace));
            }
        }
        if is_open(at) {
            return;
        }
        if self.jumps && is_open(ahead(0, -1)) {
            let landings = [ahead(2 * self.height, 0), ahead(self.height, -self.height)];
            for landing in landings.into_iter().filter(|landing| is_open(landing.offset(0, -1))) {
                go(landing, direction, plain_move(MoveKind::Jump, 0));
            }
        }
        if can_cut(ahead(1, -self.height / 2)) && can_cut(ahead(1, 1 - self.height)) {
            go(ahead(1, 0), direction, plain_move(MoveKind::Bash, 0));
        }
        if can_cut(ahead(2, 1)) && can_cut(ahead(1, 0)) {
            go(ahead(2, 1), direction, plain_move(MoveKind::Mine, 0));
        }
        if self.fences && !is_open(ahead(2, -1)) && can_cut(ahead(2, -2)) && can_cut(ahead(2, -self.height)) {
            go(ahead(2, -1), direction, plain_move(MoveKind::Fence, 0));
        }
        let can_cut_back = |cell| !self.grid.get(cell).steel && self.grid.get(cell).one_way != Some(direction);
        let is_one_way = self.grid.get(ahead(1, -self.height / 2)).one_way.is_some();
        if is_one_way && can_cut_back(ahead(1, -self.height / 2)) && can_cut_back(ahead(1, 1 - self.height)) {
            go(ahead(1, 0), direction, plain_move(MoveKind::BashBack, 0));
        }
        if self.mines && can_cut_back(ahead(2, -1)) && can_cut_back(ahead(2, -self.height)) {
            go(ahead(2, -1), direction, plain_move(MoveKind::MineBack, 0));
        }
        if !self.grid.get(at).steel {
            match is_open(ahead(0, 1)) {
                true => self.fall(ahead(0, 1), direction, plain_move(MoveKind::Dig, 0), go),
                false => go(ahead(0, 1), direction, plain_move(MoveKind::Dig, 0)),
            }
        }
    }

    fn swim(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, Move)) {
        for to in [at.offset(direction.sign(), 0), at.offset(0, -1)] {
            go(to, direction, plain_move(MoveKind::Swim, self.pace));
        }
    }

    fn walk(&self, at: Point, direction: Direction, go: &mut impl FnMut(Point, Direction, Move)) {
        let (next, stride) = (at.offset(direction.sign(), 0), plain_move(MoveKind::Walk, self.pace));
        if !self.grid.get(next).solid {
            return self.fall(next, direction, stride, go);
        }
        let is_solid_above = |cell: Point, up: i32| self.grid.get(cell.offset(0, -up)).solid;
        // Inside the ground there is no wall to climb, and no need to measure one.
        let can_climb = !is_solid_above(at, 1);
        let highest = if can_climb { self.grid.shape.height } else { self.step_up + 1 };
        let rise = (1..=highest).take_while(|&up| is_solid_above(next, up)).count() as i32;
        if rise <= self.step_up {
            return go(next.offset(0, -rise), direction, stride);
        }
        go(at, direction.opposite(), stride);
        if can_climb && !(1..=rise).any(|up| is_solid_above(at, up)) {
            go(next.offset(0, -rise), direction, plain_move(MoveKind::Climb, 2 * rise * self.pace));
        }
    }

    fn fall(&self, from: Point, direction: Direction, start: Move, go: &mut impl FnMut(Point, Direction, Move)) {
        if let Some(depth) = self.grid.drop_from(from) {
            let edge = plain_move(start.kind, i32::from(start.frames) + depth * self.pace / 3);
            let end = self.grid.get(from.offset(0, depth));
            let is_soft = end.water || end.updraft || end.flings;
            let ends_in_fatal_fall =
                !is_soft && end.kills_fallers.map_or(depth > self.safe_fall, |kills| kills && depth > 1);
            go(from.offset(0, depth), direction, Move { ends_in_fatal_fall, ..edge });
        }
    }
}

fn plain_move(kind: MoveKind, frames: i32) -> Move {
    Move { other_end: 0, frames: frames.min(u8::MAX.into()) as u8, begins: false, kind, ends_in_fatal_fall: false }
}
