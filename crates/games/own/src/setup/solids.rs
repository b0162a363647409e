//! Which pixels are solid, and which of them steel.

use lemmus_engine::{Blend, Plane, Point, Terrain};
use lemmus_library::document::{Document, Ground, GroundLayer, PieceMaterial};

use crate::kind::ObjectKind;
use crate::object::objects;

pub fn shows_steel(level: &Document, ground: &Ground, at: Point) -> bool {
    let part = ground.part(GroundLayer::Solid, at);
    part.is_some_and(|part| level.terrain[part.piece].material == Some(PieceMaterial::Steel))
}

/// For rules that know steel to the pixel.
pub fn terrain(level: &Document, ground: &Ground) -> Terrain {
    let (solid, mut steel) = (ground.solid(), Plane::new(level.width, level.height));
    // A level is set up when it is listed, so only the pixels that may be steel are looked at.
    for piece in level.terrain.iter().filter(|piece| piece.material == Some(PieceMaterial::Steel)) {
        let areas = piece.offsets().map(|offset| piece.reach().offset(offset.x, offset.y).intersection(level.bounds()));
        for area in areas.filter(|area| !area.is_empty()) {
            let shows = |x, y| shows_steel(level, ground, area.corner().offset(x, y));
            steel.stamp(&Plane::from_fn(area.width, area.height, shows), area.corner(), Blend::Set);
        }
    }
    if objects(level).any(|object| object.kind == ObjectKind::Steel) {
        let boxes = steel_boxes(level);
        steel = Plane::from_fn(level.width, level.height, |x, y| steel.get(x, y) || boxes.get(x, y) && solid.get(x, y));
    }
    Terrain::new(solid).with_steel(steel).with_wrapping(level.wraps_x, level.wraps_y)
}

fn steel_boxes(level: &Document) -> Plane {
    let mut plane = Plane::new(level.width, level.height);
    for object in objects(level).filter(|object| object.kind == ObjectKind::Steel) {
        plane.fill(object.trigger_area().intersection(level.bounds()), Blend::Set);
    }
    plane
}
