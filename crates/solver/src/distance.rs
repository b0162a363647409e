//! How far each place is from an exit, for a lemming that obeys gravity and pays for the skills that it needs.

use std::sync::Arc;

use lemmus_engine::{Direction, Game, Point, Rect};

use crate::graph::{MoveGraph, MoveLists, beginnings, node};
use crate::grid::Grid;
use crate::halt::Halt;
use crate::moves::{Distance, UNREACHABLE};
use crate::prices::Prices;

pub struct Distances {
    grid: Arc<Grid>,
    stride: i32,
    /// By [`node`].
    to_exit: Vec<u16>,
    from_entrance: Vec<u16>,
    shortest_journey: Distance,
}

/// What a set of distances is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Journey {
    pub prices: Prices,
    /// The areas that it may end in. With none, the exits.
    pub goals: Vec<Rect>,
    /// Where it may start, if bridges and tunnels along the way are to be valued. The furthest of these counts.
    pub entrances: Vec<(Point, Direction)>,
}

impl Distances {
    /// `dead_ends` are places where scouts have got stuck. Moves through them cost more, so that others get a chance.
    pub fn measure(graph: &MoveGraph, journey: &Journey, dead_ends: &[Point], halt: &Halt) -> Self {
        let (grid, prices) = (&graph.grid, &journey.prices);
        let cell_costs = cell_costs(graph, prices.trap, dead_ends);
        let cells = journey.goals.iter().flat_map(|&area| grid.indices_in(area));
        let goals: Vec<_> =
            cells.flat_map(|cell| [node(cell, Direction::Left), node(cell, Direction::Right)]).collect();
        let goals = if journey.goals.is_empty() { &graph.exits } else { &goals };
        let to_exit = shortest_distances(goals, &graph.arriving, prices, &cell_costs, halt);
        let entrances =
            journey.entrances.iter().filter_map(|&(at, facing)| Some(node(grid.index_of_lemming(at)?, facing)));
        let entrance = entrances.filter(|&node| to_exit[node] < UNREACHABLE as u16).max_by_key(|&node| to_exit[node]);
        Self {
            grid: grid.clone(),
            stride: graph.stride,
            from_entrance: shortest_distances(entrance.as_slice(), &graph.leaving, prices, &cell_costs, halt),
            shortest_journey: entrance.map_or(0, |node| to_exit[node].into()),
            to_exit,
        }
    }

    /// From that entrance to an exit.
    pub fn shortest_journey(&self) -> Distance {
        self.shortest_journey
    }

    /// The same, if one could simply walk from `entry` to `end`.
    pub fn journey_through(&self, entry: Point, end: Point) -> Distance {
        let walk = (entry.x - end.x).abs().max((entry.y - end.y).abs()) / self.stride;
        self.least(&self.from_entrance, entry) + walk as Distance + self.either_way(end)
    }

    /// A little more than the furthest that anyone has to go, as a scale for other costs.
    pub fn journey(&self, game: &Game) -> Distance {
        let distances = beginnings(game).map(|(at, direction)| self.from(at, direction));
        300 + distances.filter(|&distance| distance < UNREACHABLE).max().unwrap_or(2000)
    }

    #[inline]
    pub fn from(&self, position: Point, direction: Direction) -> Distance {
        self.grid.index_of_lemming(position).map_or(UNREACHABLE, |cell| self.to_exit[node(cell, direction)].into())
    }

    pub fn either_way(&self, position: Point) -> Distance {
        self.least(&self.to_exit, position)
    }

    fn least(&self, distances: &[u16], position: Point) -> Distance {
        let facing = |cell| distances[node(cell, Direction::Left)].min(distances[node(cell, Direction::Right)]);
        self.grid.index_of_lemming(position).map_or(UNREACHABLE, |cell| facing(cell).into())
    }
}

/// Dijkstra's method.
fn shortest_distances(
    sources: &[usize],
    moves: &MoveLists,
    prices: &Prices,
    cell_costs: &[u16],
    halt: &Halt,
) -> Vec<u16> {
    let (mut distances, mut queue) = (vec![UNREACHABLE as u16; 2 * cell_costs.len()], BucketQueue::new());
    for &source in sources {
        distances[source] = 0;
        queue.push(0, source);
    }
    while let Some((distance, node)) = queue.pop().filter(|_| !halt.is_set()) {
        if distance > distances[node].into() {
            continue;
        }
        for edge in moves.of(node) {
            let (next, through) =
                (edge.other_end as usize, distance + prices.of(edge) + Distance::from(cell_costs[node / 2]));
            if through < distances[next].into() {
                distances[next] = through as u16;
                queue.push(through, next);
            }
        }
    }
    distances
}

/// What it costs to enter each cell, beside the move itself.
fn cell_costs(graph: &MoveGraph, trap: u16, dead_ends: &[Point]) -> Vec<u16> {
    const DEAD_END: u16 = 25;
    let (grid, reach) = (&graph.grid, 2 * graph.body_height);
    let mut cell_costs: Vec<_> = grid.cells().iter().map(|cell| if cell.trap { trap } else { 0 }).collect();
    for dead_end in dead_ends {
        let centre = Point::new(grid.cells_in(dead_end.x), grid.cells_in(dead_end.y));
        let around = (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| centre.offset(dx, dy)));
        for cell in around.filter_map(|at| grid.index(at)) {
            cell_costs[cell] = cell_costs[cell].saturating_add(DEAD_END);
        }
    }
    cell_costs
}

/// Nodes by distance, as a linked list for each. Every attempt measures anew, and a heap would take most of that time.
struct BucketQueue {
    first: Vec<u32>,
    /// A node and the next link.
    links: Vec<(u32, u32)>,
    nearest: usize,
}

impl BucketQueue {
    fn new() -> Self {
        Self { first: vec![u32::MAX; UNREACHABLE as usize], links: Vec::new(), nearest: 0 }
    }

    /// The distance may not be less than the last one popped.
    fn push(&mut self, distance: Distance, node: usize) {
        let next = std::mem::replace(&mut self.first[distance as usize], self.links.len() as u32);
        self.links.push((node as u32, next));
    }

    fn pop(&mut self) -> Option<(Distance, usize)> {
        self.nearest += self.first[self.nearest..].iter().position(|&link| link != u32::MAX)?;
        let (node, next) = self.links[self.first[self.nearest] as usize];
        self.first[self.nearest] = next;
        Some((self.nearest as Distance, node as usize))
    }
}
