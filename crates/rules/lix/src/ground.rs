//! Reading the terrain as Lix does: round an axis that wraps, and otherwise with air above and below the map, and
//! its outermost columns repeated to the left and right.

use lemmus_engine::{Material, Plane, Point, Terrain, Topology};

/// [`Plane::column`] for two neighbouring columns at once. A wide pixel is solid if either half is.
#[inline(always)]
pub fn wide_column(terrain: &Terrain, top: Point) -> u64 {
    let solid = terrain.solid();
    // Spelled so that the compiler sees that both halves lie together, and checks their bounds once.
    let (left, right) = (top.x & !1, top.x | 1);
    let crosses_seam = terrain.topology().wraps_y && !(0..=solid.height() - Plane::WINDOW).contains(&top.y);
    if top.x == left && (right as u32) < solid.width() as u32 && !crosses_seam {
        solid.column(left, top.y) | solid.column(right, top.y)
    } else {
        wide_column_at_edge(terrain, top)
    }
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
