//! Which gadgets cover a pixel.

use enumset::{EnumSet, EnumSetType};
use lemmus_engine::{Direction, Point, Rect, TeamId, Topology, Zone, ZoneKind};

use crate::seats::{self, TeamSet};
use crate::{Effect, Gadget};

/// The kinds of gadget that act on a lix, in the order in which they do.
#[derive(Debug, EnumSetType)]
pub enum Mark {
    Fire,
    Water,
    Trap,
    Flinger,
    Goal,
}

pub type Marks = EnumSet<Mark>;

impl Mark {
    fn of(effect: Effect) -> Option<Self> {
        match effect {
            Effect::Hatch(_) => None,
            Effect::Fire => Some(Self::Fire),
            Effect::Water => Some(Self::Water),
            Effect::Trap { .. } => Some(Self::Trap),
            Effect::Steam(_) | Effect::Catapult { .. } => Some(Self::Flinger),
            Effect::Goal => Some(Self::Goal),
        }
    }

    pub fn zone_kind(self) -> ZoneKind {
        match self {
            Self::Fire => ZoneKind::Fire,
            Self::Water => ZoneKind::Water,
            Self::Trap => ZoneKind::Trap,
            Self::Flinger => ZoneKind::Flinger,
            Self::Goal => ZoneKind::Exit,
        }
    }
}

/// How far above and below itself a gadget shows in the index: as far as a walker looks in taking a step.
pub const MARGIN: i32 = 8;

/// The index of [`Gadgets`], copied out so that a loop can keep it in registers.
#[derive(Clone, Copy)]
pub struct GadgetIndex<'a> {
    columns: &'a [u64],
    rows: &'a [u64],
}

impl GadgetIndex<'_> {
    /// Whether it is sure that neither a gadget nor the map's edge is within [`MARGIN`] above or below a wide pixel.
    #[inline(always)]
    pub fn is_clear_all_round(self, at: Point) -> bool {
        let (column, row) = (self.columns.get(at.x as u32 as usize), self.rows.get((at.y - MARGIN) as u32 as usize));
        column.zip(row).is_some_and(|(column, row)| column & row == 0)
    }
}

/// A level's gadgets, with an index that rules nearly every pixel out in two loads.
pub struct Gadgets {
    all: Vec<Gadget>,
    /// For each gadget.
    owners: Vec<TeamSet>,
    /// Hatches and goals that are not in the game. They keep their numbers, but cover nothing.
    surplus: Vec<usize>,
    map: Topology,
    /// Gadget n sets bit n modulo 64 in each column that it covers, and each row within [`MARGIN`] of it.
    columns: Vec<u64>,
    rows: Vec<u64>,
    /// The same without an odd column at the end, and without the rows within [`MARGIN`] of an edge.
    paired_columns: Vec<u64>,
    inner_rows: Vec<u64>,
}

impl Gadgets {
    pub fn new(all: &[Gadget], map: Topology, seats: &[u8]) -> Self {
        let (owners, surplus) = (seats::owners(all, seats), seats::surplus_gadgets(all, seats.len() as u8));
        let mut all = all.to_vec();
        for &number in &surplus {
            all[number].area.width = 0;
        }
        let (mut columns, mut rows) = (vec![0; map.width as usize], vec![0; map.height as usize]);
        for (number, gadget) in all.iter().enumerate().filter(|(_, gadget)| Mark::of(gadget.effect).is_some()) {
            let (area, bit) = (gadget.area, 1 << (number % 64));
            mark_span(&mut columns, area.x, area.width, map.wraps_x, bit);
            mark_span(&mut rows, area.y - MARGIN, area.height + 2 * MARGIN, map.wraps_y, bit);
        }
        let paired_columns = columns[..columns.len() & !1].to_vec();
        let inner_rows = (MARGIN..map.height - MARGIN).map(|y| rows[y as usize]).collect();
        Self { all, owners, surplus, map, columns, rows, paired_columns, inner_rows }
    }

    pub fn all(&self) -> &[Gadget] {
        &self.all
    }

    pub fn owners(&self, gadget: usize) -> TeamSet {
        self.owners[gadget]
    }

    #[inline(always)]
    pub fn index(&self) -> GadgetIndex<'_> {
        GadgetIndex { columns: &self.paired_columns, rows: &self.inner_rows }
    }

    /// True of nearly every pixel on the map that no gadget covers, and of no other.
    #[inline]
    pub fn is_surely_clear(&self, at: Point) -> bool {
        self.candidates(at) == Some(0)
    }

    #[inline]
    fn candidates(&self, at: Point) -> Option<u64> {
        Some(self.columns.get(at.x as usize)? & self.rows.get(at.y as usize)?)
    }

    /// The point must have been wrapped. Beyond the left and right edges the nearest column counts.
    pub fn marks_at(&self, at: Point) -> Marks {
        let at = Point::new(at.x.min(self.map.width - 1).max(0), at.y);
        let mut candidates = self.candidates(at).unwrap_or(0);
        let mut marks = Marks::empty();
        while candidates != 0 {
            for number in (candidates.trailing_zeros() as usize..self.all.len()).step_by(64) {
                if self.covers(number, at) {
                    marks.extend(Mark::of(self.all[number].effect));
                }
            }
            candidates &= candidates - 1;
        }
        marks
    }

    pub fn covers(&self, gadget: usize, at: Point) -> bool {
        let area = self.all[gadget].area;
        Rect { x: 0, y: 0, ..area }.contains(self.map.wrap(at.offset(-area.x, -area.y)))
    }

    /// Where each of a team's hatches puts a lix, and which way she faces.
    pub fn hatches_of(&self, team: TeamId) -> impl Iterator<Item = (Point, Direction)> {
        self.all.iter().zip(&self.owners).filter_map(move |(gadget, owners)| match gadget.effect {
            Effect::Hatch(facing) if owners.contains(team) => Some((self.release_point(gadget, facing), facing)),
            _ => None,
        })
    }

    fn release_point(&self, hatch: &Gadget, facing: Direction) -> Point {
        let at = self.map.wrap(hatch.area.corner().offset(if facing == Direction::Left { -2 } else { 0 }, 0));
        Point::new(at.x & !1, at.y)
    }

    pub fn zones(&self) -> impl Iterator<Item = (Zone, TeamSet)> {
        let in_game = (0..self.all.len()).filter(|number| !self.surplus.contains(number));
        in_game.filter_map(|number| Some((self.zone(&self.all[number])?, self.owners[number])))
    }

    fn zone(&self, gadget: &Gadget) -> Option<Zone> {
        match gadget.effect {
            Effect::Hatch(facing) => {
                let Point { x, y } = self.release_point(gadget, facing);
                Some(Zone { kind: ZoneKind::Hatch(facing), area: Rect::new(x, y, 1, 1) })
            }
            effect => Mark::of(effect).map(|mark| Zone { kind: mark.zone_kind(), area: gadget.area }),
        }
    }
}

fn mark_span(lines: &mut [u64], start: i32, length: i32, wraps: bool, bit: u64) {
    let size = lines.len() as i32;
    let span = if wraps { start..start + length.min(size) } else { start.max(0)..(start + length).min(size) };
    for line in span {
        lines[line.rem_euclid(size) as usize] |= bit;
    }
}
