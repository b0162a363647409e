//! Sheets whose cells are boxes of one colour, with lines or a page of another between them.

use std::ops::Range;

use super::profile::GridAxis;
use crate::cell::stretches;
use crate::{Rgb, SourceImage};

const SMALLEST_CELL: usize = 6;
/// A line may have one pixel in this many scribbled over.
const STRAYS: u32 = 100;

/// The grid across and down, and the colour behind the figures, unless that is transparent.
pub(super) fn grid(picture: &SourceImage) -> Option<(GridAxis, GridAxis, Option<Rgb>)> {
    let (width, height) = (picture.width(), picture.height());
    let is_plain = |x, colour| (0..height).all(|y| picture.colour(x, y) == colour);
    let mut line_colours: Vec<_> =
        (0..width).map(|x| (x, picture.colour(x, 0))).filter(|&(x, it)| is_plain(x, it)).collect();
    line_colours.sort_by_key(|&(_, colour)| colour);
    line_colours.dedup_by_key(|&mut (_, colour)| colour);
    line_colours.into_iter().take(4).find_map(|(_, line)| {
        let is_in_cell = |x, y| picture.colour(x, y) != line;
        let columns = stretches((0..width).map(|x| is_band(height, |y| is_in_cell(x, y))));
        let rows = stretches((0..height).map(|y| is_band(width, |x| is_in_cell(x, y))));
        let (across, down) = (axis(&columns)?, axis(&rows)?);

        // Figures of one size could be taken for cells, but their corners are seldom all drawn alike.
        let corners = rows.iter().flat_map(|row| columns.iter().map(move |column| (column, row)));
        let corners = corners.map(|(x, y)| [x.start, x.end - 1].map(|x| picture.colour(x as u32, y.start as u32)));
        let used: Vec<_> = corners.filter(|&corners| corners != [line; 2]).collect();
        let backdrop = used.first()?[0];
        let alike = used.iter().filter(|&&corners| corners == [backdrop; 2]).count();
        (alike >= 2 && 10 * alike >= 9 * used.len() && is_backdrop(picture, across, down, backdrop))
            .then_some((across, down, backdrop))
    })
}

/// Whether something else is drawn on it too, as a row of plain blocks is no grid.
fn is_backdrop(picture: &SourceImage, across: GridAxis, down: GridAxis, colour: Option<Rgb>) -> bool {
    let is_inside =
        |at: u32, axis: GridAxis| at >= axis.origin && (at - axis.origin) % (axis.size + axis.gap) < axis.size;
    let line = picture.colour(across.origin + across.size, down.origin);
    let inside = picture.image.enumerate_pixels().filter(|&(x, y, _)| is_inside(x, across) && is_inside(y, down));
    let colours = inside.map(|(x, y, _)| picture.colour(x, y)).filter(|&it| it != line);
    let (plain, drawn) =
        colours.fold((0, 0), |(plain, drawn), it| if it == colour { (plain + 1, drawn) } else { (plain, drawn + 1) });
    drawn > 0 && 2 * plain >= drawn
}

fn is_band(length: u32, is_in_cell: impl Fn(u32) -> bool) -> bool {
    (0..length).filter(|&along| is_in_cell(along)).count() as u32 > length / STRAYS
}

/// Bands of one size at a steady pitch, of which some may be missing.
fn axis(bands: &[Range<usize>]) -> Option<GridAxis> {
    let first = bands.first().filter(|band| band.len() >= SMALLEST_CELL)?;
    let pitch = bands.windows(2).map(|pair| pair[1].start - pair[0].start).min();
    // Figures that are plain blocks stand further apart than cells do.
    if pitch.is_some_and(|pitch| pitch > 2 * first.len()) {
        return None;
    }
    let is_in_step = |band: &Range<usize>| {
        band.len() == first.len() && (band.start - first.start).is_multiple_of(pitch.unwrap_or(1))
    };
    // A single band's gap is all that could follow it.
    let gap = pitch.map_or(first.start, |pitch| pitch.saturating_sub(first.len()));
    bands.iter().all(is_in_step).then_some(GridAxis {
        origin: first.start as u32,
        size: first.len() as u32,
        gap: gap as u32,
    })
}
