//! One member of a crowd.

/// What a lemming is doing. Under the program's rules it always walks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum Action {
    #[default]
    Walking,
    Falling,
    Floating,
    Climbing,
    Splatted,
}

/// A copy of one lemming's fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lemming {
    pub x: i16,
    /// The row of the ground pixel under the feet.
    pub y: i16,
    pub facing_left: bool,
    pub action: Action,
    /// The program counts pictures here, and the article the pixels fallen.
    pub counter: u8,
    pub can_float: bool,
    pub can_climb: bool,
}

impl Lemming {
    /// A walker that faces right and has no abilities.
    pub fn at(x: i16, y: i16) -> Self {
        Self { x, y, ..Self::default() }
    }
}

/// The step along x that a direction stands for.
#[inline]
pub(crate) fn step(facing_left: bool) -> i8 {
    1 - 2 * i8::from(facing_left)
}
