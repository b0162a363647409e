//! Small shapes that lemmings cut or build, made at compile time from drawings.

use crate::{Direction, Plane, Point, Rect};

/// A shape placed relative to a lemming, at most [`Plane::WINDOW`] pixels each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask {
    corner: Point,
    width: usize,
    columns: [u64; Plane::WINDOW as usize],
}

impl Mask {
    /// An empty shape whose top left corner has this offset from the lemming.
    pub const fn empty(left: i32, top: i32) -> Self {
        Self { corner: Point::new(left, top), width: 0, columns: [0; Plane::WINDOW as usize] }
    }

    /// Any character but `.` is part of the shape.
    pub const fn drawn(left: i32, top: i32, rows: &[&str]) -> Self {
        let mut mask = Self::empty(left, top);
        let mut y = 0;
        while y < rows.len() {
            let row = rows[y].as_bytes();
            let mut x = 0;
            while x < row.len() {
                if row[x] != b'.' {
                    mask.add(left + x as i32, top + y as i32);
                }
                x += 1;
            }
            y += 1;
        }
        mask
    }

    pub const fn rectangle(left: i32, top: i32, width: i32, height: i32) -> Self {
        let mut mask = Self::empty(left, top);
        let mut pixel = 0;
        while pixel < width * height {
            mask.add(left + pixel % width, top + pixel / width);
            pixel += 1;
        }
        mask
    }

    /// Adds the pixel that has this offset from the lemming.
    pub const fn add(&mut self, dx: i32, dy: i32) {
        self.add_column(dx, 1 << (dy - self.corner.y));
    }

    /// Adds pixels to the column that has this offset, with the shape's top row in bit 0.
    #[inline]
    pub const fn add_column(&mut self, dx: i32, pixels: u64) {
        let column = (dx - self.corner.x) as usize;
        self.columns[column] |= pixels;
        if column >= self.width {
            self.width = column + 1;
        }
    }

    /// The mirror image in which the column at offset `dx` moves to `sum - dx`.
    pub const fn mirrored(&self, sum: i32) -> Self {
        let mut mirror = Self::empty(sum - (self.corner.x + self.width as i32 - 1), self.corner.y);
        while mirror.width < self.width {
            mirror.columns[mirror.width] = self.columns[self.width - 1 - mirror.width];
            mirror.width += 1;
        }
        mirror
    }

    /// For a lemming at `at`: the top of each column, and its pixels as [`Plane::column`] numbers them.
    #[inline]
    pub fn columns(&self, at: Point) -> impl Iterator<Item = (Point, u64)> {
        let corner = self.corner_for(at);
        (0..).zip(self.pixels()).map(move |(dx, &pixels)| (corner.offset(dx, 0), pixels))
    }

    /// An area that holds all its pixels, for a lemming at `at`.
    pub fn area_for(&self, at: Point) -> Rect {
        let (Point { x, y }, rows) = (self.corner_for(at), self.pixels().iter().fold(0, |rows, column| rows | column));
        Rect::new(x, y, self.width as i32, (u64::BITS - rows.leading_zeros()) as i32)
    }

    #[inline]
    pub(crate) fn corner_for(&self, at: Point) -> Point {
        at.offset(self.corner.x, self.corner.y)
    }

    #[inline]
    pub(crate) fn pixels(&self) -> &[u64] {
        &self.columns[..self.width]
    }
}

/// A mask for each way that a lemming can face.
pub struct TwoWay {
    pub right: Mask,
    pub left: Mask,
}

impl TwoWay {
    /// See [`Mask::mirrored`].
    pub const fn mirroring(right: Mask, sum: i32) -> Self {
        Self { left: right.mirrored(sum), right }
    }

    #[inline]
    pub fn facing(&self, direction: Direction) -> &Mask {
        match direction {
            Direction::Left => &self.left,
            Direction::Right => &self.right,
        }
    }
}
