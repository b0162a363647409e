//! Where zombies have been in this frame.

use lemmus_engine::{Point, Rect};

use crate::effort::{Operation, WorkCount};
use crate::fields::ColumnFilter;
use crate::lemming::Lemming;

#[derive(Clone, Debug, Default)]
pub struct ZombieAreas {
    areas: Vec<Rect>,
    columns: ColumnFilter,
}

impl ZombieAreas {
    #[inline]
    pub fn leave(&mut self, zombie: &Lemming) {
        let left = zombie.offset(-5, 0).x.min(zombie.offset(6, 0).x);
        let area = Rect::new(left, zombie.y - 6, 12, 11);
        self.columns.add(area);
        self.areas.push(area);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.areas.is_empty()
    }

    /// For a point on the map.
    #[inline]
    pub fn cover(&self, at: Point, work: &mut WorkCount) -> bool {
        if !self.columns.may_hold(at.x) {
            return false;
        }
        work.spend(Operation::Test, self.areas.len());
        self.areas.iter().any(|area| area.contains(at))
    }

    pub fn clear(&mut self) {
        self.areas.clear();
        self.columns = ColumnFilter::default();
    }
}
