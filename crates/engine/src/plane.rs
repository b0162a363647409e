//! A bitmap of one bit a pixel, stored by columns, whose copies share what they have not changed.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

const STRIP_WIDTH: usize = 64;
/// Empty bytes above each column. They also lie below the column before, so a read needs no clipping.
const MARGIN_BYTES: usize = Plane::WINDOW as usize / 8;
const WINDOW_BITS: u64 = (1 << Plane::WINDOW) - 1;

/// Lemmings look up and down far more than sideways, so a column's pixels are neighbours in memory and any
/// [`Plane::WINDOW`] of them are one load. Columns are grouped in strips, which are copied on first write.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plane {
    width: i32,
    height: i32,
    /// Narrow, so that the compiler knows that offsets cannot overflow.
    column_bytes: u32,
    strips: Arc<[Arc<[u8]>]>,
}

/// What it takes to read a plane, copied out of it so that a loop can keep it in registers.
#[derive(Clone, Copy)]
pub struct PlaneReader<'a> {
    strips: &'a [Arc<[u8]>],
    rows: u32,
    column_bytes: u32,
}

impl PlaneReader<'_> {
    /// As [`Plane::column`]. Outside the plane, it may give `None` for no pixels.
    #[inline(always)]
    pub fn column(self, x: i32, top: i32) -> Option<u64> {
        self.either_column(x, top, 0)
    }

    /// The pixels that are set in either of a pair of columns, of which the left one has an even number.
    #[inline(always)]
    pub fn column_pair(self, x: i32, top: i32) -> Option<u64> {
        self.either_column(x & !1, top, 1)
    }

    /// The second column is so many to the right, and in the same strip.
    #[inline(always)]
    fn either_column(self, x: i32, top: i32, apart: usize) -> Option<u64> {
        let row = Some(top.wrapping_add(Plane::WINDOW) as u32).filter(|&row| row < self.rows)? as usize;
        let (x, column_bytes) = (x as u32 as usize, self.column_bytes as usize);
        let (at, second) = (x % STRIP_WIDTH * column_bytes + row / 8, apart * column_bytes);
        let bytes = self.strips.get(x / STRIP_WIDTH)?.get(at..at + second + 8)?;
        Some((load(bytes, 0) | load(bytes, second)) >> (row % 8) & WINDOW_BITS)
    }
}

/// What [`Plane::stamp`] does under each set pixel of the stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Set,
    Clear,
}

