//! The coarse grid that holds exits, traps, steel, one-way walls and blockers' fields, one value a cell.

use std::ops::Range;
use std::sync::Arc;

use lemmus_engine::{Direction, Point, Rect, Zone, ZoneKind};

use crate::Effect;

const CELL_SIZE: i32 = 4;
/// How far the grid reaches beyond the terrain.
const BEFORE: i32 = 16;
const RIGHT: i32 = 60;
const BELOW: i32 = 12;
/// How far ahead of a lemming's feet, and above them, the cell in front of its face is tested.
pub const FACE: i32 = 2 * CELL_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const NOTHING: Self = Self::of(Effect::Nothing);
    pub const EXIT: Self = Self::of(Effect::Exit);
    pub const PUSH_LEFT: Self = Self::of(Effect::PushLeft);
    pub const PUSH_RIGHT: Self = Self::of(Effect::PushRight);
    pub const WATER: Self = Self::of(Effect::Water);
    pub const FIRE: Self = Self::of(Effect::Fire);
    pub const LEFT_ARROWS: Self = Self::of(Effect::LeftArrows);
    pub const RIGHT_ARROWS: Self = Self::of(Effect::RightArrows);
    pub const STEEL: Self = Self::of(Effect::Steel);
    pub const BLOCKER_CENTRE: Self = Self::of(Effect::BlockerCentre);

    const FIRST_TRAP: u8 = Self::FIRE.0 + 1;

    pub const fn of(effect: Effect) -> Self {
        Self(effect as u8)
    }

    pub fn pushing(direction: Direction) -> Self {
        if direction == Direction::Left { Self::PUSH_LEFT } else { Self::PUSH_RIGHT }
    }

    /// `None` once there are more traps than a cell can tell apart.
    pub fn of_trap(number: usize) -> Option<Self> {
        u8::try_from(number + usize::from(Self::FIRST_TRAP)).ok().map(Self)
    }

    pub fn trap(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_TRAP).map(usize::from)
    }

    /// Steel and arrows, the commonest cells after empty ones, matter only to those who work on them.
    #[inline]
    pub fn acts_on_feet(self) -> bool {
        self.0 >= Self::EXIT.0
    }

    pub fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub fn byte(self) -> u8 {
        self.0
    }

    /// Whether it holds arrows that point against this direction.
    pub fn opposes(self, direction: Direction) -> bool {
        self.kind() == Some(ZoneKind::OneWay(direction.opposite()))
    }

    pub fn kind(self) -> Option<ZoneKind> {
        Some(match self {
            Self::NOTHING => return None,
            Self::EXIT => ZoneKind::Exit,
            Self::PUSH_LEFT => ZoneKind::Push(Direction::Left),
            Self::PUSH_RIGHT => ZoneKind::Push(Direction::Right),
            Self::WATER => ZoneKind::Water,
            Self::FIRE => ZoneKind::Fire,
            Self::LEFT_ARROWS => ZoneKind::OneWay(Direction::Left),
            Self::RIGHT_ARROWS => ZoneKind::OneWay(Direction::Right),
            Self::STEEL => ZoneKind::Steel,
            Self::BLOCKER_CENTRE => ZoneKind::BlockerCentre,
            _ => ZoneKind::Trap,
        })
    }
}

/// The nine cells around a blocker, row by row.
pub type Field = [Cell; 9];

pub const BLOCKER_FIELD: Field = {
    let (left, centre, right) = (Cell::PUSH_LEFT, Cell::BLOCKER_CENTRE, Cell::PUSH_RIGHT);
    [left, centre, right, left, centre, right, left, centre, right]
};

/// The grid's column for an x, or its row for a y.
#[inline(always)]
fn cell_of(pixel: i32) -> i32 {
    (pixel + BEFORE) >> CELL_SIZE.ilog2()
}

fn field_points(blocker: Point) -> [Point; 9] {
    std::array::from_fn(|cell| blocker.offset(cell as i32 % 3 * CELL_SIZE - 4, cell as i32 / 3 * CELL_SIZE - 6))
}

#[derive(Clone, Debug)]
pub struct TriggerMap {
    columns: u32,
    /// Whether the rows lie end to end, so that what overhangs one side comes in at the other.
    wraps: bool,
    cells: Arc<[Cell]>,
    /// A hash of what blockers have changed.
    fingerprint: u64,
}

/// What it takes to read the map, copied out of it so that a loop can keep it in registers.
#[derive(Clone, Copy)]
pub struct TriggerReader<'a> {
    cells: &'a [Cell],
    columns: u32,
}

