//! What a lix finds out about the terrain round her.
//!
//! Nearly every test reads wide pixels: pairs of which either half may be solid. They are named by how far they are
//! `ahead` of her foot and how many rows below it, so row -16 is at her head and row 2 is her floor.

use std::ops::RangeInclusive;

use lemmus_engine::{Plane, Point, Terrain};

use crate::ground;

/// The row that a standing lix stands on.
pub const FLOOR: i32 = 2;
/// The highest row in a [`Column`]. It has [`Plane::WINDOW`] rows.
const TOP_ROW: i32 = -32;

/// Whoever tells the observer of the pixels that a rule has tested.
pub trait Probe {
    fn is_listening(&self) -> bool;

    fn report(&mut self, at: Point);
}

/// A column of wide pixels, fetched at once. The observer hears of a pixel only when a rule asks about it.
#[derive(Clone, Copy)]
pub struct Column {
    /// Where its row 0 is.
    origin: Point,
    solid: u64,
}

impl Column {
    #[inline(always)]
    pub fn at(terrain: &Terrain, origin: Point) -> Self {
        const { assert!(TOP_ROW + Plane::WINDOW > 16, "a column must reach as far down as any rule looks") };
        Self { origin, solid: ground::wide_column(terrain, origin.offset(0, TOP_ROW)) }
    }

    /// A short cut that the observer does not hear of.
    pub fn is_air_throughout(self, rows: RangeInclusive<i32>) -> bool {
        (self.solid >> (rows.start() - TOP_ROW)).trailing_zeros() as i32 > rows.end() - rows.start()
    }

    #[inline]
    pub fn is_solid(self, turn: &mut impl Probe, row: i32) -> bool {
        self.report(turn, row, 1, 1);
        self.solid >> (row - TOP_ROW) & 1 != 0
    }

    /// How many solid pixels follow each other upwards from a row, counting no further than `most`.
    #[inline]
    pub fn solid_upwards(self, turn: &mut impl Probe, from: i32, most: i32) -> i32 {
        self.run(turn, Self::upwards(self.solid, from).leading_ones(), from, -1, most)
    }

    #[inline]
    pub fn air_upwards(self, turn: &mut impl Probe, from: i32, most: i32) -> i32 {
        self.run(turn, Self::upwards(self.solid, from).leading_zeros(), from, -1, most)
    }

    /// How far she could sink before she stood on something, counting no further than `most`.
    #[inline]
    pub fn drop(self, turn: &mut impl Probe, most: i32) -> i32 {
        self.run(turn, (self.solid >> (FLOOR - TOP_ROW)).trailing_zeros(), FLOOR, 1, most)
    }

    /// Looks from the bottom up.
    #[inline]
    pub fn any_solid(self, turn: &mut impl Probe, rows: RangeInclusive<i32>) -> bool {
        let count = rows.end() - rows.start() + 1;
        self.air_upwards(turn, *rows.end(), count) < count
    }

    #[inline]
    pub fn all_solid(self, turn: &mut impl Probe, rows: RangeInclusive<i32>) -> bool {
        let count = rows.end() - rows.start() + 1;
        self.solid_upwards(turn, *rows.end(), count) == count
    }

    pub fn count_solid(self, turn: &mut impl Probe, rows: RangeInclusive<i32>) -> u32 {
        let count = rows.end() - rows.start() + 1;
        self.report(turn, *rows.start(), 1, count);
        (self.solid >> (rows.start() - TOP_ROW) & ((1 << count) - 1)).count_ones()
    }

    /// The pixels from a row upwards, with that row in the highest bit.
    #[inline]
    fn upwards(solid: u64, from: i32) -> u64 {
        solid << (u64::BITS as i32 - 1 - (from - TOP_ROW))
    }

    #[inline]
    fn run(self, turn: &mut impl Probe, length: u32, from: i32, step: i32, most: i32) -> i32 {
        // The pixel that ends a run has been tested too.
        self.report(turn, from, step, most.min(length as i32 + 1));
        most.min(length as i32)
    }

    #[inline]
    fn report(self, turn: &mut impl Probe, from: i32, step: i32, count: i32) {
        if turn.is_listening() {
            for row in (0..count).map(|pixel| from + pixel * step) {
                turn.report(self.origin.offset(0, row));
                turn.report(self.origin.offset(1, row));
            }
        }
    }
}
