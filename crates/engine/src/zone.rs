//! Areas that act on lemmings.

use crate::{Direction, Rect, Skill};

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
    /// An exit that opens once every button has been pressed.
    LockedExit,
    Button,
    Pickup(Skill),
    Teleporter,
    Receiver,
    Portal,
    Updraft,
    /// Sends the next lemming this way, and the one after it the other.
    Splitter(Direction),
    /// Any fall that ends here kills.
    SplatPad,
    /// No fall that ends here kills.
    AntiSplatPad,
    Neutralizer,
    Deneutralizer,
    AbilityAdder(Skill),
    AbilityRemover,
}