impl Plane {
    /// How many pixels of a column are read or written at once.
    pub const WINDOW: i32 = 56;

    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let column_bytes = MARGIN_BYTES + (height as usize).div_ceil(8);
        let columns = STRIP_WIDTH.min((width as usize).next_multiple_of(2));
        let blank: Arc<[u8]> = std::iter::repeat_n(0, columns * column_bytes + size_of::<u64>()).collect();
        let strips = vec![blank; (width as usize).div_ceil(STRIP_WIDTH)].into();
        Self { width, height, column_bytes: column_bytes as u32, strips }
    }

    pub fn from_fn(width: i32, height: i32, mut is_set: impl FnMut(i32, i32) -> bool) -> Self {
        let mut plane = Self::new(width, height);
        let column_bytes = plane.column_bytes as usize;
        plane.edit_strips(plane.bounds(), |columns, bytes| {
            for (x, column) in columns.zip(bytes.chunks_mut(column_bytes)) {
                for (top, byte) in (0..height).step_by(8).zip(&mut column[MARGIN_BYTES..]) {
                    let rows = top..height.min(top + 8);
                    *byte = rows.fold(0, |bits, y| bits | u8::from(is_set(x as i32, y)) << (y - top));
                }
            }
        });
        plane
    }

    /// Takes a byte a pixel, by rows from the top. A pixel is set if its byte is 128 or more.
    pub fn from_top_bits(width: i32, height: i32, bytes: &[u8]) -> Self {
        let (mut plane, width) = (Self::new(width, height), width as usize);
        // Eight rows at a time become a byte of each column, in a loop that takes many columns at once.
        let mut bands = vec![0; width * (height as usize).div_ceil(8)];
        for (y, row) in bytes.chunks(width.max(1)).enumerate() {
            let bit = 1 << (y % 8);
            for (band, &byte) in bands[y / 8 * width..].iter_mut().zip(row) {
                *band |= if byte >= 128 { bit } else { 0 };
            }
        }
        let column_bytes = plane.column_bytes as usize;
        plane.edit_strips(plane.bounds(), |columns, strip| {
            for (x, column) in columns.zip(strip.chunks_mut(column_bytes)) {
                for (byte, &band) in column[MARGIN_BYTES..].iter_mut().zip(bands.iter().skip(x).step_by(width)) {
                    *byte = band;
                }
            }
        });
        plane
    }

    /// Reads a drawing with one word a row, in which any character but `.` is set.
    pub fn from_drawing(drawing: &str) -> Self {
        let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        Self::from_fn(width as i32, rows.len() as i32, |x, y| {
            rows[y as usize].get(x as usize).is_some_and(|&c| c != b'.')
        })
    }

    /// Its mirror image, with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = Self::new(self.width, self.height);
        mirrored.blend_area(self.bounds(), Blend::Set, |x, top| self.column(self.width - 1 - x, top));
        mirrored
    }

    /// Its mirror image about the diagonal from the top left corner, in which rows have become columns.
    pub fn transposed(&self) -> Self {
        let (mut transposed, rows) = (Self::new(self.height, self.width), self.to_rows());
        let (column_bytes, row_bytes) = (transposed.column_bytes as usize, (self.width as usize).div_ceil(8));
        transposed.edit_strips(transposed.bounds(), |columns, bytes| {
            for (x, column) in columns.zip(bytes.chunks_mut(column_bytes)) {
                column[MARGIN_BYTES..].copy_from_slice(&rows[x * row_bytes..][..row_bytes]);
            }
        });
        transposed
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Pixels outside the plane are never set.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> bool {
        self.column(x, y) & 1 != 0
    }

    /// The [`Plane::WINDOW`] pixels from (x, top) downwards, with the top one in bit 0.
    #[inline]
    pub fn column(&self, x: i32, top: i32) -> u64 {
        self.reader().column(x, top).unwrap_or(0)
    }

    #[inline(always)]
    pub fn reader(&self) -> PlaneReader<'_> {
        PlaneReader { strips: &self.strips, rows: (self.height + Self::WINDOW) as u32, column_bytes: self.column_bytes }
    }

    /// Sets or clears pixels of neighbouring columns, as [`Plane::column`] numbers them, and leaves in `columns` those
    /// that changed. Nothing is copied unless some do.
    #[inline]
    pub(crate) fn blend_columns(&mut self, corner: Point, columns: &mut [u64], blend: Blend) {
        let (inside, reader) = (rows_inside(corner.y, self.height), self.reader());
        let mut changes = 0;
        for (x, pixels) in (corner.x..).zip(&mut *columns) {
            *pixels &= match (reader.column(x, corner.y), blend) {
                (Some(present), Blend::Set) if x < self.width => inside & !present,
                (Some(present), Blend::Clear) => present,
                _ => 0,
            };
            changes |= *pixels;
        }
        if changes != 0 {
            let (span, column_bytes) = (Rect::new(corner.x, 0, columns.len() as i32, 1), self.column_bytes as usize);
            self.edit_strips(span.intersection(self.bounds()), |span, bytes| {
                let changed = &columns[(span.start as i32 - corner.x) as usize..][..span.len()];
                for (number, &pixels) in changed.iter().enumerate() {
                    blend_window(bytes, number * column_bytes, corner.y, pixels, blend);
                }
            });
        }
    }

    pub fn fill(&mut self, area: Rect, blend: Blend) {
        self.blend_area(area, blend, |_, _| WINDOW_BITS);
    }

    /// Applies another plane with its top left corner at the given point, clipped on all sides.
    pub fn stamp(&mut self, stamp: &Self, corner: Point, blend: Blend) {
        let area = stamp.bounds().offset(corner.x, corner.y);
        for (left, strip) in area.columns().step_by(STRIP_WIDTH).zip(stamp.strips.iter()) {
            let part = area.intersection(Rect { x: left, width: STRIP_WIDTH as i32, ..area });
            let (strip, column_bytes): (&[u8], _) = (strip, stamp.column_bytes as usize);
            self.blend_area(part, blend, move |x, top| {
                let row = (top - corner.y + Self::WINDOW) as u32 as usize;
                load(strip, (x - left) as u32 as usize * column_bytes + row / 8) >> (row % 8)
            });
        }
    }

    /// How many pixels are set.
    pub fn count(&self) -> u32 {
        // The bytes after the last whole word are always empty.
        let words = self.strips.iter().flat_map(|strip| strip.as_chunks().0);
        words.map(|&word| u64::from_le_bytes(word).count_ones()).sum()
    }

    /// Rows from the top, each padded to whole bytes, with the leftmost pixel in bit 0.
    pub fn to_rows(&self) -> Vec<u8> {
        let row_bytes = (self.width as usize).div_ceil(8);
        let mut rows = vec![0; row_bytes * self.height as usize];
        for byte in 0..row_bytes {
            for top in (0..self.height).step_by(8) {
                let columns = std::array::from_fn(|x| self.column((byte * 8 + x) as i32, top) as u8);
                for (y, bits) in (top..self.height).zip(transpose(columns)) {
                    rows[y as usize * row_bytes + byte] = bits;
                }
            }
        }
        rows
    }

    /// The CRC-32 of [`Plane::to_rows`], as traces print it.
    pub fn crc32(&self) -> u32 {
        crc32fast::hash(&self.to_rows())
    }

    /// Blends in what `pixels` gives for each column of an area, and the top of each window on it.
    #[inline(always)]
    fn blend_area(&mut self, area: Rect, blend: Blend, pixels: impl Fn(i32, i32) -> u64) {
        let (area, column_bytes) = (area.intersection(self.bounds()), self.column_bytes as usize);
        self.edit_strips(area, |columns, bytes| {
            // A column's windows overlap in memory. Going across first, no load has to wait for the store before it.
            for top in area.rows().step_by(Self::WINDOW as usize) {
                let inside = rows_inside(top, area.rows().end);
                for (number, x) in columns.clone().enumerate() {
                    blend_window(bytes, number * column_bytes, top, pixels(x as i32, top) & inside, blend);
                }
            }
        });
    }

    /// For each strip that an area on the plane touches, calls `edit` with the area's columns there, and the strip's bytes
    /// from the first of them on.
    #[inline(always)]
    fn edit_strips(&mut self, area: Rect, mut edit: impl FnMut(Range<usize>, &mut [u8])) {
        if area.is_empty() {
            return;
        }
        let (left, right) = (area.x as usize, area.columns().end as usize);
        let first = left / STRIP_WIDTH;
        for (index, strip) in (first..).zip(&mut Arc::make_mut(&mut self.strips)[first..right.div_ceil(STRIP_WIDTH)]) {
            let columns = left.max(index * STRIP_WIDTH)..right.min((index + 1) * STRIP_WIDTH);
            let start = columns.start % STRIP_WIDTH * self.column_bytes as usize;
            edit(columns, &mut Arc::make_mut(strip)[start..]);
        }
    }
}

