//! The picture, painted from front to back.

use std::ops::Range;

use crate::colouring::Colouring;
use crate::{Animation, AnimationFrame};

const TILE: i32 = 8;
const FULL: u64 = u64::MAX;

/// RGBA pixels that can each be painted once, so whatever is drawn first is in front.
///
/// A word for each tile of 8 by 8 records what is painted. A lemming that is hidden costs a few comparisons, and a
/// dense crowd little more than filling the picture.
#[derive(Default)]
pub struct PixelBuffer {
    width: i32,
    height: i32,
    pixels: Vec<[u8; 4]>,
    /// Bits beyond the picture's edges count as painted, which clips.
    painted: Vec<u64>,
    unpainted: usize,
}

/// One lemming, as it is to be drawn.
pub(crate) struct Figure<'a> {
    pub animation: &'a Animation,
    pub frame: &'a AnimationFrame,
    pub mirrored: bool,
    pub left: i32,
    pub top: i32,
    pub scale: i32,
    pub colouring: Colouring,
}

impl PixelBuffer {
    pub fn new(width: u16, height: u16) -> Self {
        let pixels = vec![[0; 4]; usize::from(width) * usize::from(height)];
        Self { width: width.into(), height: height.into(), pixels, ..Self::default() }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    /// Rows from the top. A pixel is opaque or all zeros.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    pub(crate) fn clear(&mut self) {
        self.pixels.fill([0; 4]);
        self.unpainted = self.pixels.len();
        self.painted.clear();
        let (columns, rows) = (0..self.width, 0..self.height);
        for row in tiles(&rows) {
            self.painted.extend(tiles(&columns).map(|column| !(across(column, &columns) & down(row, &rows))));
        }
    }

    pub(crate) fn draw_behind(&mut self, figure: &Figure) {
        let Figure { animation, left, top, scale, .. } = *figure;
        if self.unpainted == 0 || self.hides(left..left + animation.width * scale, top..top + animation.height * scale)
        {
            return;
        }
        for run in &figure.frame.runs {
            let x = left + scale * if figure.mirrored { animation.width - run.x - run.length } else { run.x };
            let y = top + scale * run.y;
            self.fill(x..x + run.length * scale, y..y + scale, figure.colouring.pixel(run.ink));
        }
    }

    fn hides(&self, columns: Range<i32>, rows: Range<i32>) -> bool {
        let (columns, rows) = (clip(columns, self.width), clip(rows, self.height));
        tiles(&rows).all(|row| tiles(&columns).all(|column| self.painted[self.tile_index(column, row)] == FULL))
    }

    fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, pixel: [u8; 4]) {
        let (columns, rows) = (clip(columns, self.width), clip(rows, self.height));
        for row in tiles(&rows) {
            let band = down(row, &rows);
            for column in tiles(&columns) {
                let tile = self.tile_index(column, row);
                let mut fresh = band & across(column, &columns) & !self.painted[tile];
                self.painted[tile] |= fresh;
                self.unpainted -= fresh.count_ones() as usize;
                let corner = (row * self.width + column) * TILE;
                while fresh != 0 {
                    let bit = fresh.trailing_zeros() as i32;
                    self.pixels[(corner + bit / TILE * self.width + bit % TILE) as usize] = pixel;
                    fresh &= fresh - 1;
                }
            }
        }
    }

    fn tile_index(&self, column: i32, row: i32) -> usize {
        (row * tiles(&(0..self.width)).end + column) as usize
    }
}

fn clip(span: Range<i32>, side: i32) -> Range<i32> {
    span.start.max(0)..span.end.min(side)
}

/// The tiles that a span of pixels touches.
fn tiles(span: &Range<i32>) -> Range<i32> {
    if span.is_empty() { 0..0 } else { span.start / TILE..(span.end - 1) / TILE + 1 }
}

/// How many pixels of a tile lie before a span that touches it, and how many after.
fn margins(tile: i32, span: &Range<i32>) -> (i32, i32) {
    ((span.start - tile * TILE).max(0), ((tile + 1) * TILE - span.end).max(0))
}

fn across(tile: i32, columns: &Range<i32>) -> u64 {
    let (before, after) = margins(tile, columns);
    u64::from_ne_bytes([u8::MAX << before & u8::MAX >> after; 8])
}

fn down(tile: i32, rows: &Range<i32>) -> u64 {
    let (before, after) = margins(tile, rows);
    FULL << (before * TILE) & FULL >> (after * TILE)
}
