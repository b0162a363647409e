//! The terrain as lemmings feel it, which in the DOS programs is more than the player sees.

use lemmus_engine::{Blend, Change, LemmingId, Mask, Observer, Plane, Point, Terrain, Unobserved};

use crate::{Quirk, Quirks, Setup};

/// How far the terrain goes on out of sight, under [`Quirk::WideTerrain`].
pub const LEFT_MARGIN: i32 = 16;
pub const RIGHT_MARGIN: i32 = 64;
/// The programs have more rows than this below the bottom, but no lemming can reach them.
const BOTTOM_MARGIN: i32 = 16;

#[derive(Clone, Debug)]
pub struct Ground {
    /// What is drawn and traced.
    pub visible: Terrain,
    /// The same pixels with the margins round them. The programs keep its rows end to end, so a point past the end of
    /// one is at the start of the next.
    wide: Option<Terrain>,
}

impl Ground {
    pub fn new(setup: &Setup, quirks: Quirks) -> Self {
        let wide = quirks.has(Quirk::WideTerrain).then(|| {
            let size = setup.terrain.bounds();
            let mut wide = Plane::new(LEFT_MARGIN + size.width + RIGHT_MARGIN, size.height + BOTTOM_MARGIN);
            match &setup.wide_terrain {
                Some(terrain) => wide.stamp(terrain, Point::default(), Blend::Set),
                None => wide.stamp(&setup.terrain, Point::new(LEFT_MARGIN, 0), Blend::Set),
            }
            Terrain::new(wide)
        });
        Self { visible: Terrain::new(setup.terrain.clone()), wide }
    }

    /// As [`Plane::column`].
    #[inline(always)]
    pub fn column(&self, x: i32, top: i32) -> u64 {
        let Some(wide) = &self.wide else { return self.visible.solid().column(x, top) };
        let (plane, x) = (wide.solid(), x + LEFT_MARGIN);
        if x < plane.width() { plane.column(x, top) } else { plane.column(x - plane.width(), top + 1) }
    }

    #[inline(always)]
    pub fn is_solid(&self, at: Point) -> bool {
        self.column(at.x, at.y) & 1 != 0
    }

    /// The observer hears only of pixels that can be seen.
    pub fn edit(&mut self, mask: &Mask, at: Point, change: Change, by: LemmingId, observer: &mut impl Observer) {
        self.visible.edit(mask, at, change, by, observer);
        let Some(wide) = &mut self.wide else { return };
        wide.edit(mask, at.offset(LEFT_MARGIN, 0), change, by, &mut Unobserved);
        let on_next_row = at.offset(-wide.solid().width(), 1);
        if on_next_row.x > -Plane::WINDOW {
            self.visible.edit(mask, on_next_row, change, by, observer);
            wide.edit(mask, on_next_row.offset(LEFT_MARGIN, 0), change, by, &mut Unobserved);
        }
    }

    pub fn fingerprint(&self) -> u64 {
        self.wide.as_ref().unwrap_or(&self.visible).fingerprint()
    }
}
