//! The collision map.

use std::array;

use crate::column::{Column, Footing};

/// Empty rows above and below the map: a column's worth, so that a clamped position reads only those.
const MARGIN: i16 = 16;

/// One bit a pixel. Everything outside is empty.
///
/// It is stored column by column inside an empty border, so a lemming's probes are one load with no test of bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: i16,
    height: i16,
    column_bytes: u16,
    bytes: Vec<u8>,
}

impl Map {
    pub const MAX_SIDE: u16 = 16_384;

    /// Asks `is_solid(x, y)` about every pixel. A side longer than [`Map::MAX_SIDE`] is cut short.
    pub fn from_fn(width: u16, height: u16, mut is_solid: impl FnMut(i16, i16) -> bool) -> Self {
        let [width, height] = [width, height].map(|side| side.min(Self::MAX_SIDE) as i16);
        let column_bytes = ((height + 2 * MARGIN) as u16).div_ceil(8) + size_of::<u32>() as u16;
        let bytes = vec![0; usize::from(column_bytes) * (width as usize + 2)];
        let mut map = Self { width, height, column_bytes, bytes };
        for y in 0..height {
            for x in (0..width).filter(|&x| is_solid(x, y)) {
                map.set(x, y, true);
            }
        }
        map
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    pub fn is_solid(&self, x: i16, y: i16) -> bool {
        let bit = self.bit(x, y) as usize;
        self.bytes[bit / 8] >> (bit % 8) & 1 != 0
    }

    /// Changes a pixel, unless it is outside.
    pub fn set(&mut self, x: i16, y: i16, solid: bool) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            let bit = self.bit(x, y) as usize;
            let byte = &mut self.bytes[bit / 8];
            *byte = *byte & !(1 << (bit % 8)) | u8::from(solid) << (bit % 8);
        }
    }

    /// The footings at a batch of positions. Addresses are found in a loop of their own so that it vectorises.
    #[inline]
    pub(crate) fn footings<const N: usize>(&self, x: &[i16; N], y: &[i16; N]) -> [Footing; N] {
        let tops: [u32; N] = array::from_fn(|lane| self.top_of_column(x[lane], y[lane]));
        array::from_fn(|lane| self.load(tops[lane]).footing())
    }

    #[inline]
    pub(crate) fn column(&self, x: i16, y: i16) -> Column {
        self.load(self.top_of_column(x, y))
    }

    #[inline]
    fn load(&self, bit: u32) -> Column {
        let byte = bit as usize / 8;
        let word = self.bytes[byte..byte + 4].try_into().expect("four bytes");
        Column((u32::from_le_bytes(word) >> (bit % 8)) as u16)
    }

    #[inline]
    fn top_of_column(&self, x: i16, y: i16) -> u32 {
        self.bit(x, y.saturating_sub(Column::ABOVE as i16))
    }

    #[inline]
    fn bit(&self, x: i16, y: i16) -> u32 {
        let column = (x.max(-1).min(self.width) + 1) as u16;
        let row = (y.max(-MARGIN).min(self.height) + MARGIN) as u16;
        u32::from(column) * u32::from(self.column_bytes * 8) + u32::from(row)
    }
}
