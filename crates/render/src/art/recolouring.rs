//! Colours that show what kind of lemming one is.

use lemmus_engine::Nature;

use crate::colour::{Colour, with_alpha};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recolouring {
    pub wearer: Wearer,
    /// Alpha is not compared, and stays as it is.
    pub from: Colour,
    pub to: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wearer {
    /// One that has any ability.
    Athlete,
    Of(Nature),
    Highlighted,
}

impl Recolouring {
    /// The last that fits is taken, so they do not chain.
    pub fn apply(all: &[Self], is_worn: impl Fn(Wearer) -> bool, colour: Colour) -> Colour {
        let found = all.iter().rfind(|it| it.from[..3] == colour[..3] && is_worn(it.wearer));
        found.map_or(colour, |found| with_alpha(found.to, colour[3]))
    }
}
