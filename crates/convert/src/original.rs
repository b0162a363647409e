//! The level that is being converted, and how its map lies on the new one.

use lemmus_engine::{Blend, Game, Plane, Point, Rect, ZoneKind};
use lemmus_library::document::Document;
use lemmus_library::{DocumentFormat, Level};

pub struct Original<'a> {
    pub format: &'a dyn DocumentFormat,
    pub document: Document,
    pub level: Level,
    pub start: Game,
}

/// Lengths follow the lemmings' strides, so that a level keeps its shape among larger or smaller ones.
#[derive(Clone, Copy)]
pub struct Mapping {
    pub times: i32,
    pub over: i32,
    /// Where the old map's corner lies, on a map whose size cannot be chosen.
    pub shift: Point,
}

impl Mapping {
    pub fn keeps_size(self) -> bool {
        self.times == self.over
    }

    pub fn length(self, length: i32) -> i32 {
        (length * self.times).div_euclid(self.over)
    }

    pub fn point(self, at: Point) -> Point {
        self.shift.offset(self.length(at.x), self.length(at.y))
    }

    pub fn area(self, area: Rect) -> Rect {
        let Point { x, y } = self.point(area.corner());
        Rect::new(x, y, self.length(area.width).max(1), self.length(area.height).max(1))
    }

    /// The old pixel that shows at a new one.
    pub fn back(self, at: Point) -> Point {
        let [x, y] = [at.x - self.shift.x, at.y - self.shift.y].map(|it| (it * self.over).div_euclid(self.times));
        Point::new(x, y)
    }
}

/// The solid pixels that are steel, whether the rules know steel by the pixel or by the area.
pub fn steel_of(game: &Game) -> Plane {
    let solid = game.terrain().solid();
    let mut steel = game.terrain().steel().cloned().unwrap_or_else(|| Plane::new(solid.width(), solid.height()));
    for zone in game.zones().iter().filter(|zone| zone.kind == ZoneKind::Steel) {
        steel.fill(zone.area.intersection(solid.bounds()), Blend::Set);
    }
    Plane::from_fn(solid.width(), solid.height(), |x, y| solid.get(x, y) && steel.get(x, y))
}
