//! Blockers' fields. They are laid out only at certain moments, so one can outlast its owner's facing or even its owner.

use lemmus_engine::{Direction, LemmingId, Point, Rect, Zone, ZoneKind};

use crate::effort::{Operation, WorkCount};
use crate::lemming::Lemming;

/// The width of each of a field's three parts.
const PART: i32 = 4;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Field {
    pub owner: LemmingId,
    area: Rect,
}

impl Field {
    pub fn of(lemming: &Lemming) -> Self {
        let left = if lemming.direction == Direction::Right { -5 } else { -6 };
        Self { owner: lemming.id, area: Rect::new(lemming.x + left, lemming.y - 6, 3 * PART, 11) }
    }

    pub fn corners(self) -> [Point; 4] {
        let Rect { width, height, .. } = self.area;
        [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)].map(|(x, y)| self.area.corner().offset(x, y))
    }

    /// The push at a point within it.
    #[inline]
    pub fn push(self, at: Point) -> Option<Direction> {
        match (at.x - self.area.x) / PART {
            0 => Some(Direction::Left),
            1 => None,
            _ => Some(Direction::Right),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fields {
    map: Rect,
    /// By ascending owner. A later one covers an earlier.
    laid: Vec<Field>,
    columns: ColumnFilter,
}

impl Fields {
    pub fn new(map: Rect) -> Self {
        Self { map, laid: Vec::new(), columns: ColumnFilter::default() }
    }

    #[inline]
    pub fn map(&self) -> Rect {
        self.map
    }

    pub fn laid(&self) -> &[Field] {
        &self.laid
    }

    #[inline]
    pub fn at(&self, at: Point, work: &mut WorkCount) -> Option<Field> {
        if !self.columns.may_hold(at.x) || !self.map.contains(at) {
            return None;
        }
        work.spend(Operation::Test, self.laid.len());
        self.laid.iter().rfind(|field| field.area.contains(at)).copied()
    }

    /// `acting` is newer than its entry in `lemmings`, and may just have gained a field.
    pub fn lay_out(&mut self, acting: &Lemming, lemmings: &[Lemming], work: &mut WorkCount) {
        if let Err(place) = self.laid.binary_search_by_key(&acting.id, |field| field.owner) {
            self.laid.insert(place, Field::of(acting));
        }
        work.spend(Operation::Hop, self.laid.len());
        self.columns = ColumnFilter::default();
        self.laid.retain_mut(|field| {
            let owner = if field.owner == acting.id { acting } else { &lemmings[field.owner.index()] };
            let stays = owner.has_field && owner.is_in_play();
            if stays {
                *field = Field::of(owner);
                self.columns.add(field.area);
            }
            stays
        });
    }

    pub fn zones(&self) -> impl Iterator<Item = Zone> {
        let parts = [ZoneKind::Push(Direction::Left), ZoneKind::BlockerCentre, ZoneKind::Push(Direction::Right)];
        self.laid.iter().flat_map(move |field| {
            let first = Rect { width: PART, ..field.area };
            (0..).zip(parts).map(move |(part, kind)| Zone { kind, area: first.offset(part * PART, 0) })
        })
    }
}

/// Rules out at a glance most columns that some narrow areas miss. It has a bit for every 16 columns, round and round.
#[derive(Clone, Copy, Debug, Default)]
pub struct ColumnFilter(u64);

impl ColumnFilter {
    /// The area must be at most 16 wide.
    #[inline]
    pub fn add(&mut self, area: Rect) {
        self.0 |= Self::bit(area.x) | Self::bit(area.columns().end - 1);
    }

    #[inline]
    pub fn may_hold(self, x: i32) -> bool {
        self.0 & Self::bit(x) != 0
    }

    #[inline]
    fn bit(x: i32) -> u64 {
        1 << (x >> 4 & 63)
    }
}
