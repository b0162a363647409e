//! A listener to the inner steps of a frame, for the physics lab.

use std::fmt;

use crate::{Lemming, LemmingId, Point, ZoneKind};

/// Rule sets are generic over this, so that with [`Unobserved`] every call compiles to nothing.
#[expect(unused_variables, reason = "the names document the methods")]
pub trait Observer {
    /// The rules skip work that only a listener needs when this is false.
    fn is_listening(&self) -> bool {
        true
    }

    fn turn_begins(&mut self, lemming: &Lemming) {}

    /// The lemming whose turn it is tested a pixel.
    fn probe(&mut self, at: Point, held: Material) {}

    /// The lemming whose turn it is looked for a trigger.
    fn trigger_probe(&mut self, at: Point, held: Option<ZoneKind>) {}

    /// A clause that says why the lemming did what it did: "stepped into a wall 9 high, so turned".
    fn reason(&mut self, reason: fmt::Arguments) {}

    /// A pixel changed. Rules that defer their edits tell of them later than the turn that asked for them.
    fn edit(&mut self, by: LemmingId, at: Point, change: Change) {}

    fn turn_ends(&mut self, lemming: &Lemming) {}
}

pub struct Unobserved;

impl Observer for Unobserved {
    #[inline(always)]
    fn is_listening(&self) -> bool {
        false
    }
}

impl Observer for &mut dyn Observer {
    fn is_listening(&self) -> bool {
        (**self).is_listening()
    }

    fn turn_begins(&mut self, lemming: &Lemming) {
        (**self).turn_begins(lemming);
    }

    fn probe(&mut self, at: Point, held: Material) {
        (**self).probe(at, held);
    }

    fn trigger_probe(&mut self, at: Point, held: Option<ZoneKind>) {
        (**self).trigger_probe(at, held);
    }

    fn reason(&mut self, reason: fmt::Arguments) {
        (**self).reason(reason);
    }

    fn edit(&mut self, by: LemmingId, at: Point, change: Change) {
        (**self).edit(by, at, change);
    }

    fn turn_ends(&mut self, lemming: &Lemming) {
        (**self).turn_ends(lemming);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Air,
    Earth,
    Steel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Added,
    Removed,
}
