//! Parts of a sheet.

#[derive(Clone, Copy, Debug)]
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

/// An area of the sheet, set `indent` columns into a frame `width` wide.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub area: Area,
    pub indent: u32,
    pub width: u32,
}
