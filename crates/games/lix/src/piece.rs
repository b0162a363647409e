//! Pieces of terrain, and how one lands on what is there.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use lemmus_engine::{Blend, Plane, Point, Rect, Topology};

/// A tile of earth or steel, or a group of such.
pub(crate) struct LandPiece {
    pub source: Makeup,
    /// How many groups deep its deepest tile lies.
    pub depth: u32,
    upright: Silhouette,
    turned: [OnceLock<Silhouette>; 8],
}

pub(crate) enum Makeup {
    Tile(String),
    /// Positions are from the group's top left corner.
    Group(Vec<Placed>),
}

#[derive(Clone)]
pub(crate) struct Placed {
    pub piece: Arc<LandPiece>,
    pub at: Point,
    pub orientation: Orientation,
    pub erases: bool,
}

/// A flip from top to bottom, and then quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    pub flipped: bool,
    pub turns: u8,
}

/// Which pixels are solid, and which of those are steel.
pub(crate) struct Silhouette {
    pub solid: Plane,
    pub steel: Option<Plane>,
    solid_bounds: OnceLock<Rect>,
}

impl LandPiece {
    pub fn new(source: Makeup, depth: u32, upright: Silhouette) -> Self {
        Self { source, depth, upright, turned: Default::default() }
    }

    pub fn tile(name: &str, solid: Plane, is_steel: bool) -> Self {
        Self::new(Makeup::Tile(name.to_owned()), 0, Silhouette::new(solid.clone(), is_steel.then_some(solid)))
    }

    pub fn bounds(&self) -> Rect {
        self.upright.solid.bounds()
    }

    pub fn pixels(&self) -> u64 {
        self.bounds().pixel_count()
    }
}

impl Placed {
    pub fn shape(&self) -> &Silhouette {
        let (upright, orientation) = (&self.piece.upright, self.orientation);
        if orientation == Orientation::default() {
            return upright;
        }
        self.piece.turned[usize::from(orientation.flipped) * 4 + usize::from(orientation.turns)].get_or_init(|| {
            Silhouette::new(
                orientation.apply(&upright.solid),
                upright.steel.as_ref().map(|steel| orientation.apply(steel)),
            )
        })
    }

    /// Where its picture lies, margins included.
    pub fn bounds(&self) -> Rect {
        self.orientation.turn(self.piece.bounds()).offset(self.at.x, self.at.y)
    }

    pub fn solid_bounds(&self) -> Rect {
        self.shape().solid_bounds().offset(self.at.x, self.at.y)
    }

    /// Where its top left corner goes: more than one place if it hangs over an edge that wraps.
    pub fn corners(&self, map: Topology) -> impl Iterator<Item = Point> + use<> {
        let (at, bounds) = (map.wrap(self.at), self.bounds());
        let copies = |end: i32, size: i32, wraps: bool| if wraps { 0..(end + size - 1) / size } else { 0..1 };
        let across = copies(at.x + bounds.width, map.width, map.wraps_x);
        let down = copies(at.y + bounds.height, map.height, map.wraps_y);
        across.flat_map(move |i| down.clone().map(move |j| at.offset(-i * map.width, -j * map.height)))
    }
}

impl Orientation {
    /// Which pixel of the upright picture ends up at (x, y).
    #[inline]
    pub fn source(self, x: i32, y: i32, upright: Rect) -> Point {
        let (right, bottom) = (upright.width - 1, upright.height - 1);
        let (x, y) = match self.turns {
            0 => (x, y),
            1 => (y, bottom - x),
            2 => (right - x, bottom - y),
            _ => (right - y, x),
        };
        Point::new(x, if self.flipped { bottom - y } else { y })
    }

    fn turn(self, upright: Rect) -> Rect {
        if self.turns % 2 == 1 { Rect::new(0, 0, upright.height, upright.width) } else { upright }
    }

    fn apply(self, upright: &Plane) -> Plane {
        // A flip from top to bottom is a mirror image, turned twice.
        let mut plane = if self.flipped { upright.mirrored() } else { upright.clone() };
        for _ in 0..(self.turns + 2 * u8::from(self.flipped)) % 4 {
            plane = plane.transposed().mirrored();
        }
        plane
    }
}

impl Silhouette {
    fn new(solid: Plane, steel: Option<Plane>) -> Self {
        Self { solid, steel, solid_bounds: OnceLock::new() }
    }

    /// Draws pieces in order on a sheet of air.
    pub fn of(pieces: &[Placed], sheet: Topology) -> Self {
        let mut shape = Self::new(Plane::new(sheet.width, sheet.height), None);
        for placed in pieces {
            for corner in placed.corners(sheet) {
                shape.draw(placed.shape(), corner, placed.erases);
            }
        }
        shape
    }

    fn draw(&mut self, over: &Self, corner: Point, erases: bool) {
        self.solid.stamp(&over.solid, corner, if erases { Blend::Clear } else { Blend::Set });
        if let Some(steel) = &mut self.steel {
            steel.stamp(&over.solid, corner, Blend::Clear);
        }
        if let Some(new_steel) = over.steel.as_ref().filter(|_| !erases) {
            let steel = self.steel.get_or_insert_with(|| Plane::new(self.solid.width(), self.solid.height()));
            steel.stamp(new_steel, corner, Blend::Set);
        }
    }

    pub fn cropped(&self, area: Rect) -> Self {
        let crop = |plane: &Plane| {
            let mut part = Plane::new(area.width, area.height);
            part.stamp(plane, Point::new(-area.x, -area.y), Blend::Set);
            part
        };
        Self::new(crop(&self.solid), self.steel.as_ref().map(crop))
    }

    /// The smallest rectangle that holds every solid pixel.
    pub fn solid_bounds(&self) -> Rect {
        *self.solid_bounds.get_or_init(|| {
            let bounds = self.solid.bounds();
            let tops = |x| bounds.rows().step_by(Plane::WINDOW as usize).map(move |top| (x, top));
            joint_bounds(bounds.columns().flat_map(tops).map(|(x, top)| {
                let pixels = self.solid.column(x, top);
                let rows: Range<i32> = pixels.trailing_zeros() as i32..(u64::BITS - pixels.leading_zeros()) as i32;
                Rect::new(x, top + rows.start, 1, rows.len() as i32)
            }))
        })
    }
}

/// The smallest rectangle that holds all those that are not empty.
pub(crate) fn joint_bounds(areas: impl Iterator<Item = Rect>) -> Rect {
    Rect::enclosing(areas.filter(|area| !area.is_empty()))
}
