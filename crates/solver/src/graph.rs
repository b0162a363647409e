//! Every move between the cells of a level, listed by where it starts and by where it ends.

use std::sync::Arc;

use lemmus_engine::{Direction, Game, Point, ZoneKind};
use rustc_hash::FxHashMap;

use crate::allowance::Allowance;
use crate::grid::Grid;
use crate::halt::Halt;
use crate::model::MoveModel;
use crate::moves::Move;
use crate::skills::SkillTable;

/// A node of the graph: a cell and a facing, as one number.
pub fn node(cell: usize, direction: Direction) -> usize {
    cell * 2 + usize::from(direction == Direction::Left)
}

pub fn facing(node: usize) -> Direction {
    if node % 2 == 1 { Direction::Left } else { Direction::Right }
}

pub struct MoveGraph {
    pub grid: Arc<Grid>,
    /// The nodes that are in an exit.
    pub exits: Vec<usize>,
    pub arriving: MoveLists,
    pub leaving: MoveLists,
    pub stride: i32,
    pub safe_fall: i32,
    /// In cells.
    pub body_height: i32,
    /// The frames that a walker takes to cross a cell.
    pub pace: u32,
}

impl MoveGraph {
    /// Its cells are coarse enough for it to fit in about `memory` bytes.
    pub fn of(game: &Game, memory: usize, halt: &Halt) -> Self {
        const BYTES_A_CELL: usize = 240;
        let grid = Arc::new(Grid::of(game, memory / BYTES_A_CELL));
        let model = MoveModel::new(&grid, &game.profile(), &Allowance::of(game), &SkillTable::of(game));
        let (mut leaving, mut exits, links) = (MoveLists::default(), Vec::new(), links(game, &grid));
        for (cell, at) in grid.points_that_matter().take_while(|_| !halt.is_set()) {
            for direction in [Direction::Right, Direction::Left].into_iter().filter(|_| !grid.get(at).deadly) {
                leaving.begin(node(cell, direction));
                if grid.get(at).exit {
                    exits.push(node(cell, direction));
                }
                let mut go = |to, facing, edge| {
                    leaving
                        .moves
                        .extend(grid.index(to).map(|cell| Move { other_end: node(cell, facing) as u32, ..edge }));
                };
                if let Some(&to) = links.get(&cell) {
                    go(to, direction, Move { frames: 16, ..Move::default() });
                }
                model.moves(at, direction, &mut go);
            }
        }
        leaving.begin(2 * grid.cells().len());
        leaving.moves.shrink_to_fit();
        Self {
            exits,
            arriving: leaving.reversed(),
            leaving,
            stride: game.profile().stride,
            safe_fall: game.profile().safe_fall,
            body_height: model.height,
            pace: model.pace as u32,
            grid,
        }
    }
}

/// For each cell of a teleporter or a portal, the cell that it leads to.
fn links(game: &Game, grid: &Grid) -> FxHashMap<usize, Point> {
    let mut links = FxHashMap::default();
    for (from, to) in game.links() {
        let end = grid.cell_of_lemming(Point::new(to.centre().x, to.rows().end - 1));
        let rows = from.intersection(game.terrain().topology().bounds()).rows();
        let starts = rows.filter_map(|y| grid.index_of_lemming(Point::new(from.centre().x, y)));
        links.extend(starts.map(|start| (start, end)));
    }
    links
}

/// Where lemmings come out, or now stand.
pub fn beginnings(game: &Game) -> impl Iterator<Item = (Point, Direction)> {
    let hatches = game.zones().into_iter().filter_map(|zone| match zone.kind {
        ZoneKind::Hatch(direction) => Some((zone.area.corner(), direction)),
        _ => None,
    });
    hatches.chain(game.lemmings_in_play().map(|lemming| (lemming.position, lemming.direction)))
}

/// A list of moves for each node, all in one vector.
#[derive(Default)]
pub struct MoveLists {
    moves: Vec<Move>,
    /// Where each node's list starts, and where the last one ends.
    starts: Vec<u32>,
}

impl MoveLists {
    /// The moves that are added next belong to this node, and those passed over have none.
    fn begin(&mut self, node: usize) {
        self.starts.resize(node + 1, self.moves.len() as u32);
    }

    /// A counting sort: each node's count becomes its end, and falls back to its start as its moves are placed.
    fn reversed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        for edge in &self.moves {
            starts[edge.other_end as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut moves = vec![Move::default(); self.moves.len()];
        for node in 0..self.starts.len() - 1 {
            for edge in self.of(node) {
                starts[edge.other_end as usize] -= 1;
                moves[starts[edge.other_end as usize] as usize] = Move { other_end: node as u32, ..*edge };
            }
        }
        Self { moves, starts }
    }

    pub fn total(&self) -> usize {
        self.moves.len()
    }

    #[inline]
    pub fn of(&self, node: usize) -> &[Move] {
        &self.moves[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