#[inline]
fn load(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("the slice is eight bytes long"))
}

/// The column starts at `bytes[column]`.
#[inline]
fn blend_window(bytes: &mut [u8], column: usize, top: i32, pixels: u64, blend: Blend) {
    let row = (top + Plane::WINDOW) as u32 as usize;
    let (at, pixels) = (column + row / 8, pixels << (row % 8));
    let word = match blend {
        Blend::Set => load(bytes, at) | pixels,
        Blend::Clear => load(bytes, at) & !pixels,
    };
    bytes[at..at + 8].copy_from_slice(&word.to_le_bytes());
}

/// The bits of a window at `top` that stand for rows from 0 up to, but not including, `bottom`.
#[inline]
fn rows_inside(top: i32, bottom: i32) -> u64 {
    let above = |row: i32| (1u64 << row.saturating_sub(top).clamp(0, Plane::WINDOW)) - 1;
    above(bottom) & !above(0)
}

/// Mirrors eight by eight bits about their diagonal, by swapping ever larger blocks.
fn transpose(bytes: [u8; 8]) -> [u8; 8] {
    let mut bits = u64::from_le_bytes(bytes);
    for (distance, blocks) in [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)] {
        let swapped = (bits ^ bits >> distance) & blocks;
        bits ^= swapped ^ swapped << distance;
    }
    bits.to_le_bytes()
}

