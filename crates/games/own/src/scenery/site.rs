//! A level that is being painted.

use lemmus_engine::{Point, Rect, Topology};
use lemmus_library::document::{Document, Ground, GroundLayer, Mode, Part, Shape};
use lemmus_render::colour::{Colour, mix};

use super::palette::{Ramp, ThemePalette};
use super::spot::Spot;
use super::texture;
use crate::kind::ObjectKind;
use crate::object::objects;
use crate::physics::Physics;

/// Its points are pixels of our art, of which one may be several of the level's.
pub struct Site<'a> {
    pub level: &'a Document,
    /// In the level's pixels.
    pub ground: Ground,
    pub palette: ThemePalette,
    pub scale: i32,
    pub map: Topology,
    pub fires: Vec<Rect>,
    waters: Vec<Rect>,
}

impl<'a> Site<'a> {
    pub fn of(level: &'a Document) -> Self {
        let scale = Physics::of(&level.rules).scale();
        let Rect { width, height, .. } = shrunk(level.bounds(), scale);
        let areas = |kind| objects(level).filter(|it| it.kind == kind).map(|it| shrunk(it.area, scale)).collect();
        Self {
            level,
            ground: Ground::of(level),
            palette: ThemePalette::of(level.theme),
            scale,
            map: Topology { width, height, ..level.topology() },
            fires: areas(ObjectKind::Fire),
            waters: areas(ObjectKind::Water),
        }
    }

    pub fn bounds(&self) -> Rect {
        self.map.bounds()
    }

    /// That of the first of the level's pixels here that has one.
    #[inline]
    pub fn part(&self, layer: GroundLayer, at: Point) -> Option<&Part> {
        if self.scale == 1 {
            return self.ground.part(layer, at);
        }
        let corner = Point::new(at.x * self.scale, at.y * self.scale);
        let mut pixels =
            (0..self.scale).flat_map(|down| (0..self.scale).map(move |across| corner.offset(across, down)));
        pixels.find_map(|at| self.ground.part(layer, at))
    }

    pub fn is_solid(&self, at: Point) -> bool {
        // The ground goes on past the sides and the bottom, so no edge is drawn there.
        let at = self.map.wrap(at);
        let inside = Point::new(at.x.clamp(0, self.map.width - 1), at.y.clamp(0, self.map.height - 1));
        self.part(GroundLayer::Solid, inside).is_some()
    }

    pub fn spot(&self, layer: GroundLayer, at: Point) -> Option<Spot<'_>> {
        let part = self.part(layer, at)?;
        let piece = &self.level.terrain[part.piece];
        Some(Spot {
            at,
            part: Part { bounds: shrunk(part.bounds, self.scale), ..*part },
            shape: &piece.shape,
            material: piece.material.unwrap_or(self.level.theme.ground()),
            painted: self.painted(part, Point::new(at.x * self.scale, at.y * self.scale)),
        })
    }

    /// The colour at one of the level's own pixels, if the part is a picture that keeps its colours.
    pub fn painted(&self, part: &Part, at: Point) -> Option<Colour> {
        let piece = &self.level.terrain[part.piece];
        let (Shape::Picture { picture, .. }, None) = (&piece.shape, piece.material) else { return None };
        picture.colour(at.offset(-part.bounds.x, -part.bounds.y)).map(|[red, green, blue]| [red, green, blue, u8::MAX])
    }

    /// Whether a point is under water or in a fire, where nothing grows.
    pub fn is_barren(&self, at: Point) -> bool {
        self.fires.iter().chain(&self.waters).any(|area| area.contains(at))
    }

    pub fn ramp(&self, spot: &Spot) -> &Ramp {
        self.palette.ramp(spot.material)
    }

    pub fn back_wall(&self, spot: &Spot, tone: i32) -> Colour {
        mix(spot.painted.unwrap_or(self.ramp(spot).at(tone - 1)), self.palette.shade, 190)
    }

    /// Scenery is nearly flat, and the sky shows through it, so that nobody takes it for ground.
    pub fn behind(&self, spot: &Spot, sky: Colour) -> Colour {
        let in_shadow = self.is_solid(spot.at.offset(-2, -3)) || self.is_solid(spot.at.offset(-1, -1));
        let tone = texture::tone(spot) - 2 * i32::from(in_shadow);
        if self.level.terrain[spot.part.piece].mode != Mode::Behind {
            return self.back_wall(spot, tone);
        }
        let colour = spot.painted.unwrap_or(mix(self.ramp(spot).at(tone), self.ramp(spot).at(2), 110));
        mix(mix(mix(colour, self.palette.shade, 60), self.palette.haze, 110), sky, 70)
    }
}

/// The pixels of our art that an area of the level touches.
fn shrunk(area: Rect, scale: i32) -> Rect {
    let (x, y) = (area.x.div_euclid(scale), area.y.div_euclid(scale));
    let end = |end: i32| (end + scale - 1).div_euclid(scale);
    Rect::new(x, y, end(area.columns().end) - x, end(area.rows().end) - y)
}
