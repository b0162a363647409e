//! Repeatable noise in integers alone. Rough shapes are made of it, so changing it would change saved levels.

/// The largest value of [`smooth`], and minus the smallest.
pub const PEAK: i32 = 128;

pub fn hash(x: i32, y: i32, seed: u32) -> u32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    bits = bits.wrapping_add(seed.wrapping_add(1).wrapping_mul(0xC2B2_AE3D));
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297A_2D39);
    bits ^ bits >> 16
}

/// Rolls between random heights that lie `span` pixels apart.
#[inline(always)]
pub fn smooth(x: i32, y: i32, span: i32, seed: u32) -> i32 {
    let split = |value: i32| {
        let part = value.rem_euclid(span) * 256 / span;
        (value.div_euclid(span), (part * part * (768 - 2 * part)) >> 16)
    };
    let ((column, across), (row, down)) = (split(x), split(y));
    let height = |dx, dy| (hash(column + dx, row + dy, seed) & 255) as i32 - PEAK;
    let along = |dy| height(0, dy) * (256 - across) + height(1, dy) * across;
    (along(0) * (256 - down) + along(1) * down) >> 16
}
