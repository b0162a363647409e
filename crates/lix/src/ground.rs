//! Reading the terrain as Lix does: round an axis that wraps, and otherwise with air above and below the map, and
//! its outermost columns repeated to the left and right.

use lemmus_engine::{Material, Plane, Point, Terrain, Topology};

/// [`Plane::column`] for two neighbouring columns at once. A wide pixel is solid if either half is.
#[inline]
pub fn wide_column(terrain: &Terrain, top: Point) -> u64 {
    let (map, solid) = (terrain.topology(), terrain.solid());
    let crosses_seam = map.wraps_y && !(0..=map.height - Plane::WINDOW).contains(&top.y);
    if (0..map.width - 1).contains(&top.x) && !crosses_seam {
        solid.column(top.x, top.y) | solid.column(top.x + 1, top.y)
    } else {
        column(solid, map, top) | column(solid, map, top.offset(1, 0))
    }
}

pub fn steel_column(terrain: &Terrain, top: Point) -> u64 {
    terrain.steel().map_or(0, |steel| column(steel, terrain.topology(), top))
}

pub fn material(terrain: &Terrain, at: Point) -> Material {
    terrain.material(read_from(terrain.topology(), at))
}

#[inline(never)]
fn column(plane: &Plane, map: Topology, top: Point) -> u64 {
    let Point { x, y } = read_from(map, top);
    plane.column(x, y) | if map.wraps_y { plane.column(x, y - map.height) } else { 0 }
}

fn read_from(map: Topology, at: Point) -> Point {
    let at = map.wrap(at);
    Point::new(at.x.min(map.width - 1).max(0), at.y)
}
