//! Every move between the cells of a level, listed by where it starts and by where it ends.

use std::sync::Arc;

use lemmus_engine::{Direction, Game, Point, ZoneKind};

use crate::Allowance;
use crate::grid::Grid;
use crate::mover::Mover;

/// How a lemming gets from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Means {
    #[default]
    Walk,
    /// Where there is no wall.
    Turn,
    Build,
    Platform,
    Jump,
    Bash,
    Mine,
    Dig,
    /// Up a tunnel that another has mined from above.
    MineBack,
    /// Down a bridge that another has built from below.
    BuildBack,
    Climb,
}

/// A move between two states, as one of them sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Way {
    pub other_end: u32,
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
    /// The states in which lemmings come out, or now stand.
    pub entrances: Vec<usize>,
    pub arriving: Lists,
    pub leaving: Lists,
    pub stride: i32,
    /// In cells.
    pub body_height: i32,
    /// The frames that a walker takes to cross a cell.
    pub pace: u32,
}

impl Ways {
    pub fn of(game: &Game) -> Self {
        let grid = Arc::new(Grid::of(game));
        let mover = Mover::new(&grid, &game.profile(), &Allowance::of(game));
        let (mut found, mut exits) = (Vec::new(), Vec::new());
        for (cell, at) in grid.points_that_matter().filter(|&(_, at)| !grid.get(at).deadly) {
            for direction in [Direction::Right, Direction::Left] {
                let from = state(cell, direction);
                exits.extend(grid.get(at).exit.then_some(from));
                mover.moves(at, direction, &mut |to, facing, way| {
                    let to = grid.index(to).map(|cell| state(cell, facing) as u32);
                    found.extend(to.map(|other_end| (from as u32, Way { other_end, ..way })));
                });
            }
        }
        let reversed = found.iter().map(|&(from, way)| (way.other_end, Way { other_end: from, ..way }));
        let entrance = |(at, direction)| Some(state(grid.index_of_lemming(at)?, direction));
        Self {
            exits,
            entrances: beginnings(game).filter_map(entrance).collect(),
            arriving: Lists::new(2 * grid.cells().len(), reversed),
            leaving: Lists::new(2 * grid.cells().len(), found.iter().copied()),
            stride: game.profile().stride,
            body_height: mover.height,
            pace: mover.pace as u32,
            grid,
        }
    }
}

/// Where lemmings come out, or now stand.
pub fn beginnings(game: &Game) -> impl Iterator<Item = (Point, Direction)> {
    let hatches = game.zones().into_iter().filter_map(|zone| match zone.kind {
        ZoneKind::Hatch(direction) => Some((zone.area.corner(), direction)),
        _ => None,
    });
    hatches.chain(game.lemmings_in_play().map(|lemming| (lemming.position, lemming.direction)))
}

/// A list of ways for each state, all in one vector.
pub struct Lists {
    ways: Vec<Way>,
    /// Where each state's list starts, and where the last one ends.
    starts: Vec<u32>,
}

impl Lists {
    /// A counting sort: each state's count becomes its end, and falls back to its start as its ways are placed.
    fn new(states: usize, ways: impl Iterator<Item = (u32, Way)> + Clone) -> Self {
        let mut starts = vec![0; states + 1];
        ways.clone().for_each(|(state, _)| starts[state as usize] += 1);
        let total = starts.iter_mut().fold(0, |sum, count| {
            *count += sum;
            *count
        });
        let mut sorted = vec![Way::default(); total as usize];
        for (state, way) in ways {
            starts[state as usize] -= 1;
            sorted[starts[state as usize] as usize] = way;
        }
        Self { ways: sorted, starts }
    }

    pub fn total(&self) -> usize {
        self.ways.len()
    }

    #[inline]
    pub fn of(&self, state: usize) -> &[Way] {
        &self.ways[self.starts[state] as usize..self.starts[state + 1] as usize]
    }
}
