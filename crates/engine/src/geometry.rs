//! Positions and areas, in pixels. x runs to the right and y downwards.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn columns(self) -> Range<i32> {
        self.x..self.x + self.width
    }

    pub const fn rows(self) -> Range<i32> {
        self.y..self.y + self.height
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.columns().contains(&point.x) && self.rows().contains(&point.y)
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    /// With a margin all round it.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
    }

    pub fn pixel_count(self) -> u64 {
        self.width.max(0) as u64 * self.height.max(0) as u64
    }

    /// Its pixels, row by row.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        self.rows().flat_map(move |y| self.columns().map(move |x| Point::new(x, y)))
    }

    /// The least area that holds all of its pixels which pass a test, if any does.
    pub fn trimmed(self, test: impl Fn(Point) -> bool) -> Option<Self> {
        let span_in = |y| {
            let mut passing = self.columns().filter(|&x| test(Point::new(x, y)));
            let first = passing.next()?;
            Some(Self::new(first, y, passing.next_back().unwrap_or(first) - first + 1, 1))
        };
        Some(Self::enclosing(self.rows().filter_map(span_in))).filter(|area| !area.is_empty())
    }

    /// The least area that holds all these. An empty one counts too, by its position.
    pub fn enclosing(areas: impl IntoIterator<Item = Self>) -> Self {
        let join = |one: Self, other: Self| {
            let (x, y) = (one.x.min(other.x), one.y.min(other.y));
            Self::new(x, y, one.columns().end.max(other.columns().end) - x, one.rows().end.max(other.rows().end) - y)
        };
        areas.into_iter().reduce(join).unwrap_or_default()
    }

    /// The part that both share, which may be empty.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.columns().end.min(other.columns().end);
        let bottom = self.rows().end.min(other.rows().end);
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(i8)]
pub enum Direction {
    Left = -1,
    #[default]
    Right = 1,
}

impl Direction {
    /// -1 for left and 1 for right.
    pub const fn sign(self) -> i32 {
        self as i32
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// A map's size, and which of its axes wrap round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Topology {
    pub width: i32,
    pub height: i32,
    pub wraps_x: bool,
    pub wraps_y: bool,
}

impl Topology {
    pub const fn flat(width: i32, height: i32) -> Self {
        Self { width, height, wraps_x: false, wraps_y: false }
    }

    pub const fn bounds(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Brings a point onto the map along each axis that wraps.
    #[inline]
    pub fn wrap(self, point: Point) -> Point {
        let along = |value: i32, size: i32, wraps: bool| {
            if wraps && !(0..size).contains(&value) { value.rem_euclid(size) } else { value }
        };
        Point::new(along(point.x, self.width, self.wraps_x), along(point.y, self.height, self.wraps_y))
    }

    /// The offset from one point to another, by the shortest way round.
    #[inline]
    pub fn offset(self, from: Point, to: Point) -> Point {
        let along = |difference: i32, size: i32, wraps: bool| {
            if wraps && difference.abs() > size / 2 {
                (difference + size / 2).rem_euclid(size) - size / 2
            } else {
                difference
            }
        };
        Point::new(along(to.x - from.x, self.width, self.wraps_x), along(to.y - from.y, self.height, self.wraps_y))
    }
}
