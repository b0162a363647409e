//! What is placed by name: a game's pieces of terrain, its gadgets, steel areas, and lemmings in place.

use std::sync::Arc;

use lemmus_engine::{Point, Rect};
use lemmus_render::Raster;
use strum::{EnumCount, VariantArray};

use super::Values;

/// The lists that tiles lie in. Order counts within one, and means nothing between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumCount, VariantArray)]
pub enum Stack {
    Terrain,
    Steel,
    Gadgets,
    Lemmings,
}

/// Copies are cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlacedTile {
    /// As its format's catalogue has it. It need not be there.
    pub name: Arc<str>,
    /// Its position as the file gives it, which is mostly the top left corner of its picture.
    pub at: Point,
    /// The width and height that it is stretched to after turning. 0 leaves it as it comes.
    pub size: [i32; 2],
    pub facing: Facing,
    /// Its flags and settings.
    pub values: Values,
    /// What only its file cares for, such as comments. It has no bearing on its look.
    pub kept: Values,
    /// If it is a group, what that is made of. Their positions count only among themselves.
    pub members: Option<Arc<[Self]>>,
}

impl PlacedTile {
    pub fn new(name: &str, at: Point) -> Self {
        Self { name: name.into(), at, ..Self::default() }
    }

    /// All that bears on its look.
    pub fn unplaced(&self) -> Self {
        Self { at: Point::default(), kept: Values::default(), ..self.clone() }
    }
}

/// What is done to a tile's picture, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facing {
    /// A quarter turn clockwise.
    pub turned: bool,
    /// Left and right are swapped. A hatch or a lemming faces left.
    pub mirrored: bool,
    pub upside_down: bool,
}

impl Facing {
    pub const TURN: Self = Self { turned: true, mirrored: false, upside_down: false };
    pub const MIRROR: Self = Self { turned: false, mirrored: true, upside_down: false };
    pub const FLIP: Self = Self { turned: false, mirrored: false, upside_down: true };

    /// This, and then `next`.
    pub const fn then(self, next: Self) -> Self {
        let Self { turned, mirrored, upside_down } = self;
        // Turning swaps the two axes, and two quarter turns reverse both.
        let (mirrored, upside_down) =
            if next.turned { (upside_down ^ turned, mirrored ^ turned) } else { (mirrored, upside_down) };
        Self {
            turned: turned ^ next.turned,
            mirrored: mirrored ^ next.mirrored,
            upside_down: upside_down ^ next.upside_down,
        }
    }

    /// What becomes of a width and a height, or of any other value that there is for each.
    pub fn size<T>(self, [width, height]: [T; 2]) -> [T; 2] {
        if self.turned { [height, width] } else { [width, height] }
    }

    /// Where a part of a picture of this size comes to lie.
    pub fn area(self, mut area: Rect, size: [i32; 2]) -> Rect {
        let [width, height] = self.size(size);
        if self.turned {
            area = Rect::new(width - area.y - area.height, area.x, area.height, area.width);
        }
        if self.mirrored {
            area.x = width - area.x - area.width;
        }
        if self.upside_down {
            area.y = height - area.y - area.height;
        }
        area
    }

    /// The same for one pixel.
    pub fn pixel(self, at: Point, size: [i32; 2]) -> Point {
        self.area(Rect::new(at.x, at.y, 1, 1), size).corner()
    }

    pub fn apply<P: Copy + Default>(self, picture: &Raster<P>) -> Raster<P> {
        let [width, height] = self.size(picture.size());
        Raster::from_fn(width, height, |x, y| {
            let x = if self.mirrored { width - 1 - x } else { x };
            let y = if self.upside_down { height - 1 - y } else { y };
            if self.turned { picture.get(y, width - 1 - x) } else { picture.get(x, y) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_facings_combined_do_what_one_after_the_other_does() {
        let all = (0..8).map(|bits| Facing { turned: bits & 1 != 0, mirrored: bits & 2 != 0, upside_down: bits > 3 });
        let (at, size) = (Point::new(1, 2), [7, 11]);
        let picture = Raster::from_fn(size[0], size[1], |x, y| Point::new(x, y) == at);
        for first in all.clone() {
            let Point { x, y } = first.pixel(at, size);
            assert!(first.apply(&picture).get(x, y));
            for next in all.clone() {
                assert_eq!(first.then(next).pixel(at, size), next.pixel(first.pixel(at, size), first.size(size)));
            }
        }
    }
}
