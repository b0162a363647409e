//! Sixteen pixels of one column, which hold all that a lemming asks about it.

/// No rule looks further up than this for a wall, or further down than this for the ground.
const MOST_RISE: u32 = 6;
const MOST_GAP: u32 = 5;
const PATTERNS: usize = 1 << (MOST_RISE + MOST_GAP);

/// The footing for each pattern of the pixels round the feet.
static FOOTINGS: [Footing; PATTERNS] = {
    let mut footings = [Footing(0); PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let rise = ((pattern as u8) << (u8::BITS - MOST_RISE)).leading_ones();
        let gap = ((pattern | PATTERNS) >> MOST_RISE).trailing_zeros();
        footings[pattern] = Footing((rise << 8 | gap) as i16);
        pattern += 1;
    }
    footings
};

/// Bit 0 is the pixel [`Column::ABOVE`] rows above the feet, and higher bits are lower down.
#[derive(Clone, Copy)]
pub(crate) struct Column(pub u16);

impl Column {
    /// The rows above the feet, which is a lemming's height.
    pub const ABOVE: u32 = 10;

    #[inline]
    pub fn footing(self) -> Footing {
        FOOTINGS[usize::from(self.0 >> (Self::ABOVE - MOST_RISE)) % PATTERNS]
    }

    /// Whether a lemming's body would touch anything here.
    #[inline]
    pub fn blocks_body(self) -> bool {
        self.0.trailing_zeros() < Self::ABOVE
    }
}

/// Two counts, packed to the width of a position so that both fill a vector's lanes alike.
#[derive(Clone, Copy)]
pub(crate) struct Footing(i16);

impl Footing {
    /// How many solid pixels are stacked above the feet, up to 6.
    #[inline]
    pub fn rise(self) -> i16 {
        self.0 >> 8
    }

    /// How many empty pixels lie from the feet downwards, up to 5.
    #[inline]
    pub fn gap(self) -> i16 {
        self.0 & 0xFF
    }
}
