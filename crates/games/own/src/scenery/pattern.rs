//! Patterns that textures and skies are made of.

use lemmus_engine::Point;
pub use lemmus_library::document::noise::{hash, smooth};

/// A number below `sides` that is always the same for the same arguments.
pub fn roll(x: i32, y: i32, seed: u32, sides: i32) -> i32 {
    (hash(x, y, seed) >> 8) as i32 % sides
}

/// Sixteenths, spread so that any share of them makes an even pattern.
pub fn dither(x: i32, y: i32) -> i32 {
    const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    BAYER[(y & 3) as usize][(x & 3) as usize]
}

/// Where a pixel lies in a paving of irregular cells.
pub struct PavingCell {
    /// Random, and the same all over the cell.
    pub mark: u32,
    /// From the cell's middle, in 64ths of a cell's size.
    pub offset: Point,
    /// Roughly how far away the next cell is, in the same unit.
    pub margin: i32,
}

impl PavingCell {
    pub fn at(x: i32, y: i32, width: i32, height: i32, seed: u32) -> Self {
        let (x, y) = ((x * 64).div_euclid(width), (y * 64).div_euclid(height));
        let mut nearest = [(i32::MAX, Point::default(), 0); 2];
        for row in (y >> 6) - 1..=(y >> 6) + 1 {
            for column in (x >> 6) - 1..=(x >> 6) + 1 {
                let mark = hash(column, row, seed);
                let jitter = |bits: u32| 8 + (bits & 63) as i32 * 3 / 4;
                let offset = Point::new(x - column * 64 - jitter(mark), y - row * 64 - jitter(mark >> 6));
                let found = (offset.x.pow(2) + offset.y.pow(2), offset, mark >> 12);
                if found.0 < nearest[0].0 {
                    nearest = [found, nearest[0]];
                } else if found.0 < nearest[1].0 {
                    nearest[1] = found;
                }
            }
        }
        let [(near, offset, mark), (far, other, _)] = nearest;
        let (across, down) = ((offset.x - other.x).abs(), (offset.y - other.y).abs());
        let apart = across.max(down) + across.min(down) / 2;
        Self { mark, offset, margin: (far - near) / (2 * apart).max(1) }
    }

    /// Positive on the side that faces the light, which comes from above and a little to the left.
    pub fn lit(&self) -> i32 {
        -(self.offset.x + 2 * self.offset.y) / 2
    }

    pub fn one_in(&self, many: u32) -> bool {
        self.mark.is_multiple_of(many)
    }
}
