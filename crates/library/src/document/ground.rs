//! A level's pieces laid over one another, with no colour.

use std::num::NonZeroU16;

use lemmus_engine::{Plane, Point, Rect};

use super::{Document, Mode, raster};

/// Which piece shows at each pixel.
#[derive(Clone, Debug)]
pub struct Ground {
    bounds: Rect,
    parts: Vec<Part>,
    /// Row by row, for each layer, a place in `parts` counted from 1.
    pixels: Vec<[Option<NonZeroU16>; 2]>,
}

/// One repeat of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Its place in the level's terrain.
    pub piece: usize,
    pub bounds: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroundLayer {
    Solid,
    Behind,
}

impl Ground {
    pub fn of(level: &Document) -> Self {
        let bounds = level.bounds();
        let mut pixels = vec![[None; 2]; (bounds.width * bounds.height) as usize];
        let mut parts = Vec::new();
        for (index, piece) in level.terrain.iter().enumerate() {
            for offset in piece.offsets() {
                parts.push(Part { piece: index, bounds: piece.shape.bounds().offset(offset.x, offset.y) });
                let part = u16::try_from(parts.len()).ok().and_then(NonZeroU16::new);
                raster::cover(piece, bounds.offset(-offset.x, -offset.y), |at| {
                    let pixel = &mut pixels[((at.y + offset.y) * bounds.width + at.x + offset.x) as usize];
                    let [solid, behind] = *pixel;
                    *pixel = match piece.mode {
                        Mode::Add => [part, behind],
                        Mode::Erase => [None, None],
                        Mode::Hollow => [None, solid.or(behind)],
                        Mode::Inlay => [solid.and(part), behind],
                        Mode::Behind => [solid, part],
                    };
                });
            }
        }
        Self { bounds, parts, pixels }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    #[inline]
    pub fn part(&self, layer: GroundLayer, at: Point) -> Option<&Part> {
        if !self.bounds.contains(at) {
            return None;
        }
        let number = self.pixels[(at.y * self.bounds.width + at.x) as usize][layer as usize]?;
        self.parts.get(usize::from(number.get()) - 1)
    }

    pub fn solid(&self) -> Plane {
        let is_solid = |x, y| self.part(GroundLayer::Solid, Point::new(x, y)).is_some();
        Plane::from_fn(self.bounds.width, self.bounds.height, is_solid)
    }
}
