//! Paints the terrain and backdrops of our own levels.
//!
//! A material is a pattern of tones and a ramp of colours. Light moves a pixel along its ramp, so that a picture keeps
//! to few colours. What is solid is bright and sharp, and everything else sinks into the theme's haze.

mod land;
mod palette;
mod pattern;
mod places;
mod site;
mod sky;
mod spot;
mod texture;
mod trim;

use lemmus_engine::Point;
use lemmus_library::document::{Document, GroundLayer};
use lemmus_render::Picture;
use lemmus_render::colour::CLEAR;

use self::site::Site;

/// Two pictures of the level's size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    /// Opaque all over. Where terrain has been dug away, it shows a dark wall.
    pub backdrop: Picture,
    /// Opaque exactly where the level starts solid.
    pub terrain: Picture,
}

pub fn paint(level: &Document) -> Scenery {
    let site = Site::of(level);
    let bounds = site.bounds();
    let mut backdrop = places::paint(level.theme, site.map);
    let depths = land::Depths::of(&site);
    let terrain = Picture::from_fn(bounds.width, bounds.height, |x, y| {
        let at = Point::new(x, y);
        if let Some(spot) = site.spot(GroundLayer::Solid, at) {
            let tone = texture::tone(&spot);
            backdrop.set(x, y, site.back_wall(&spot, tone));
            return land::colour(&site, &spot, tone, depths.at(at));
        }
        if let Some(spot) = site.spot(GroundLayer::Behind, at) {
            backdrop.set(x, y, site.behind(&spot, backdrop.get(x, y)));
        }
        CLEAR
    });
    trim::add(&site, &mut backdrop);
    if site.scale == 1 { Scenery { backdrop, terrain } } else { enlarged(&site, &backdrop, &terrain) }
}

/// Textures are as coarse as the creature, but outlines and pictures keep every pixel.
fn enlarged(site: &Site, backdrop: &Picture, terrain: &Picture) -> Scenery {
    let (width, height, scale) = (site.level.width, site.level.height, site.scale);
    let solid = |x, y| {
        let Some(part) = site.ground.part(GroundLayer::Solid, Point::new(x, y)) else { return CLEAR };
        site.painted(part, Point::new(x, y)).unwrap_or(terrain.get(x / scale, y / scale))
    };
    Scenery {
        backdrop: Picture::from_fn(width, height, |x, y| backdrop.get(x / scale, y / scale)),
        terrain: Picture::from_fn(width, height, solid),
    }
}
