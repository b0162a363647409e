//! How far each place is from an exit, for a lemming that obeys gravity and pays for the skills that it needs.

use std::sync::Arc;

use lemmus_engine::{Direction, Game, Point, Rect};

use crate::graph::{MoveGraph, MoveLists, beginnings, facing, node};
use crate::grid::Grid;
use crate::halt::Halt;
use crate::itinerary::{Itinerary, Stretch};
use crate::moves::{Distance, Move, UNREACHABLE};
use crate::prices::Prices;

pub struct Distances {
    grid: Arc<Grid>,
    stride: i32,
    safe_fall: i32,
    /// By [`node`].
    to_exit: Vec<u16>,
    from_entrance: Vec<u16>,
    shortest_journey: Distance,
    /// Of that journey.
    pub itinerary: Itinerary,
}

/// What a set of distances is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Journey {
    pub prices: Prices,
    /// The areas that it may end in. With none, the exits.
    pub goals: Vec<Rect>,
    /// The way that a lemming must face there, if that matters.
    pub facing: Option<Direction>,
    /// Where it may start. The furthest of these counts.
    pub entrances: Vec<(Point, Direction)>,
    /// Whether bridges and tunnels along the way are to be valued.
    pub values_passages: bool,
}

impl Journey {
    pub fn to_exit(prices: Prices) -> Self {
        Self { prices, goals: Vec::new(), facing: None, entrances: Vec::new(), values_passages: false }
    }
}

impl Distances {
    /// `dead_ends` are places where scouts have got stuck. Moves through them cost more, so that others get a chance.
    pub fn measure(graph: &MoveGraph, journey: &Journey, dead_ends: &[Point], halt: &Halt) -> Self {
        let (grid, prices) = (&graph.grid, &journey.prices);
        let cell_costs = cell_costs(graph, prices.trap, dead_ends);
        let cells = journey.goals.iter().flat_map(|&area| grid.indices_in(area));
        let facings = journey.facing.map_or([Direction::Left, Direction::Right], |facing| [facing; 2]);
        let goals: Vec<_> = cells.flat_map(|cell| facings.map(|facing| node(cell, facing))).collect();
        let goals = if journey.goals.is_empty() { &graph.exits } else { &goals };
        let to_exit = shortest_distances(goals, UNREACHABLE, &graph.arriving, prices, &cell_costs, halt);
        let landing = |at| {
            let cell = grid.cell_of_lemming(at);
            let drop = grid.drop_from(cell).filter(|&drop| grid.pixels_in(drop) <= graph.safe_fall);
            grid.index(cell.offset(0, drop.unwrap_or(0)))
        };
        let entrances = journey.entrances.iter().filter_map(|&(at, facing)| Some(node(landing(at)?, facing)));
        let entrance = entrances.filter(|&node| to_exit[node] < UNREACHABLE as u16).max_by_key(|&node| to_exit[node]);
        let shortest_journey = entrance.map_or(0, |node| to_exit[node].into());
        // No passage that begins further off than this can make the journey much shorter.
        let furthest = if journey.values_passages { shortest_journey } else { 0 };
        Self {
            grid: grid.clone(),
            stride: graph.stride,
            safe_fall: graph.safe_fall,
            from_entrance: shortest_distances(entrance.as_slice(), furthest, &graph.leaving, prices, &cell_costs, halt),
            shortest_journey,
            itinerary: entrance.map(|node| itinerary(node, graph, &to_exit, prices, &cell_costs)).unwrap_or_default(),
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

    /// For one who died here after falling so far. The smaller the excess, the less work would have saved it.
    pub fn after_fatal_fall(&self, position: Point, depth: i32) -> Distance {
        const BREAKING_A_FALL: Distance = 150;
        let excess = (depth - self.safe_fall) / self.stride;
        if excess < -8 {
            UNREACHABLE
        } else {
            self.either_way(position) + BREAKING_A_FALL + 10 * excess.max(0) as Distance
        }
    }

    pub fn either_way(&self, position: Point) -> Distance {
        self.least(&self.to_exit, position)
    }

    fn least(&self, distances: &[u16], position: Point) -> Distance {
        let facing = |cell| distances[node(cell, Direction::Left)].min(distances[node(cell, Direction::Right)]);
        self.grid.index_of_lemming(position).map_or(UNREACHABLE, |cell| facing(cell).into())
    }
}

/// Follows the shortest way from a node.
fn itinerary(from: usize, graph: &MoveGraph, to_exit: &[u16], prices: &Prices, cell_costs: &[u16]) -> Itinerary {
    let (mut itinerary, mut at, mut before) = (Itinerary::default(), from, from);
    let through = |edge: &&Move| {
        let next = edge.other_end as usize;
        (Distance::from(to_exit[next]) + prices.of(edge) + Distance::from(cell_costs[next / 2]), to_exit[next])
    };
    // Some moves cost nothing, so it could go round in circles.
    for _ in 0..to_exit[from] {
        let onwards = graph.leaving.of(at).iter().filter(|edge| edge.other_end as usize != before);
        let Some(edge) = onwards.min_by_key(through).filter(|_| to_exit[at] > 0) else { break };
        (before, at) = (at, edge.other_end as usize);
        let (start, end) = (graph.grid.place_of(before / 2), graph.grid.place_of(at / 2));
        // The rest of a longer move is a fall, or goes round the edge of the map.
        let length = (end.x - start.x).abs().clamp(graph.grid.pixels_in(1), graph.grid.pixels_in(2));
        let (strides, distance_left) = (length / graph.stride, to_exit[at].into());
        itinerary.add(Stretch { kind: edge.kind, strides, end, direction: facing(at), distance_left });
    }
    itinerary
}

/// Dijkstra's method.
fn shortest_distances(
    sources: &[usize],
    furthest: Distance,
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
    while let Some((distance, node)) = queue.pop().filter(|&(distance, _)| distance < furthest && !halt.is_set()) {
        if distance > distances[node].into() {
            continue;
        }
        let beyond = distance + Distance::from(cell_costs[node / 2]);
        for edge in moves.of(node) {
            let (next, through) = (edge.other_end as usize, beyond + prices.of(edge));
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
