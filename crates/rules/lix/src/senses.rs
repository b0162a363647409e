//! What a lix finds out about the terrain round her.
//!
//! Nearly every test reads wide pixels: pairs of which either half may be solid. They are named by how far they are
//! `ahead` of her foot and how many rows below it, so row -16 is at her head and row 2 is her floor.

use std::ops::RangeInclusive;

use lemmus_engine::{Mask, Observer, Plane, Point};

use crate::ground;
use crate::turn::Turn;

/// The row that a standing lix stands on.
pub const FLOOR: i32 = 2;
/// The highest row in a [`Column`]. It has [`Plane::WINDOW`] rows.
const TOP_ROW: i32 = -32;

/// A column of wide pixels, fetched at once. The observer hears of a pixel only when a rule asks about it.
#[derive(Clone, Copy)]
pub struct Column {
    /// Where its row 0 is.
    origin: Point,
    solid: u64,
}

impl Column {
    /// A short cut that the observer does not hear of.
    pub fn is_air_throughout(self, rows: RangeInclusive<i32>) -> bool {
        (self.solid >> (rows.start() - TOP_ROW)).trailing_zeros() as i32 > rows.end() - rows.start()
    }

    #[inline]
    pub fn is_solid(self, turn: &mut Turn<impl Observer>, row: i32) -> bool {
        self.report(turn, row, 1, 1);
        self.solid >> (row - TOP_ROW) & 1 != 0
    }

    /// How many solid pixels follow each other upwards from a row, counting no further than `most`.
    #[inline]
    pub fn solid_upwards(self, turn: &mut Turn<impl Observer>, from: i32, most: i32) -> i32 {
        self.run(turn, Self::upwards(self.solid, from).leading_ones(), from, -1, most)
    }

    #[inline]
    pub fn air_upwards(self, turn: &mut Turn<impl Observer>, from: i32, most: i32) -> i32 {
        self.run(turn, Self::upwards(self.solid, from).leading_zeros(), from, -1, most)
    }

    /// How far she could sink before she stood on something, counting no further than `most`.
    #[inline]
    pub fn drop(self, turn: &mut Turn<impl Observer>, most: i32) -> i32 {
        self.run(turn, (self.solid >> (FLOOR - TOP_ROW)).trailing_zeros(), FLOOR, 1, most)
    }

    /// Looks from the bottom up.
    #[inline]
    pub fn any_solid(self, turn: &mut Turn<impl Observer>, rows: RangeInclusive<i32>) -> bool {
        let count = rows.end() - rows.start() + 1;
        self.air_upwards(turn, *rows.end(), count) < count
    }

    #[inline]
    pub fn all_solid(self, turn: &mut Turn<impl Observer>, rows: RangeInclusive<i32>) -> bool {
        let count = rows.end() - rows.start() + 1;
        self.solid_upwards(turn, *rows.end(), count) == count
    }

    pub fn count_solid(self, turn: &mut Turn<impl Observer>, rows: RangeInclusive<i32>) -> u32 {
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
    fn run(self, turn: &mut Turn<impl Observer>, length: u32, from: i32, step: i32, most: i32) -> i32 {
        // The pixel that ends a run has been tested too.
        self.report(turn, from, step, most.min(length as i32 + 1));
        most.min(length as i32)
    }

    #[inline]
    fn report(self, turn: &mut Turn<impl Observer>, from: i32, step: i32, count: i32) {
        if turn.observer.is_listening() {
            for row in (0..count).map(|pixel| from + pixel * step) {
                turn.report(self.origin.offset(0, row));
                turn.report(self.origin.offset(1, row));
            }
        }
    }
}

impl<O: Observer> Turn<'_, O> {
    /// Valid until she moves up or down.
    #[inline(always)]
    pub fn column(&self, ahead: i32) -> Column {
        const { assert!(TOP_ROW + Plane::WINDOW > 16, "a column must reach as far down as any rule looks") };
        let origin = self.lix.position.offset(ahead * self.lix.facing.sign(), 0);
        Column { origin, solid: ground::wide_column(&self.world.terrain, origin.offset(0, TOP_ROW)) }
    }

    #[inline]
    pub fn is_solid(&mut self, ahead: i32, row: i32) -> bool {
        self.column(ahead).is_solid(self, row)
    }

    #[inline]
    pub fn is_grounded(&mut self) -> bool {
        self.is_solid(0, FLOOR)
    }

    /// See [`Column::drop`].
    #[inline]
    pub fn drop(&mut self, most: i32) -> i32 {
        self.column(0).drop(self, most)
    }

    /// Tests a single pixel, at an offset that takes no account of her facing.
    pub fn is_steel(&mut self, dx: i32, dy: i32) -> bool {
        let at = self.lix.position.offset(dx, dy);
        self.report(at);
        ground::steel_column(&self.world.terrain, at) & 1 != 0
    }

    /// Whether any single pixel under a mask is steel.
    pub fn strikes_steel(&mut self, mask: &Mask) -> bool {
        mask.columns(self.lix.position).any(|(top, pixels)| {
            let steel = ground::steel_column(&self.world.terrain, top) & pixels;
            if self.observer.is_listening() {
                let tested = (0..Plane::WINDOW).take(steel.trailing_zeros() as usize + 1);
                tested.filter(|row| pixels >> row & 1 != 0).for_each(|row| self.report(top.offset(0, row)));
            }
            steel != 0
        })
    }

    #[inline]
    fn report(&mut self, at: Point) {
        if self.observer.is_listening() {
            self.observer.probe(self.map().wrap(at), ground::material(&self.world.terrain, at));
        }
    }
}
