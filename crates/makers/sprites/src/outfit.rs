//! Colours for the five parts that can be recoloured.

use crate::{Rgb, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outfit {
    pub skin: Rgb,
    pub hair: Rgb,
    pub clothes: Rgb,
    /// Tools and hard hats too.
    pub umbrella: Rgb,
    pub dirt: Rgb,
}

impl Outfit {
    /// `None` for a symbol that is not one of the five parts.
    pub fn colour(&self, symbol: Symbol) -> Option<Rgb> {
        match symbol {
            Symbol::SKIN => Some(self.skin),
            Symbol::HAIR => Some(self.hair),
            Symbol::CLOTHES => Some(self.clothes),
            Symbol::UMBRELLA => Some(self.umbrella),
            Symbol::DIRT => Some(self.dirt),
            _ => None,
        }
    }
}
