//! Areas that act on lemmings.

use crate::{Direction, Rect};

/// An area that acts on a lemming whose effective coordinate is in it. On a wrapping map it may run past an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone {
    pub kind: ZoneKind,
    pub area: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ZoneKind {
    /// The pixel at which lemmings appear, facing this way.
    Hatch(Direction),
    Exit,
    Water,
    Fire,
    Trap,
    Flinger,
    Steel,
    /// Can be tunnelled only in this direction.
    OneWay(Direction),
    /// Turns lemmings to face this way, as each side of a blocker does.
    Push(Direction),
    BlockerCentre,
}
