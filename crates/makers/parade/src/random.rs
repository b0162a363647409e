//! SplitMix64. It is written out because a seed must give the same parade in every release.

#[derive(Clone)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// From 0 up to, but not including, `limit`; or 0 if there is no such number.
    pub fn below(&mut self, limit: i32) -> i32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (((mixed >> 32) * limit.max(0) as u64) >> 32) as i32
    }

    pub fn one_in(&mut self, chances: i32) -> bool {
        self.below(chances) == 0
    }
}
