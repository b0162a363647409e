//! The kinds of tile.

/// What the end of a tile's name makes of it, in the order in which Lix saves them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Hatch,
    Goal,
    Trap,
    Water,
    Fire,
    Earth,
    Steel,
}

impl Kind {
    pub fn of(name: &str) -> Option<Self> {
        match name.as_bytes() {
            [.., b'.', b'H'] => Some(Self::Hatch),
            [.., b'.', b'G'] => Some(Self::Goal),
            [.., b'.', b'T'] => Some(Self::Trap),
            [.., b'.', b'W'] => Some(Self::Water),
            [.., b'.', b'F'] => Some(Self::Fire),
            [.., b'.', b'S'] => Some(Self::Steel),
            [.., b'.', b'A'..=b'Z'] => None,
            _ => Some(Self::Earth),
        }
    }

    pub fn is_gadget(self) -> bool {
        !matches!(self, Self::Earth | Self::Steel)
    }
}
