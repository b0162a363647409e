//! From a level's own pixels to the Agon's.

use lemmus_engine::{Game, Point, Rect};

/// The DOS rules take steps of one pixel, so a level with finer pixels is reduced to match.
#[derive(Clone, Copy)]
pub struct Reduction {
    pub scale: i32,
    /// The reduced level.
    pub bounds: Rect,
    floor_below: i32,
}

impl Reduction {
    pub fn of(game: &Game) -> Self {
        let (profile, map) = (game.profile(), game.terrain().solid().bounds());
        let reduced = |length: i32| (length + profile.stride - 1) / profile.stride;
        let bounds = Rect::new(0, 0, reduced(map.width), reduced(map.height));
        Self { scale: profile.stride, bounds, floor_below: profile.floor_below }
    }

    pub fn point(self, at: Point) -> Point {
        Point::new(at.x.div_euclid(self.scale), at.y.div_euclid(self.scale))
    }

    /// All that an area touches.
    pub fn area(self, area: Rect) -> Rect {
        let (first, last) =
            (self.point(area.corner()), self.point(area.corner().offset(area.width - 1, area.height - 1)));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// The floor under a lemming's effective coordinate, which is what the DOS rules go by.
    pub fn feet(self, at: Point) -> Point {
        self.point(at.offset(0, self.floor_below))
    }

    /// Where the feet are of lemmings that are in a zone.
    pub fn zone(self, area: Rect) -> Rect {
        self.area(area.offset(0, self.floor_below))
    }

    /// The level's own pixels that make up one of the Agon's.
    pub fn sources(self, x: i32, y: i32) -> impl Iterator<Item = Point> {
        let scale = self.scale;
        (0..scale * scale).map(move |part| Point::new(x * scale + part % scale, y * scale + part / scale))
    }
}
