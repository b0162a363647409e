//! Paints the terrain and backdrops of our own levels.
//!
//! A material is a pattern of tones and a ramp of colours. Light moves a pixel along its ramp, so that a picture keeps
//! to few colours. What is solid is bright and sharp, and everything else sinks into the theme's haze.

mod land;
mod palette;
mod pattern;
mod sky;
mod texture;
mod trim;

use lemmus_engine::Point;
use lemmus_formats::own::{Ground, Layer, Level, Material, Mode, ObjectKind, Part, Shape};

use self::palette::{Palette, Ramp};
use crate::Picture;
use crate::colour::{CLEAR, Colour, mix};

/// Two pictures of the level's size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    /// Opaque all over. Where terrain has been dug away, it shows a dark wall.
    pub backdrop: Picture,
    /// Opaque exactly where the level starts solid.
    pub terrain: Picture,
}

pub fn paint(level: &Level) -> Scenery {
    let site = Site { level, ground: Ground::of(level), palette: Palette::of(level.theme) };
    let bounds = level.bounds();
    let mut backdrop = sky::paint(level.theme, bounds.width, bounds.height);
    let depths = land::Depths::of(&site);
    let terrain = Picture::from_fn(bounds.width, bounds.height, |x, y| {
        let at = Point::new(x, y);
        if let Some(spot) = site.spot(Layer::Solid, at) {
            let tone = texture::tone(&spot);
            backdrop.set(x, y, site.back_wall(&spot, tone));
            return land::colour(&site, &spot, tone, depths.at(at));
        }
        if let Some(spot) = site.spot(Layer::Behind, at) {
            backdrop.set(x, y, site.behind(&spot));
        }
        CLEAR
    });
    trim::add(&site, &mut backdrop);
    Scenery { backdrop, terrain }
}

/// A level that is being painted.
struct Site<'a> {
    level: &'a Level,
    ground: Ground,
    palette: Palette,
}

/// A pixel of some piece.
struct Spot<'a> {
    at: Point,
    part: &'a Part,
    shape: &'a Shape,
    material: Material,
    /// Set for a picture that keeps its colours.
    painted: Option<Colour>,
}

impl Site<'_> {
    fn is_solid(&self, at: Point) -> bool {
        // The ground goes on past the sides and the bottom, so no edge is drawn there.
        let bounds = self.ground.bounds();
        let inside = Point::new(at.x.clamp(0, bounds.width - 1), at.y.clamp(0, bounds.height - 1));
        self.ground.part(Layer::Solid, inside).is_some()
    }

    fn spot(&self, layer: Layer, at: Point) -> Option<Spot<'_>> {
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
    fn is_barren(&self, at: Point) -> bool {
        let is_pool = |kind| matches!(kind, ObjectKind::Water | ObjectKind::Fire);
        self.level.objects.iter().any(|object| is_pool(object.kind) && object.area.contains(at))
    }

    fn ramp(&self, spot: &Spot) -> &Ramp {
        self.palette.ramp(spot.material)
    }

    fn back_wall(&self, spot: &Spot, tone: i32) -> Colour {
        mix(spot.painted.unwrap_or(self.ramp(spot).at(tone - 1)), self.palette.shade, 190)
    }

    fn behind(&self, spot: &Spot) -> Colour {
        let in_shadow = self.is_solid(spot.at.offset(-2, -3)) || self.is_solid(spot.at.offset(-1, -1));
        let tone = texture::tone(spot) - 2 * i32::from(in_shadow);
        if self.level.terrain[spot.part.piece].mode != Mode::Behind {
            return self.back_wall(spot, tone);
        }
        let colour = spot.painted.unwrap_or(self.ramp(spot).at(tone));
        mix(mix(colour, self.palette.shade, 105), self.palette.haze, 85)
    }
}
