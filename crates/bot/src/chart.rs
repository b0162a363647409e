//! Roughly how hard it is to get home from each part of the map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use lemmus_engine::{Game, Material, Point, Rect, TeamId, Topology, ZoneKind};

/// A large map gets larger cells.
const MOST_CELLS: i32 = 12_000;
const SMALLEST_CELL: i32 = 8;
/// The work of charting one cell.
pub const CELL_COST: u64 = 60;

#[derive(Clone, Copy, PartialEq)]
enum CellKind {
    /// Air with something to walk on.
    Floor,
    Air,
    Earth,
    /// Steel, or anything that takes a lemming away.
    Barred,
}

impl CellKind {
    /// Of going a pixel into it: sideways, down and up.
    fn costs(self) -> [u32; 3] {
        match self {
            Self::Floor => [1, 1, 3],
            Self::Air => [3, 1, 6],
            Self::Earth => [3, 3, 8],
            Self::Barred => [40, 40, 40],
        }
    }
}

pub struct Chart {
    map: Topology,
    /// The map in cells.
    grid: Topology,
    cell: i32,
    waist: i32,
    homes: Vec<Rect>,
    distances: Vec<u32>,
}

impl Chart {
    pub fn of(game: &Game, team: TeamId) -> Self {
        let map = game.terrain().topology();
        let cell = (map.width * map.height / MOST_CELLS).isqrt().max(SMALLEST_CELL);
        let grid = Topology { width: (map.width + cell - 1) / cell, height: (map.height + cell - 1) / cell, ..map };
        let (zones, owned) = (game.zones(), game.owned_zones());
        let is_own = |zone| game.team_count() == 1 || owned.contains(&(zone, team));
        let (homes, others): (Vec<_>, _) =
            zones.into_iter().partition(|&zone| zone.kind == ZoneKind::Exit && is_own(zone));
        let (homes, waist) = (homes.iter().map(|zone| zone.area).collect(), game.profile().body_height / 2);
        let mut chart = Self { map, grid, cell, waist, homes, distances: Vec::new() };

        let mut grounds: Vec<_> = (0..chart.cell_count() as i32).map(|index| chart.ground(game, index)).collect();
        let is_deadly = |kind| matches!(kind, ZoneKind::Water | ZoneKind::Fire | ZoneKind::Trap | ZoneKind::Exit);
        for Rect { x, y, width, height } in others.iter().filter(|zone| is_deadly(zone.kind)).map(|zone| zone.area) {
            let steps = |length: i32, most: i32| (0..length.min(most)).step_by(cell as usize);
            for (dx, dy) in steps(width, map.width).flat_map(|dx| steps(height, map.height).map(move |dy| (dx, dy))) {
                grounds[chart.index_at(Point::new(x + dx, y + dy))] = CellKind::Barred;
            }
        }
        chart.distances = chart.measure(&grounds);
        chart
    }

    pub fn cell_count(&self) -> usize {
        (self.grid.width * self.grid.height) as usize
    }

    /// For a lemming at this position. On a map with no home, all places are equally far.
    pub fn distance(&self, at: Point) -> u32 {
        self.distances[self.index_at(at.offset(0, -self.waist))]
    }

    pub fn is_home(&self, at: Point) -> bool {
        self.homes.iter().any(|home| Rect { x: 0, y: 0, ..*home }.contains(self.map.wrap(at.offset(-home.x, -home.y))))
    }

    fn index_at(&self, at: Point) -> usize {
        let Point { x, y } = self.map.wrap(at);
        let (x, y) = (x.clamp(0, self.map.width - 1), y.clamp(0, self.map.height - 1));
        (y / self.cell * self.grid.width + x / self.cell) as usize
    }

    fn ground(&self, game: &Game, index: i32) -> CellKind {
        let corner = Point::new(index % self.grid.width * self.cell, index / self.grid.width * self.cell);
        let (centre, terrain) = (corner.offset(self.cell / 2, self.cell / 2), game.terrain());
        let below = terrain.solid().column(centre.x, centre.y) & ((1 << (self.waist + self.cell).min(48)) - 1);
        match terrain.material(centre) {
            Material::Steel => CellKind::Barred,
            Material::Earth => CellKind::Earth,
            Material::Air if below != 0 => CellKind::Floor,
            Material::Air => CellKind::Air,
        }
    }

    /// Dijkstra's search, backwards from the homes.
    fn measure(&self, grounds: &[CellKind]) -> Vec<u32> {
        let mut distances = vec![if self.homes.is_empty() { 0 } else { u32::MAX }; grounds.len()];
        let mut queue = BinaryHeap::new();
        for home in &self.homes {
            let index = self.index_at(home.centre().offset(0, -self.waist));
            distances[index] = 0;
            queue.push((Reverse(0), index));
        }
        while let Some((Reverse(distance), index)) = queue.pop() {
            if distance > distances[index] {
                continue;
            }
            let here = Point::new(index as i32 % self.grid.width, index as i32 / self.grid.width);
            let [sideways, down, up] = grounds[index].costs();
            for (dx, dy, cost) in [(-1, 0, sideways), (1, 0, sideways), (0, -1, down), (0, 1, up)] {
                let from = self.grid.wrap(here.offset(dx, dy));
                let (index, distance) =
                    ((from.y * self.grid.width + from.x) as usize, distance + cost * self.cell as u32);
                if self.grid.bounds().contains(from) && distance < distances[index] {
                    distances[index] = distance;
                    queue.push((Reverse(distance), index));
                }
            }
        }
        distances
    }
}
