//! The marks that one-way arrows leave on the terrain.

use lemmus_engine::{Arrow, Blend, Plane, Point, Rect, Terrain};

/// Marks the `markable` pixels in each area. Where arrows of different directions overlap, the terrain is plain.
pub fn with_arrows(mut terrain: Terrain, markable: &Plane, arrows: &[(Arrow, Rect)]) -> Terrain {
    let mut unmarkable = Plane::new(markable.width(), markable.height());
    unmarkable.fill(markable.bounds(), Blend::Set);
    unmarkable.stamp(markable, Point::default(), Blend::Clear);
    for arrow in [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down] {
        let mut marked = Plane::new(markable.width(), markable.height());
        for (is_own, blend) in [(true, Blend::Set), (false, Blend::Clear)] {
            for (_, area) in arrows.iter().filter(|(other, _)| (*other == arrow) == is_own) {
                marked.fill(area.intersection(markable.bounds()), blend);
            }
        }
        marked.stamp(&unmarkable, Point::default(), Blend::Clear);
        if marked.count() > 0 {
            terrain = terrain.with_arrows(arrow, marked);
        }
    }
    terrain
}
