//! The collision map.

use std::array;
use std::ops::RangeInclusive;

use crate::footing::{ABOVE, Footing, MOST_GAP};

/// Empty rows above and below the bits: a column's worth, so that a clamped position reads only those.
const MARGIN: i16 = 16;

/// One bit a pixel. Everything outside is empty.
///
/// Lemmings far outnumber changes to the map, so each place's footing is worked out beforehand from its bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolidMap {
    width: i16,
    height: i16,
    column_bytes: usize,
    /// Column by column, inside an empty border.
    bits: Vec<u8>,
    /// Row by row, inside a border of open air that stands for everywhere beyond it.
    footings: Vec<Footing>,
}

impl SolidMap {
    pub const MAX_SIDE: u16 = 16_384;

    /// Asks `is_solid(x, y)` about every pixel. A side longer than [`SolidMap::MAX_SIDE`] is cut short.
    pub fn from_fn(width: u16, height: u16, mut is_solid: impl FnMut(i16, i16) -> bool) -> Self {
        let [width, height] = [width, height].map(|side| side.min(Self::MAX_SIDE) as i16);
        let column_bytes = ((height + 2 * MARGIN) as usize).div_ceil(8) + size_of::<u32>();
        let bits = vec![0; column_bytes * (width as usize + 2)];
        let mut map = Self { width, height, column_bytes, bits, footings: Vec::new() };
        for y in 0..height {
            for x in (0..width).filter(|&x| is_solid(x, y)) {
                map.flip(x, y);
            }
        }
        map.footings = vec![Footing::OPEN_AIR; map.place(width, height + 1) as usize + 1];
        map.survey(0..=width - 1, -MOST_GAP..=height);
        map
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    pub fn is_solid(&self, x: i16, y: i16) -> bool {
        self.column(x, y) & 1 != 0
    }

    /// Changes a pixel, unless it is outside.
    pub fn set(&mut self, x: i16, y: i16, solid: bool) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) && self.is_solid(x, y) != solid {
            self.flip(x, y);
            self.survey((x - 1).max(0)..=(x + 1).min(self.width - 1), y - MOST_GAP..=(y + ABOVE).min(self.height));
        }
    }

    /// The footings at a batch of positions. Places are found in a loop of their own so that it vectorises.
    #[inline]
    pub(crate) fn footings<const N: usize>(&self, x: &[i16; N], y: &[i16; N]) -> [Footing; N] {
        let places: [u32; N] = array::from_fn(|lane| self.place(x[lane], y[lane]));
        array::from_fn(|lane| self.footings[places[lane] as usize])
    }

    fn survey(&mut self, columns: RangeInclusive<i16>, rows: RangeInclusive<i16>) {
        for y in rows {
            for x in columns.clone() {
                let place = self.place(x, y) as usize;
                self.footings[place] = Footing::new([x - 1, x, x + 1].map(|x| self.column(x, y - ABOVE)));
            }
        }
    }

    #[inline]
    fn place(&self, x: i16, y: i16) -> u32 {
        let column = (x.max(-1).min(self.width) + 1) as u16;
        let row = (y.max(-MOST_GAP).min(self.height + 1) + MOST_GAP) as u16;
        u32::from(row) * u32::from(self.width as u16 + 2) + u32::from(column)
    }

    /// Sixteen pixels downwards, with the first in bit 0.
    fn column(&self, x: i16, y: i16) -> u16 {
        let bit = self.bit(x, y);
        let word = self.bits[bit / 8..][..4].try_into().expect("four bytes");
        (u32::from_le_bytes(word) >> (bit % 8)) as u16
    }

    fn flip(&mut self, x: i16, y: i16) {
        let bit = self.bit(x, y);
        self.bits[bit / 8] ^= 1 << (bit % 8);
    }

    fn bit(&self, x: i16, y: i16) -> usize {
        (x.clamp(-1, self.width) + 1) as usize * self.column_bytes * 8
            + (y.clamp(-MARGIN, self.height) + MARGIN) as usize
    }
}
