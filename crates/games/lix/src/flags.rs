//! The letters after a tile's position, which say how it is laid.

use std::fmt;

use crate::piece::Orientation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flags {
    pub orientation: Orientation,
    pub erases: bool,
    pub goes_behind: bool,
}

impl Flags {
    /// Their order does not matter, and a letter that is repeated acts again.
    pub fn read(letters: &str) -> Self {
        let count = |flag| letters.bytes().filter(|&letter| letter == flag).count();
        let orientation = Orientation { flipped: count(b'f') % 2 == 1, turns: (count(b'r') % 4) as u8 };
        Self { orientation, erases: count(b'd') % 2 == 1, goes_behind: count(b'n') % 2 == 1 }
    }
}

impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Orientation { flipped, turns }, flag) =
            (self.orientation, |letter, is_on| if is_on { letter } else { "" });
        write!(f, "{}{}", flag("f", flipped), &"rrr"[..turns.into()])?;
        write!(f, "{}{}", flag("d", self.erases), flag("n", self.goes_behind))
    }
}
