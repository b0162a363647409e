//! A level that is being painted.

use lemmus_engine::Point;
use lemmus_library::document::{Document, Ground, GroundLayer, Mode, ObjectKind, Shape};
use lemmus_render::colour::{Colour, mix};

use super::palette::{Palette, Ramp};
use super::spot::Spot;
use super::texture;

pub struct Site<'a> {
    pub level: &'a Document,
    pub ground: Ground,
    pub palette: Palette,
}

impl Site<'_> {
    pub fn is_solid(&self, at: Point) -> bool {
        // The ground goes on past the sides and the bottom, so no edge is drawn there.
        let bounds = self.ground.bounds();
        let inside = Point::new(at.x.clamp(0, bounds.width - 1), at.y.clamp(0, bounds.height - 1));
        self.ground.part(GroundLayer::Solid, inside).is_some()
    }

    pub fn spot(&self, layer: GroundLayer, at: Point) -> Option<Spot<'_>> {
        let part = self.ground.part(layer, at)?;
        let piece = &self.level.terrain[part.piece];
        let painted = match (&piece.shape, piece.material) {
            (Shape::Picture { picture, .. }, None) => picture.colour(at.offset(-part.bounds.x, -part.bounds.y)),
            _ => None,
        };
        Some(Spot {
            at,
            part,
            shape: &piece.shape,
            material: piece.material.unwrap_or(self.level.theme.ground()),
            painted: painted.map(|[red, green, blue]| [red, green, blue, u8::MAX]),
        })
    }

    /// Whether a point is under water or in a fire, where nothing grows.
    pub fn is_barren(&self, at: Point) -> bool {
        let is_pool = |kind| matches!(kind, ObjectKind::Water | ObjectKind::Fire);
        self.level.objects.iter().any(|object| is_pool(object.kind) && object.area.contains(at))
    }

    pub fn ramp(&self, spot: &Spot) -> &Ramp {
        self.palette.ramp(spot.material)
    }

    pub fn back_wall(&self, spot: &Spot, tone: i32) -> Colour {
        mix(spot.painted.unwrap_or(self.ramp(spot).at(tone - 1)), self.palette.shade, 190)
    }

    pub fn behind(&self, spot: &Spot) -> Colour {
        let in_shadow = self.is_solid(spot.at.offset(-2, -3)) || self.is_solid(spot.at.offset(-1, -1));
        let tone = texture::tone(spot) - 2 * i32::from(in_shadow);
        if self.level.terrain[spot.part.piece].mode != Mode::Behind {
            return self.back_wall(spot, tone);
        }
        let colour = spot.painted.unwrap_or(self.ramp(spot).at(tone));
        mix(mix(colour, self.palette.shade, 105), self.palette.haze, 85)
    }
}
