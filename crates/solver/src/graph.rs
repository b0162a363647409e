//! Every move between the cells of a level, listed by where it starts and by where it ends.

use std::sync::Arc;

use lemmus_engine::{Direction, Game, Point, ZoneKind};

use crate::allowance::Allowance;
use crate::grid::Grid;
use crate::model::MoveModel;
use crate::moves::Move;
use crate::skills::SkillTable;

/// A node of the graph: a cell and a facing, as one number.
pub fn node(cell: usize, direction: Direction) -> usize {
    cell * 2 + usize::from(direction == Direction::Left)
}

pub struct MoveGraph {
    pub grid: Arc<Grid>,
    /// The nodes that are in an exit.
    pub exits: Vec<usize>,
    /// The nodes in which lemmings come out, or now stand.
    pub entrances: Vec<usize>,
    pub arriving: MoveLists,
    pub leaving: MoveLists,
    pub stride: i32,
    /// In cells.
    pub body_height: i32,
    /// The frames that a walker takes to cross a cell.
    pub pace: u32,
}

impl MoveGraph {
    pub fn of(game: &Game) -> Self {
        let grid = Arc::new(Grid::of(game));
        let model = MoveModel::new(&grid, &game.profile(), &Allowance::of(game), &SkillTable::of(game));
        let (mut found, mut exits) = (Vec::new(), Vec::new());
        for (cell, at) in grid.points_that_matter().filter(|&(_, at)| !grid.get(at).deadly) {
            for direction in [Direction::Right, Direction::Left] {
                let from = node(cell, direction);
                if grid.get(at).exit {
                    exits.push(from);
                }
                model.moves(at, direction, &mut |to, facing, edge| {
                    if let Some(cell) = grid.index(to) {
                        found.push((from as u32, Move { other_end: node(cell, facing) as u32, ..edge }));
                    }
                });
            }
        }
        found.extend(journeys(game, &grid));
        let reversed = found.iter().map(|&(from, edge)| (edge.other_end, Move { other_end: from, ..edge }));
        let entrance = |(at, direction)| Some(node(grid.index_of_lemming(at)?, direction));
        Self {
            exits,
            entrances: beginnings(game).filter_map(entrance).collect(),
            arriving: MoveLists::new(2 * grid.cells().len(), reversed),
            leaving: MoveLists::new(2 * grid.cells().len(), found.iter().copied()),
            stride: game.profile().stride,
            body_height: model.height,
            pace: model.pace as u32,
            grid,
        }
    }
}

/// The moves through teleporters and portals. Zones do not say where each leads, so it is taken to lead to any.
fn journeys(game: &Game, grid: &Grid) -> Vec<(u32, Move)> {
    const FRAMES: u16 = 16;
    const MOST_OF_A_KIND: usize = 32;
    let zones = game.zones();
    let areas = |kind| zones.iter().filter(move |zone| zone.kind == kind).map(|zone| zone.area).take(MOST_OF_A_KIND);
    let mut moves = Vec::new();
    for (way_in, way_out) in [(ZoneKind::Teleporter, ZoneKind::Receiver), (ZoneKind::Portal, ZoneKind::Portal)] {
        for (from, to) in areas(way_in).flat_map(|from| areas(way_out).map(move |to| (from, to))) {
            let Some(end) = grid.index_of_lemming(Point::new(to.centre().x, to.rows().end - 1)) else { continue };
            let rows = from.intersection(game.terrain().topology().bounds()).rows();
            for start in rows.filter_map(|y| grid.index_of_lemming(Point::new(from.centre().x, y))) {
                for direction in [Direction::Right, Direction::Left] {
                    let edge = Move { other_end: node(end, direction) as u32, frames: FRAMES, ..Move::default() };
                    moves.push((node(start, direction) as u32, edge));
                }
            }
        }
    }
    moves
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
pub struct MoveLists {
    moves: Vec<Move>,
    /// Where each node's list starts, and where the last one ends.
    starts: Vec<u32>,
}

impl MoveLists {
    /// A counting sort: each node's count becomes its end, and falls back to its start as its moves are placed.
    fn new(nodes: usize, moves: impl Iterator<Item = (u32, Move)> + Clone) -> Self {
        let mut starts = vec![0; nodes + 1];
        for (node, _) in moves.clone() {
            starts[node as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut sorted = vec![Move::default(); total as usize];
        for (node, edge) in moves {
            starts[node as usize] -= 1;
            sorted[starts[node as usize] as usize] = edge;
        }
        Self { moves: sorted, starts }
    }

    pub fn total(&self) -> usize {
        self.moves.len()
    }

    #[inline]
    pub fn of(&self, node: usize) -> &[Move] {
        &self.moves[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
