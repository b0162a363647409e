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
    let (solid, boxes) = (ground.solid(), covered(level, ObjectKind::Steel));
    let is_steel = |x, y| solid.get(x, y) && (boxes.get(x, y) || shows_steel(level, ground, Point::new(x, y)));
    let steel = Plane::from_fn(level.width, level.height, is_steel);
    Terrain::new(solid).with_steel(steel).with_wrapping(level.wraps_x, level.wraps_y)
}

/// The pixels in which objects of one kind act.
pub fn covered(level: &Document, kind: ObjectKind) -> Plane {
    let mut plane = Plane::new(level.width, level.height);
    for object in objects(level).filter(|object| object.kind == kind) {
        plane.fill(object.trigger_area().intersection(level.bounds()), Blend::Set);
    }
    plane
}
