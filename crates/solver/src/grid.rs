//! A coarse picture of the level, on which distances are measured.

use std::ops::Range;

use lemmus_engine::{Arrow, Direction, Game, Material, Point, Profile, Rect, Topology, ZoneKind};

/// Bigger maps get bigger cells, which bounds the time and memory that distances take.
const MOST_CELLS: usize = 200_000;
const LEAST_CELLS: usize = 20_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct GridCell {
    pub solid: bool,
    pub steel: bool,
    pub deadly: bool,
    pub water: bool,
    pub trap: bool,
    /// Something here may turn a lemming round.
    pub turns: bool,
    /// Something here throws lemmings about.
    pub flings: bool,
    /// Whether any fall that ends here kills, or none.
    pub kills_fallers: Option<bool>,
    /// It breaks a fall that passes through it.
    pub updraft: bool,
    pub exit: bool,
    pub one_way: Option<Direction>,
}

/// A lemming is "at" the cell that holds the floor under it.
pub struct Grid {
    /// Pixels to a cell, as a power of two.
    shift: u32,
    floor_below: i32,
    pub shape: Topology,
    /// Column by column.
    cells: Vec<GridCell>,
    drops: Vec<Option<u16>>,
}

impl Grid {
    pub fn of(game: &Game, most_cells: usize) -> Self {
        let (terrain, Profile { stride, floor_below, .. }) = (game.terrain(), game.profile());
        let map = terrain.topology();
        let mut shift = (2 * stride).ilog2();
        while (map.width >> shift) * (map.height >> shift) > most_cells.clamp(LEAST_CELLS, MOST_CELLS) as i32 {
            shift += 1;
        }
        let cells_in = |pixels: i32| (pixels + (1 << shift) - 1) >> shift;
        let shape = Topology { width: cells_in(map.width), height: cells_in(map.height), ..map };
        let mut grid = Self {
            shift,
            floor_below,
            shape,
            drops: Vec::new(),
            cells: vec![GridCell::default(); (shape.width * shape.height) as usize],
        };

        for (index, cell) in (0..).zip(&mut grid.cells) {
            let corner = Point::new((index / shape.height) << shift, (index % shape.height) << shift);
            let rows = terrain.solid().column(corner.x, corner.y) & ((1 << (1 << shift)) - 1);
            cell.solid = rows != 0;
            if cell.solid {
                let top = corner.offset(0, rows.trailing_zeros() as i32);
                cell.steel = terrain.material(top) == Material::Steel;
                cell.one_way = match terrain.arrow(top) {
                    Some(Arrow::Left) => Some(Direction::Left),
                    Some(Arrow::Right) => Some(Direction::Right),
                    Some(Arrow::Up | Arrow::Down) | None => None,
                };
            }
        }
        for zone in game.zones() {
            for index in grid.indices_in(zone.area) {
                let cell = &mut grid.cells[index];
                match zone.kind {
                    ZoneKind::Exit | ZoneKind::LockedExit => cell.exit = true,
                    ZoneKind::Water => cell.water = true,
                    ZoneKind::Fire => cell.deadly = true,
                    ZoneKind::Push(_) | ZoneKind::Splitter(_) => cell.turns = true,
                    ZoneKind::Flinger => cell.flings = true,
                    ZoneKind::SplatPad => cell.kills_fallers = Some(true),
                    ZoneKind::AntiSplatPad => cell.kills_fallers = Some(false),
                    ZoneKind::Updraft => cell.updraft = true,
                    ZoneKind::Trap => cell.trap = true,
                    ZoneKind::Steel => cell.steel = true,
                    ZoneKind::OneWay(direction) => cell.one_way = Some(direction),
                    _ => {}
                }
            }
        }
        grid.drops = grid.measure_drops();
        grid
    }

    /// The cells of the lemmings that are in an area, which may reach far off the map.
    pub fn indices_in(&self, area: Rect) -> Vec<usize> {
        let Topology { width, height, wraps_x, wraps_y } = self.shape;
        let near_map = Rect::new(0, -self.floor_below, self.pixels_in(width), self.pixels_in(height));
        let area = if wraps_x || wraps_y { area } else { area.intersection(near_map) };
        let one_a_cell = |range: Range<i32>| range.clone().step_by(1 << self.shift).chain(range.last());
        let points = one_a_cell(area.columns()).flat_map(|x| one_a_cell(area.rows()).map(move |y| Point::new(x, y)));
        points.filter_map(|at| self.index_of_lemming(at)).collect()
    }

    /// So many pixels, in cells.
    pub fn cells_in(&self, pixels: i32) -> i32 {
        pixels >> self.shift
    }

    pub fn pixels_in(&self, cells: i32) -> i32 {
        cells << self.shift
    }

    #[inline]
    pub fn index(&self, cell: Point) -> Option<usize> {
        let cell = self.shape.wrap(cell);
        self.shape.bounds().contains(cell).then(|| (cell.x * self.shape.height + cell.y) as usize)
    }

    #[inline]
    pub fn index_of_lemming(&self, position: Point) -> Option<usize> {
        self.index(self.cell_of_lemming(position))
    }

    #[inline]
    pub fn cell_of_lemming(&self, position: Point) -> Point {
        Point::new(position.x >> self.shift, (position.y + self.floor_below) >> self.shift)
    }

    /// Where a lemming is who is at the cell with this index.
    pub fn place_of(&self, index: usize) -> Point {
        let (x, y) = (index as i32 / self.shape.height, index as i32 % self.shape.height);
        Point::new(x << self.shift, (y << self.shift) - self.floor_below)
    }

    /// Empty air outside the map.
    #[inline]
    pub fn get(&self, cell: Point) -> GridCell {
        self.index(cell).map_or_else(GridCell::default, |index| self.cells[index])
    }

    pub fn cells(&self) -> &[GridCell] {
        &self.cells
    }

    /// With their indices. The empty sides of the map, which in DOS are often most of it, are left out.
    pub fn points_that_matter(&self) -> impl Iterator<Item = (usize, Point)> {
        const MARGIN: usize = 24;
        let height = self.shape.height as usize;
        let matters = |cell: &GridCell| cell.solid || cell.exit || cell.water || self.shape.wraps_x;
        let first = self.cells.iter().position(matters).unwrap_or(0).saturating_sub(MARGIN * height);
        let end = (self.cells.iter().rposition(matters).unwrap_or(0) + MARGIN * height).min(self.cells.len());
        (first..end).map(move |index| (index, Point::new((index / height) as i32, (index % height) as i32)))
    }

    /// How far a lemming falls from this cell until something stops or slows it. `None` if nothing does.
    #[inline]
    pub fn drop_from(&self, cell: Point) -> Option<i32> {
        self.drops[self.index(cell)?].map(i32::from)
    }

    fn measure_drops(&self) -> Vec<Option<u16>> {
        let mut drops = vec![None; self.cells.len()];
        let height = self.shape.height as usize;
        for (cells, drops) in self.cells.chunks(height).zip(drops.chunks_mut(height)) {
            let mut below = None;
            // Where the map wraps, the bottom rows land on the top ones, which a second pass knows.
            for _ in 0..=usize::from(self.shape.wraps_y) {
                for (cell, drop) in cells.iter().zip(&mut *drops).rev() {
                    below = if cell.solid || cell.deadly || cell.water || cell.flings || cell.updraft {
                        Some(0)
                    } else {
                        below.map(|depth: u16| depth.saturating_add(1))
                    };
                    *drop = below;
                }
            }
        }
        drops
    }
}
