//! Parts of a sheet.

use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub fn points(self) -> impl Iterator<Item = (u32, u32)> {
        (self.y..self.y + self.height).flat_map(move |y| (self.x..self.x + self.width).map(move |x| (x, y)))
    }
}

/// An area of the sheet, set `indent` columns and `drop` rows into a frame of `width` by `height`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub area: Area,
    pub indent: u32,
    pub drop: u32,
    pub width: u32,
    pub height: u32,
}

impl Cell {
    pub fn whole(area: Area) -> Self {
        Self { area, indent: 0, drop: 0, width: area.width, height: area.height }
    }

    /// Each of its pixels in the sheet, and in the frame.
    pub fn pixels(self) -> impl Iterator<Item = ((u32, u32), (u32, u32))> {
        self.area.points().map(move |(x, y)| ((x, y), (x - self.area.x + self.indent, y - self.area.y + self.drop)))
    }
}

/// Frames of one size whose places a file gives, so that no grid is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangles(pub(crate) Arc<[Cell]>);

impl Rectangles {
    /// Side by side from the sheet's left edge.
    pub fn row(y: u32, width: u32, height: u32, count: u32) -> Self {
        Self((0..count).map(|number| Cell::whole(Area { x: number * width, y, width, height })).collect())
    }
}

/// The runs of places that are set.
pub(crate) fn stretches(places: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for (place, _) in places.enumerate().filter(|&(_, is_set)| is_set) {
        match stretches.last_mut() {
            Some(last) if last.end == place => last.end += 1,
            _ => stretches.push(place..place + 1),
        }
    }
    stretches
}
