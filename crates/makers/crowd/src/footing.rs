//! All that the rules ask about the pixels round one place.

/// The rows above the feet, which is a lemming's height.
pub(crate) const ABOVE: i16 = 10;
/// No rule looks further up than this for a wall, or further down than this for the ground.
const MOST_RISE: u32 = 6;
pub(crate) const MOST_GAP: i16 = 5;

/// From the lowest bit: three for the gap, three for the rise, and one each for an overhang to the left and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footing(u8);

impl Footing {
    pub const OPEN_AIR: Self = Self(MOST_GAP as u8);

    /// Takes sixteen pixels of each of three columns. Bit 0 is [`ABOVE`] rows above the feet.
    pub fn new([left, middle, right]: [u16; 3]) -> Self {
        let gap = (middle >> ABOVE | 1 << MOST_GAP).trailing_zeros();
        let rise = (middle << (16 - ABOVE)).leading_ones().min(MOST_RISE);
        let [left, right] = [left, right].map(|column| u32::from(column << (16 - ABOVE) != 0));
        Self((gap | rise << 3 | left << 6 | right << 7) as u8)
    }

    /// How many empty pixels lie from the feet downwards, up to 5.
    #[inline]
    pub fn gap(self) -> i8 {
        (self.0 & 7) as i8
    }

    /// How many solid pixels are stacked above the feet, up to 6.
    #[inline]
    pub fn rise(self) -> i8 {
        (self.0 >> 3 & 7) as i8
    }

    /// A climber stands inside the wall, so its body is in the column behind. This is whether anything else is too.
    #[inline]
    pub fn is_overhung(self, facing_left: bool) -> bool {
        self.0 & if facing_left { 1 << 7 } else { 1 << 6 } != 0
    }
}