impl fmt::Debug for Plane {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Plane({}x{}, {} set)", self.width, self.height, self.count())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn speckled(width: i32, height: i32, seed: i32) -> impl Fn(i32, i32) -> bool {
        move |x, y| Rect::new(0, 0, width, height).contains(Point::new(x, y)) && (x * 7 + y * y + seed) % 3 == 0
    }

    #[test]
    fn rows_put_the_leftmost_pixel_in_bit_0() {
        let plane = Plane::from_drawing("#........# .##.......");
        assert_eq!(plane.to_rows(), [0b1, 0b10, 0b110, 0]);
    }

    #[test]
    fn a_copy_does_not_see_later_edits() {
        let mut plane = Plane::new(200, 10);
        let copy = plane.clone();
        plane.fill(Rect::new(60, 2, 10, 3), Blend::Set);
        assert_eq!((plane.count(), copy.count()), (30, 0));
    }

    #[test]
    fn writes_outside_are_dropped() {
        let mut plane = Plane::new(2, 3);
        let mut set = |x, top| {
            let mut columns = [0xFF; 2];
            plane.blend_columns(Point::new(x, top), &mut columns, Blend::Set);
            columns
        };
        assert_eq!([set(-1, -2), set(2, 0), set(1, i32::MIN)], [[0, 0b11100], [0, 0], [0, 0]]);
        assert_eq!(plane.count(), 3);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn stamping_agrees_with_a_loop_over_pixels(
            size in (1..150, 1..130), stamp_size in (1..90, 1..90), corner in (-80..160, -80..140), set: bool,
        ) {
            let (under, over) = (speckled(size.0, size.1, 0), speckled(stamp_size.0, stamp_size.1, 1));
            let mut plane = Plane::from_fn(size.0, size.1, &under);
            let stamp = Plane::from_fn(stamp_size.0, stamp_size.1, &over);
            plane.stamp(&stamp, Point::new(corner.0, corner.1), if set { Blend::Set } else { Blend::Clear });

            let mut count = 0;
            for (x, y) in (-2..size.0 + 2).flat_map(|x| (-60..size.1 + 60).map(move |y| (x, y))) {
                let inside = plane.bounds().contains(Point::new(x, y));
                let expected = inside && if over(x - corner.0, y - corner.1) { set } else { under(x, y) };
                prop_assert_eq!(plane.get(x, y), expected);
                prop_assert_eq!(plane.column(x, y - 55) >> 55 != 0, expected);
                count += u32::from(expected);
            }
            prop_assert_eq!(plane.count(), count);
        }

        #[test]
        fn mirror_images_and_pairs_agree_with_a_loop_over_pixels(width in 0..150, height in 0..130) {
            let is_set = speckled(width, height, 0);
            let plane = Plane::from_fn(width, height, &is_set);
            prop_assert_eq!(plane.mirrored(), Plane::from_fn(width, height, |x, y| is_set(width - 1 - x, y)));
            prop_assert_eq!(plane.transposed(), Plane::from_fn(height, width, |x, y| is_set(y, x)));
            for (x, top) in (-3..width + 3).flat_map(|x| (-60..height + 3).step_by(7).map(move |top| (x, top))) {
                let pair = plane.reader().column_pair(x, top).unwrap_or(0);
                prop_assert_eq!(pair, plane.column(x & !1, top) | plane.column(x | 1, top));
            }
        }
    }
}
