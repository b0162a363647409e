//! How far each place is from an exit, for a lemming that obeys gravity and pays for the skills that it needs.

use std::sync::Arc;

use lemmus_engine::{Direction, Game, Point, ZoneKind};

use crate::grid::Grid;
use crate::prices::Prices;
use crate::ways::{Ways, state};

/// Measured in a walker's frames.
pub type Distance = u32;

pub const UNREACHABLE: Distance = 30_000;

pub struct Distances {
    grid: Arc<Grid>,
    /// By [`state`].
    to_exit: Vec<u16>,
}

impl Distances {
    /// `snags` are places where scouts have got stuck. Ways through them cost more, so that others get a chance.
    pub fn measure(ways: &Ways, prices: &Prices, snags: &[Point]) -> Self {
        let (grid, tolls) = (ways.grid.clone(), tolls(ways, snags));
        let mut to_exit = vec![UNREACHABLE as u16; grid.cell_count() * 2];
        let mut queue = BucketQueue::new();
        for &exit in &ways.exits {
            to_exit[exit] = 0;
            queue.push(0, exit);
        }
        while let Some((distance, to)) = queue.pop() {
            if distance > to_exit[to].into() {
                continue;
            }
            for way in ways.leading_to(to) {
                let (from, through) = (way.from as usize, distance + prices.of(way) + Distance::from(tolls[to / 2]));
                if through < to_exit[from].into() {
                    to_exit[from] = through as u16;
                    queue.push(through, from);
                }
            }
        }
        Self { grid, to_exit }
    }

    /// A little more than the furthest that anyone has to go, as a scale for other costs.
    pub fn journey(&self, game: &Game) -> Distance {
        let hatches = game.zones().into_iter().filter(|zone| matches!(zone.kind, ZoneKind::Hatch(_)));
        let starts =
            hatches.map(|zone| zone.area.corner()).chain(game.lemmings_in_play().map(|lemming| lemming.position));
        let distances = starts.map(|at| self.from(at, Direction::Right));
        300 + distances.filter(|&distance| distance < UNREACHABLE).max().unwrap_or(2000)
    }

    #[inline]
    pub fn from(&self, position: Point, direction: Direction) -> Distance {
        self.grid.index_of_lemming(position).map_or(UNREACHABLE, |cell| self.to_exit[state(cell, direction)].into())
    }
}

/// What it costs to enter each cell, beside the move itself.
fn tolls(ways: &Ways, snags: &[Point]) -> Vec<u16> {
    const TRAP: u16 = 80;
    const SNAG: u16 = 25;
    let (grid, reach) = (&ways.grid, 2 * ways.body_height);
    let mut tolls: Vec<_> = grid.cells().iter().map(|cell| if cell.trap { TRAP } else { 0 }).collect();
    for snag in snags {
        let centre = Point::new(grid.cells_in(snag.x), grid.cells_in(snag.y));
        let around = (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| centre.offset(dx, dy)));
        for cell in around.filter_map(|at| grid.index(at)) {
            tolls[cell] = tolls[cell].saturating_add(SNAG);
        }
    }
    tolls
}

/// States by distance, as a linked list for each. Every attempt measures anew, and a heap would take most of that time.
struct BucketQueue {
    first: Vec<u32>,
    /// A state and the next link.
    links: Vec<(u32, u32)>,
    nearest: usize,
}

impl BucketQueue {
    fn new() -> Self {
        Self { first: vec![u32::MAX; UNREACHABLE as usize], links: Vec::new(), nearest: 0 }
    }

    /// The distance may not be less than the last one popped.
    fn push(&mut self, distance: Distance, state: usize) {
        let next = std::mem::replace(&mut self.first[distance as usize], self.links.len() as u32);
        self.links.push((state as u32, next));
    }

    fn pop(&mut self) -> Option<(Distance, usize)> {
        self.nearest += self.first[self.nearest..].iter().position(|&link| link != u32::MAX)?;
        let (state, next) = self.links[self.first[self.nearest] as usize];
        self.first[self.nearest] = next;
        Some((self.nearest as Distance, state as usize))
    }
}
