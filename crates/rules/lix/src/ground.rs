//! Reading the terrain as Lix does: round an axis that wraps, and otherwise with air above and below the map, and
//! its outermost columns repeated to the left and right.

use lemmus_engine::{Material, Plane, Point, Terrain, Topology};

/// [`Plane::column`] for two neighbouring columns at once. A wide pixel is solid if either half is.
#[inline(always)]
pub fn wide_column(terrain: &Terrain, top: Point) -> u64 {
    let solid = terrain.solid();
    let is_pair = top.x & 1 == 0 && (top.x as u32) < (solid.width() & !1) as u32;
    if !is_pair || terrain.topology().wraps_y && (top.y < 0 || top.y + Plane::WINDOW > solid.height()) {
        return wide_column_at_edge(terrain, top);
    }
    solid.reader().column_pair(top.x, top.y).unwrap_or(0)
}

#[cold]
fn wide_column_at_edge(terrain: &Terrain, top: Point) -> u64 {
    let (solid, map) = (terrain.solid(), terrain.topology());
    column(solid, map, top) | column(solid, map, top.offset(1, 0))
}

pub fn steel_column(terrain: &Terrain, top: Point) -> u64 {
    terrain.steel().map_or(0, |steel| column(steel, terrain.topology(), top))
}

pub fn material(terrain: &Terrain, at: Point) -> Material {
    terrain.material(read_from(terrain.topology(), at))
}

fn column(plane: &Plane, map: Topology, top: Point) -> u64 {
    let Point { x, y } = read_from(map, top);
    plane.column(x, y) | if map.wraps_y { plane.column(x, y - map.height) } else { 0 }
}

fn read_from(map: Topology, at: Point) -> Point {
    let at = map.wrap(at);
    Point::new(at.x.min(map.width - 1).max(0), at.y)
}
