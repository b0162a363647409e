//! The ground of a game in progress.

use serde::{Deserialize, Serialize};

use crate::{Blend, Change, LemmingId, Material, Observer, Plane, Point, Topology};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terrain {
    topology: Topology,
    solid: Plane,
    steel: Option<Plane>,
    built: Plane,
    fingerprint: u64,
}

impl Terrain {
    /// Terrain that does not wrap, and whose pixels can all be removed.
    pub fn new(solid: Plane) -> Self {
        let (width, height) = (solid.width(), solid.height());
        Self {
            topology: Topology::flat(width, height),
            solid,
            steel: None,
            built: Plane::new(width, height),
            fingerprint: 0,
        }
    }

    /// Marks solid pixels that can never be removed.
    pub fn with_steel(self, steel: Plane) -> Self {
        Self { steel: Some(steel), ..self }
    }

    pub fn with_wrapping(self, wraps_x: bool, wraps_y: bool) -> Self {
        Self { topology: Topology { wraps_x, wraps_y, ..self.topology }, ..self }
    }

    #[inline]
    pub fn topology(&self) -> Topology {
        self.topology
    }

    #[inline]
    pub fn solid(&self) -> &Plane {
        &self.solid
    }

    /// Steel pixels, if the rules have them. Steel that is an area rather than a material is a [`crate::Zone`].
    #[inline]
    pub fn steel(&self) -> Option<&Plane> {
        self.steel.as_ref()
    }

    /// Pixels that a lemming has added at some time. Where one is solid, it is a brick.
    pub fn built(&self) -> &Plane {
        &self.built
    }

    /// A hash of the pixels that differ from the start, whatever order they changed in.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub fn material(&self, at: Point) -> Material {
        let Point { x, y } = self.topology.wrap(at);
        if !self.solid.get(x, y) {
            Material::Air
        } else if self.steel.as_ref().is_some_and(|steel| steel.get(x, y)) {
            Material::Steel
        } else {
            Material::Earth
        }
    }

    /// Adds or removes pixels of one column, numbered as by [`Plane::column`], wrapping as the map does.
    /// Steel stays. Returns whether anything changed.
    pub fn edit_column(
        &mut self,
        top: Point,
        pixels: u64,
        change: Change,
        by: LemmingId,
        observer: &mut impl Observer,
    ) -> bool {
        let top = self.topology.wrap(top);
        let mut changed = self.edit_unwrapped(top, pixels, change);
        if self.topology.wraps_y {
            changed |= self.edit_unwrapped(top.offset(0, -self.topology.height), pixels, change);
        }
        for row in set_bits(changed) {
            let at = self.topology.wrap(top.offset(0, row));
            self.fingerprint ^= scramble(at);
            observer.edit(by, at, change);
        }
        changed != 0
    }

    #[inline]
    fn edit_unwrapped(&mut self, Point { x, y }: Point, pixels: u64, change: Change) -> u64 {
        match change {
            Change::Added => {
                let added = self.solid.blend_column(x, y, pixels, Blend::Set);
                self.built.blend_column(x, y, added, Blend::Set);
                added
            }
            Change::Removed => {
                let steel = self.steel.as_ref().map_or(0, |steel| steel.column(x, y));
                self.solid.blend_column(x, y, pixels & !steel, Blend::Clear)
            }
        }
    }
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A number for each pixel, mixed well enough that no two sets of pixels are likely to XOR alike.
fn scramble(at: Point) -> u64 {
    let mixed = ((at.x as u64) << 32 | at.y as u64).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Unobserved;

    fn edit(terrain: &mut Terrain, top: Point, pixels: u64, change: Change) -> bool {
        terrain.edit_column(top, pixels, change, LemmingId(0), &mut Unobserved)
    }

    #[test]
    fn steel_survives_removal() {
        let mut terrain = Terrain::new(Plane::from_drawing("# # #")).with_steel(Plane::from_drawing(". # ."));
        assert!(edit(&mut terrain, Point::new(0, 0), 0b111, Change::Removed));
        assert_eq!(terrain.solid(), &Plane::from_drawing(". # ."));
    }

    #[test]
    fn edits_continue_across_a_wrapping_edge() {
        let mut terrain = Terrain::new(Plane::new(2, 4)).with_wrapping(true, true);
        edit(&mut terrain, Point::new(-1, -1), 0b11, Change::Added);
        assert_eq!(terrain.built(), &Plane::from_drawing(".# .. .. .#"));
    }

    #[test]
    fn undoing_an_edit_restores_the_fingerprint() {
        let mut terrain = Terrain::new(Plane::new(2, 4));
        edit(&mut terrain, Point::new(0, 0), 0b11, Change::Added);
        assert_ne!(terrain.fingerprint(), 0);
        edit(&mut terrain, Point::new(0, 0), 0b111, Change::Removed);
        assert_eq!(terrain.fingerprint(), 0);
    }
}
