//! The picture, painted from front to back.

use std::ops::Range;

use crate::colouring::Colouring;
use crate::stencil::InkStencil;

/// A strip of the picture is as wide as a word has bits, and is divided into bands of this many rows.
const STRIP: i32 = 64;
const BAND: usize = 16;
/// Enough for a multiplication to divide any distance within a figure by its scale, exactly.
const FRACTION_BITS: u32 = 20;

/// RGBA pixels that can each be painted once, so whatever is drawn first is in front.
///
/// A bit for each pixel says whether it is still open. A lemming that is hidden costs a few comparisons, and a dense
/// crowd little more than filling the picture.
#[derive(Default)]
pub struct PixelBuffer {
    width: i32,
    height: i32,
    pixels: Vec<[u8; 4]>,
    strips: Vec<Strip>,
    /// For each band, how many strips have an open pixel in it.
    open_strips: Vec<usize>,
    /// The colours of the figure that is being drawn.
    palette: Vec<[u8; 4]>,
}

struct Strip {
    open_in_row: Vec<u64>,
    /// The columns that are open in any of a band's rows.
    open_in_band: Vec<u64>,
}

/// One lemming, as it is to be drawn.
pub(crate) struct Figure<'a> {
    pub stencil: &'a InkStencil,
    pub frame: usize,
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

    /// Draws a whole picture, from front to back.
    pub(crate) fn draw(&mut self, draw_figures: impl FnOnce(&mut Self)) {
        self.open_all();
        draw_figures(self);
        self.clear_open();
    }

    /// The longest run of rows that are painted from side to side.
    pub(crate) fn full_rows(&self) -> Range<i32> {
        let (mut longest, mut start) = (0..0, 0);
        for (end, &open) in (1..).zip(&self.open_strips) {
            if open > 0 {
                start = end;
            } else if end - start > longest.end - longest.start {
                longest = start..end;
            }
        }
        longest.start * BAND as i32..longest.end * BAND as i32
    }

    fn clear_open(&mut self) {
        for (y, line) in self.pixels.chunks_mut(self.width.max(1) as usize).enumerate() {
            for (pixels, strip) in line.chunks_mut(STRIP as usize).zip(&self.strips) {
                match strip.open_in_row[y] {
                    u64::MAX => pixels.fill([0; 4]),
                    open => columns_of(open).for_each(|x| pixels[x] = [0; 4]),
                }
            }
        }
    }

    fn open_all(&mut self) {
        let rows = self.height as usize;
        let strip = |left: i32| {
            let open = bits(-left..self.width - left);
            Strip { open_in_row: vec![open; rows], open_in_band: vec![open; rows.div_ceil(BAND)] }
        };
        self.strips = (0..self.width).step_by(STRIP as usize).map(strip).collect();
        self.open_strips = vec![self.strips.len(); rows.div_ceil(BAND)];
    }

    #[inline]
    pub(crate) fn draw_behind(&mut self, figure: &Figure) {
        let Figure { stencil, left, top, scale, .. } = *figure;
        let columns = left.max(0)..(left + stencil.width * scale).min(self.width);
        let rows = top.max(0)..(top + stencil.height * scale).min(self.height);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let bands = rows.start as usize / BAND..(rows.end as usize).div_ceil(BAND);
        self.palette.clear();
        for strip in columns.start as usize / STRIP as usize..(columns.end as usize).div_ceil(STRIP as usize) {
            let open = self.strips[strip].open_in_band[bands.clone()].iter().fold(0, |open, band| open | band);
            let start = strip as i32 * STRIP;
            if open != 0 && open & bits(columns.start - start..columns.end - start) != 0 && self.paint(strip, figure) {
                let Strip { open_in_row, open_in_band } = &mut self.strips[strip];
                for (band, rows) in bands.clone().zip(open_in_row[bands.start * BAND..].chunks(BAND)) {
                    let open = rows.iter().fold(0, |open, row| open | row);
                    self.open_strips[band] -= usize::from(open_in_band[band] != 0 && open == 0);
                    open_in_band[band] = open;
                }
            }
        }
    }

    /// Paints the part of a figure that lies in one strip, and says whether any of it showed.
    #[inline(never)]
    fn paint(&mut self, strip: usize, figure: &Figure) -> bool {
        let Figure { stencil, top, scale, mirrored, colouring, .. } = *figure;
        let start = strip as i32 * STRIP;
        let (left, right) = (figure.left - start, figure.left - start + stencil.width * scale);
        // A column of the strip times `step`, plus `first`, is the sprite's column with a fraction.
        let reciprocal = (1 << FRACTION_BITS) / scale + 1;
        let (first, step) =
            if mirrored { ((right - 1) * reciprocal, -reciprocal) } else { (-left * reciprocal, reciprocal) };
        let (open_in_row, inside, mut has_shown) = (&mut self.strips[strip].open_in_row[..], bits(left..right), false);
        for (top, row) in (top..).step_by(scale as usize).zip(&stencil.frames[figure.frame]) {
            let rows = top.clamp(0, self.height) as usize..(top + scale).clamp(0, self.height) as usize;
            if open_in_row[rows.clone()].iter().fold(0, |open, row| open | row) & inside == 0 {
                continue;
            }
            let drawn = row.drawn.iter().fold(0, |drawn, span| {
                let (from, to) = (span.start * scale, span.end * scale);
                drawn | bits(if mirrored { right - to..right - from } else { left + from..left + to })
            });
            for (y, open) in rows.clone().zip(&mut open_in_row[rows]) {
                let fresh = *open & drawn;
                if fresh == 0 {
                    continue;
                }
                if self.palette.is_empty() {
                    self.palette.extend(stencil.inks.iter().map(|&ink| colouring.pixel(ink)));
                }
                (*open, has_shown) = (*open ^ fresh, true);
                let (line, inks, palette) =
                    (&mut self.pixels[y * self.width as usize + start as usize..], &row.inks[..], &self.palette[..]);
                for x in columns_of(fresh) {
                    line[x] = palette[usize::from(inks[((first + step * x as i32) >> FRACTION_BITS) as usize])];
                }
            }
        }
        has_shown
    }
}

/// The place of each bit that is set.
fn columns_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        column
    })
}

/// The part of a span of columns that lies within a strip.
fn bits(columns: Range<i32>) -> u64 {
    let from = |column: i32| u64::MAX.checked_shl(column.max(0) as u32).unwrap_or(0);
    from(columns.start) & !from(columns.end)
}
