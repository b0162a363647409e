//! The ground of a game in progress.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use crate::{Blend, Change, LemmingId, Mask, Material, Observer, Plane, Point, Topology};

/// The way that a one-way mark points. The rules say which tools it stops.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terrain {
    topology: Topology,
    solid: Plane,
    steel: Option<Plane>,
    arrows: Vec<(Arrow, Plane)>,
    built: Plane,
    /// One for each bit of a shade, from the lowest.
    shades: Vec<Plane>,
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
            arrows: Vec::new(),
            built: Plane::new(width, height),
            shades: Vec::new(),
            fingerprint: 0,
        }
    }

    /// Marks solid pixels that can never be removed.
    pub fn with_steel(self, steel: Plane) -> Self {
        Self { steel: Some(steel), ..self }
    }

    /// Marks solid pixels as one-way. A pixel that is removed loses its mark for good.
    pub fn with_arrows(mut self, arrow: Arrow, marked: Plane) -> Self {
        self.arrows.push((arrow, marked));
        self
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

    /// A pixel's one-way mark, if the rules have them. Arrows that are an area are a [`crate::Zone`].
    pub fn arrow(&self, at: Point) -> Option<Arrow> {
        let Point { x, y } = self.topology.wrap(at);
        self.arrows.iter().find(|(_, marked)| marked.get(x, y)).map(|&(arrow, _)| arrow)
    }

    /// Pixels that a lemming has added at some time. Where one is solid, it is a brick.
    pub fn built(&self) -> &Plane {
        &self.built
    }

    /// Which of its art's colours a brick's pixel has. It is 0 under rules that do not say.
    pub fn shade(&self, at: Point) -> u8 {
        self.shades.iter().rev().fold(0, |shade, bit| shade << 1 | u8::from(bit.get(at.x, at.y)))
    }

    /// Gives a shade to the pixels that adding this mask is about to fill. Play never depends on shades.
    pub fn shade_air(&mut self, mask: &Mask, at: Point, shade: u8) {
        let bits = (u8::BITS - shade.leading_zeros()) as usize;
        if self.shades.len() < bits {
            self.shades.resize(bits, Plane::new(self.topology.width, self.topology.height));
        }
        for corner in corners(self.topology, mask, at) {
            for (bit, plane) in self.shades.iter_mut().enumerate() {
                let air = &mut [0; Plane::WINDOW as usize][..mask.pixels().len()];
                for ((x, air), pixels) in (corner.x..).zip(&mut *air).zip(mask.pixels()) {
                    *air = pixels & !self.solid.column(x, corner.y);
                }
                plane.blend_columns(corner, air, if shade >> bit & 1 == 1 { Blend::Set } else { Blend::Clear });
            }
        }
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

    /// Adds or removes the pixels of a mask, for a lemming at `at`, wrapping as the map does. Steel stays.
    pub fn edit(&mut self, mask: &Mask, at: Point, change: Change, by: LemmingId, observer: &mut impl Observer) {
        self.edit_sparing(EnumSet::empty(), mask, at, change, by, observer);
    }

    /// As [`Terrain::edit`], but pixels with these marks stay too.
    pub fn edit_sparing(
        &mut self,
        spared: EnumSet<Arrow>,
        mask: &Mask,
        at: Point,
        change: Change,
        by: LemmingId,
        observer: &mut impl Observer,
    ) {
        for corner in corners(self.topology, mask, at) {
            let columns = &mut [0; Plane::WINDOW as usize][..mask.pixels().len()];
            columns.copy_from_slice(mask.pixels());
            match change {
                Change::Added => self.add(corner, columns),
                Change::Removed => self.remove(corner, columns, spared),
            }
            for (x, &changed) in (corner.x..).zip(&*columns) {
                for at in set_bits(changed).map(|row| Point::new(x, corner.y + row)) {
                    self.fingerprint ^= scramble(at);
                    observer.edit(by, at, change);
                }
            }
        }
    }

    /// Leaves in `columns` the pixels that changed.
    fn add(&mut self, corner: Point, columns: &mut [u64]) {
        self.solid.blend_columns(corner, columns, Blend::Set);
        let added = &mut [0; Plane::WINDOW as usize][..columns.len()];
        added.copy_from_slice(columns);
        self.built.blend_columns(corner, added, Blend::Set);
    }

    /// Leaves in `columns` the pixels that changed.
    fn remove(&mut self, corner: Point, columns: &mut [u64], spared: EnumSet<Arrow>) {
        let hard = self.arrows.iter().filter(|(arrow, _)| spared.contains(*arrow)).map(|(_, marked)| marked);
        for plane in self.steel.iter().chain(hard) {
            for (x, pixels) in (corner.x..).zip(&mut *columns) {
                *pixels &= !plane.column(x, corner.y);
            }
        }
        self.solid.blend_columns(corner, columns, Blend::Clear);
        for (_, marked) in &mut self.arrows {
            let unmarked = &mut [0; Plane::WINDOW as usize][..columns.len()];
            unmarked.copy_from_slice(columns);
            marked.blend_columns(corner, unmarked, Blend::Clear);
            // A brick in the place of a marked pixel must not look like no change at all.
            for (x, &pixels) in (corner.x..).zip(&*unmarked) {
                for row in set_bits(pixels) {
                    self.fingerprint ^= scramble(Point::new(x, corner.y + row)).rotate_left(17);
                }
            }
        }
    }
}

/// Where a mask's corner lies. What reaches over the right or bottom edge of a map that wraps comes in at the other side.
fn corners(map: Topology, mask: &Mask, at: Point) -> impl Iterator<Item = Point> + use<> {
    let corner = map.wrap(mask.corner_for(at));
    let turns = |wraps: bool, start: i32, size: i32| 1 + i32::from(wraps && start + Plane::WINDOW > size);
    let (across, down) = (turns(map.wraps_x, corner.x, map.width), turns(map.wraps_y, corner.y, map.height));
    (0..across * down).map(move |turn| corner.offset(-(turn / down) * map.width, -(turn % down) * map.height))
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
    use crate::{Rect, Unobserved};

    fn edit(terrain: &mut Terrain, area: Rect, change: Change) {
        let mask = Mask::rectangle(0, 0, area.width, area.height);
        terrain.edit(&mask, area.corner(), change, LemmingId(0), &mut Unobserved);
    }

    #[test]
    fn steel_survives_removal() {
        let mut terrain = Terrain::new(Plane::from_drawing("# # #")).with_steel(Plane::from_drawing(". # ."));
        edit(&mut terrain, Rect::new(0, 0, 1, 3), Change::Removed);
        assert_eq!(terrain.solid(), &Plane::from_drawing(". # ."));
    }

    #[test]
    fn a_cut_spares_the_marks_that_stop_it_and_takes_the_others_for_good() {
        let mut terrain = Terrain::new(Plane::from_drawing("###"))
            .with_arrows(Arrow::Left, Plane::from_drawing("#.."))
            .with_arrows(Arrow::Up, Plane::from_drawing(".#."));
        let (row, corner) = (Mask::rectangle(0, 0, 3, 1), Point::new(0, 0));
        terrain.edit_sparing(Arrow::Left.into(), &row, corner, Change::Removed, LemmingId(0), &mut Unobserved);
        assert_eq!(terrain.solid(), &Plane::from_drawing("#.."));
        edit(&mut terrain, Rect::new(0, 0, 3, 1), Change::Added);
        assert_eq!([0, 1, 2].map(|x| terrain.arrow(Point::new(x, 0))), [Some(Arrow::Left), None, None]);
        assert_ne!(terrain.fingerprint(), 0);
    }

    #[test]
    fn a_brick_shades_only_what_it_fills() {
        let mut terrain = Terrain::new(Plane::new(3, 1));
        for (width, shade) in [(1, 5), (2, 10)] {
            terrain.shade_air(&Mask::rectangle(0, 0, width, 1), Point::new(0, 0), shade);
            edit(&mut terrain, Rect::new(0, 0, width, 1), Change::Added);
        }
        assert_eq!([0, 1, 2].map(|x| terrain.shade(Point::new(x, 0))), [5, 10, 0]);
    }

    #[test]
    fn edits_continue_across_a_wrapping_edge() {
        let mut terrain = Terrain::new(Plane::new(3, 4)).with_wrapping(true, true);
        edit(&mut terrain, Rect::new(-1, -1, 2, 2), Change::Added);
        assert_eq!(terrain.built(), &Plane::from_drawing("#.# ... ... #.#"));
    }

    #[test]
    fn undoing_an_edit_restores_the_fingerprint() {
        let mut terrain = Terrain::new(Plane::new(2, 4));
        edit(&mut terrain, Rect::new(0, 0, 1, 2), Change::Added);
        assert_ne!(terrain.fingerprint(), 0);
        edit(&mut terrain, Rect::new(0, 0, 1, 3), Change::Removed);
        assert_eq!(terrain.fingerprint(), 0);
    }
}
