//! The pattern of each material, as tones of its ramp.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{PieceMaterial, Shape};

use super::pattern::{PavingCell, dither, roll, smooth};
use super::spot::Spot;

pub fn tone(spot: &Spot) -> i32 {
    if spot.painted.is_some() {
        return 3;
    }
    let (Point { x, y }, bounds) = (spot.at, spot.part.bounds);
    // What is built lines up with its own edges. What grows or settles runs on from piece to piece.
    let (across, down) = (x - bounds.x, y - bounds.y);
    let is_box = matches!(spot.shape, Shape::Rect(_));
    match spot.material {
        PieceMaterial::Earth => earth(x, y),
        PieceMaterial::Rock => rock(x, y),
        PieceMaterial::Sand => sand(x, y),
        PieceMaterial::Brick => masonry(x, y, 8, 4),
        PieceMaterial::Stone if is_box && bounds.width <= 16 && bounds.height >= 24 => column(across, down, bounds),
        PieceMaterial::Stone => masonry(across, down, 16, 8),
        PieceMaterial::Wood if bounds.width >= bounds.height => wood(across, down, is_box),
        PieceMaterial::Wood => wood(down, across, is_box),
        PieceMaterial::Leaves => heap(&PavingCell::at(x, y, 7, 5, 7)),
        PieceMaterial::Gold => heap(&PavingCell::at(x, y, 5, 3, 8)) + 1,
        PieceMaterial::Ice => ice(x, y),
        PieceMaterial::Snow => 4 - i32::from(smooth(x, y * 3, 22, 9) + dither(x, y) * 3 > 60),
        PieceMaterial::Crystal => crystal(x, y, across * 8 / bounds.width.max(1)),
        PieceMaterial::Steel => steel(across, down, bounds),
    }
}

fn earth(x: i32, y: i32) -> i32 {
    let clod = PavingCell::at(x, y, 7, 5, 1);
    if clod.one_in(13) && clod.margin > 5 {
        return if clod.lit() > 6 { 5 } else { 4 };
    }
    let stratum = smooth(x / 6, y + smooth(x, y, 40, 2) / 14, 7, 3) + (clod.mark & 63) as i32;
    let is_crack = clod.margin < 7 && clod.lit() < -8 && !clod.one_in(3);
    3 - i32::from(stratum < 0) - i32::from(is_crack)
}

fn rock(x: i32, y: i32) -> i32 {
    let boulder = PavingCell::at(x + y / 3, y, 17, 11, 4);
    let face = 3 - i32::from(boulder.one_in(3));
    match (boulder.margin, boulder.lit()) {
        (..3, _) => 1,
        (..9, 8..) => face + 1,
        (..11, ..-8) => 2,
        (_, lit) if lit + dither(x, y) > 26 && boulder.one_in(2) => face + 1,
        _ => face - i32::from(roll(x / 2, y, 5, 31) == 0),
    }
}

fn sand(x: i32, y: i32) -> i32 {
    let level = y + smooth(x, y, 36, 6) / 20;
    let (bed, row) = (level.div_euclid(7), level.rem_euclid(7));
    let tone = 3 + roll(0, bed, 7, 2);
    match row {
        6 if smooth(x, bed * 20, 10, 8) > -50 => tone - 1,
        5 if dither(x, y) < 8 => 3,
        _ => tone - i32::from(roll(x, y, 9, 29) == 0),
    }
}

fn masonry(x: i32, y: i32, length: i32, height: i32) -> i32 {
    let course = y.div_euclid(height);
    let along = x + course % 2 * length / 2;
    let (across, down) = (along.rem_euclid(length), y.rem_euclid(height));
    let face = [2, 3, 3, 3, 3, 4][roll(along.div_euclid(length), course, 10, 6) as usize];
    let is_large = height > 4;
    if down == height - 1 || across == length - 1 {
        1
    } else if down == 0 && across < length - 3 || is_large && across == 0 {
        face + 1
    } else {
        face - i32::from(is_large && (down == height - 2 || roll(x / 2, y, 11, 19) == 0))
    }
}

fn column(across: i32, down: i32, bounds: Rect) -> i32 {
    let round = [4, 5, 4, 4, 3, 3, 2, 2][(across * 8 / bounds.width).clamp(0, 7) as usize];
    match down.min(bounds.height - 1 - down) {
        ..3 => round,
        3 => 1,
        _ => round - i32::from(across % 3 == 2),
    }
}

fn wood(along: i32, across: i32, is_sawn: bool) -> i32 {
    let grain = smooth(along, across * 9, 12, 12);
    if !is_sawn {
        return 3 - i32::from(grain < 10) - i32::from(grain < -60);
    }
    let (plank, row) = (across.div_euclid(6), across.rem_euclid(6));
    match ((along + plank * 13).rem_euclid(32), row) {
        (31, _) | (_, 5) => 1,
        (2 | 28, 2) => 1,
        (_, 0) => 4,
        _ => 3 - i32::from(grain < -45) + i32::from(grain > 70),
    }
}

/// Leaves or coins, each lit on top and shadowed by the one above.
fn heap(cell: &PavingCell) -> i32 {
    let tone = match cell.lit() {
        12.. => 4,
        -12.. => 3,
        -26.. => 2,
        _ => 1,
    };
    tone - i32::from(cell.one_in(4))
}

fn ice(x: i32, y: i32) -> i32 {
    let facet = PavingCell::at(x + y / 2, y, 22, 26, 13);
    let glint = (x + y + facet.mark as i32).rem_euclid(23);
    let tone = 3 + i32::from(facet.lit() + dither(x, y) > 20) - i32::from(facet.lit() + dither(x, y) < -10);
    match facet.margin {
        ..2 => 5,
        9.. if matches!(glint, 0 | 1 | 4) => tone + 1,
        _ => tone,
    }
}

/// `eighth` says how far across its piece the pixel is, so that a shard is lit like a prism.
fn crystal(x: i32, y: i32, eighth: i32) -> i32 {
    let facet = PavingCell::at(x + y / 3, y, 8, 18, 14);
    let side = [4, 4, 4, 3, 3, 2, 2, 2][eighth.clamp(0, 7) as usize];
    match facet.margin {
        ..6 if facet.lit() > 0 => side + 2,
        _ => side - i32::from(facet.one_in(3)),
    }
}

fn steel(across: i32, down: i32, bounds: Rect) -> i32 {
    // The plates stretch a little so that a whole number of them fits.
    let plate = |at: i32, length: i32| {
        let size = (length / ((length + 6) / 16).max(1)).max(1);
        (at.rem_euclid(size), size - 1 - at.rem_euclid(size))
    };
    let ((left, right), (top, bottom)) = (plate(across, bounds.width), plate(down, bounds.height));
    let is_rivet = |dx, dy| (left - dx == 2 || right + dx == 3) && (top - dy == 2 || bottom + dy == 3);
    if right == 0 || bottom == 0 {
        1
    } else if left == 0 || top == 0 {
        5
    } else if is_rivet(0, 0) {
        6
    } else if is_rivet(1, 1) {
        1
    } else if right == 1 || bottom == 1 {
        2
    } else {
        3 + i32::from(matches!(left + top, 9..=11 | 14))
    }
}