impl TriggerReader<'_> {
    /// The feet must be on the terrain. The grid's margins then hold the face too.
    #[inline(always)]
    pub fn at_feet_and_face(self, feet: Point, direction: Direction) -> Option<(Cell, Cell)> {
        let under = cell_of(feet.y) as u32 * self.columns + cell_of(feet.x) as u32;
        let face = under.wrapping_add_signed(FACE / CELL_SIZE * (direction.sign() - self.columns as i32));
        Some((*self.cells.get(under as usize)?, *self.cells.get(face as usize)?))
    }
}

impl TriggerMap {
    /// A map that `wraps` is the DOS programs': a little wider, with no rows above the terrain and one below it.
    pub fn new(width: i32, height: i32, wraps: bool) -> Self {
        let cells_in = |pixels: i32| (pixels + CELL_SIZE - 1) / CELL_SIZE;
        let (right, below) = if wraps { (RIGHT + CELL_SIZE, CELL_SIZE) } else { (RIGHT, BELOW) };
        let (columns, rows) = (cells_in(BEFORE + width + right), cells_in(BEFORE + height + below));
        let cells = vec![Cell::NOTHING; (columns * rows) as usize].into();
        Self { columns: columns as u32, wraps, cells, fingerprint: 0 }
    }

    #[inline(always)]
    pub fn reader(&self) -> TriggerReader<'_> {
        TriggerReader { cells: &self.cells, columns: self.columns }
    }

    /// Where in `cells` some neighbouring columns of a row are, as far as they can be written.
    fn span(&self, row: i32, columns: Range<i32>) -> Range<usize> {
        let (width, all) = (i64::from(self.columns), self.cells.len() as i64);
        let start = i64::from(row) * width;
        let (first, end) = if self.wraps {
            (i64::from(BEFORE / CELL_SIZE) * width, all)
        } else {
            (start.clamp(0, all), (start + width).clamp(0, all))
        };
        let index = |column: i32| (start + i64::from(column)).clamp(first, end) as usize;
        index(columns.start)..index(columns.end)
    }

    #[inline]
    pub fn get(&self, at: Point) -> Cell {
        let (column, row) = (cell_of(at.x), cell_of(at.y));
        if column as u32 >= self.columns && !self.wraps {
            return Cell::NOTHING;
        }
        // A point above the grid gives a negative index, which becomes a huge one.
        self.cells.get((row * self.columns as i32 + column) as usize).copied().unwrap_or(Cell::NOTHING)
    }

    /// Writes every cell that the area touches.
    pub fn fill(&mut self, area: Rect, cell: Cell) {
        if area.is_empty() {
            return;
        }
        let touched = |pixels: Range<i32>| cell_of(pixels.start)..cell_of(pixels.end - 1) + 1;
        for row in touched(area.rows()) {
            let span = self.span(row, touched(area.columns()));
            Arc::make_mut(&mut self.cells)[span].fill(cell);
        }
    }

    pub fn field(&self, blocker: Point) -> Field {
        field_points(blocker).map(|at| self.get(at))
    }

    pub fn set_field(&mut self, blocker: Point, field: Field) {
        for (at, cell) in field_points(blocker).into_iter().zip(field) {
            let column = cell_of(at.x);
            let Some(index) = self.span(cell_of(at.y), column..column + 1).next() else { continue };
            let old = std::mem::replace(&mut Arc::make_mut(&mut self.cells)[index], cell);
            let hash = |cell: Cell| {
                ((index as u64) << 8 | u64::from(cell.0)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
            };
            self.fingerprint ^= hash(old) ^ hash(cell);
        }
    }

    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// The map as rectangles: runs along a row, joined to equal runs just above them.
    pub fn zones(&self) -> Vec<Zone> {
        let mut zones: Vec<Zone> = Vec::new();
        for (y, row) in (-BEFORE..).step_by(CELL_SIZE as usize).zip(self.cells.chunks(self.columns as usize)) {
            let mut x = -BEFORE;
            for run in row.chunk_by(|left, right| left == right) {
                let area = Rect::new(x, y, run.len() as i32 * CELL_SIZE, CELL_SIZE);
                x += area.width;
                let Some(kind) = run[0].kind() else { continue };
                let is_just_above = |zone: &&mut Zone| {
                    zone.kind == kind && zone.area.columns() == area.columns() && zone.area.rows().end == y
                };
                match zones.iter_mut().rfind(is_just_above) {
                    Some(above) => above.area.height += CELL_SIZE,
                    None => zones.push(Zone { kind, area }),
                }
            }
        }
        zones
    }
}
