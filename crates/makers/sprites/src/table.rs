//! Which colours stand for which symbols.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Rgb, Run, Symbol};

/// How far, in a straight line through RGB, a pixel may be from the colour that it is taken for.
pub(crate) const TOLERANCE: u32 = 48;

const STANDARD: [(Symbol, &[[u8; 3]]); 7] = [
    (Symbol::BACKGROUND, &[[0, 0, 0]]),
    (Symbol::CLOTHES, &[[95, 99, 255], [114, 126, 255]]),
    (Symbol::HAIR, &[[0, 179, 0], [0, 180, 0], [0, 189, 0]]),
    (Symbol::SKIN, &[[255, 235, 223], [255, 236, 224], [255, 240, 230]]),
    (Symbol::UMBRELLA, &[[255, 255, 0], [255, 251, 0]]),
    (Symbol::DIRT, &[[99, 0, 19], [99, 0, 11]]),
    (Symbol::DETAIL, &[[255, 0, 0]]),
];

/// The default is Sam Pikesley's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourTable {
    entries: Vec<(Symbol, Rgb)>,
}

impl ColourTable {
    /// The symbol of the nearest colour, if any is near enough. The earlier entry wins a tie.
    pub fn symbol(&self, colour: Rgb) -> Option<Symbol> {
        self.symbol_within(TOLERANCE, colour)
    }

    pub(crate) fn symbol_within(&self, distance: u32, colour: Rgb) -> Option<Symbol> {
        let &(symbol, nearest) = self.entries.iter().min_by_key(|(_, entry)| entry.squared_distance(colour))?;
        nearest.is_within(distance, colour).then_some(symbol)
    }

    /// The first colour listed for a symbol, which is the one that it is drawn in.
    pub fn colour(&self, symbol: Symbol) -> Option<Rgb> {
        self.entries.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    pub(crate) fn entries(&self) -> &[(Symbol, Rgb)] {
        &self.entries
    }

    /// The colour of each symbol that some frames use.
    pub(crate) fn colours_of(&self, frames: &[Vec<Run>]) -> BTreeMap<Symbol, Rgb> {
        let used: BTreeSet<Symbol> = frames.iter().flatten().map(|run| run.symbol).collect();
        used.into_iter().filter_map(|symbol| Some((symbol, self.colour(symbol)?))).collect()
    }

    pub(crate) fn with_background(&self, colour: Rgb) -> Self {
        [(Symbol::BACKGROUND, colour)].into_iter().chain(self.entries.iter().copied()).collect()
    }
}

impl Default for ColourTable {
    fn default() -> Self {
        STANDARD.iter().flat_map(|&(symbol, colours)| colours.iter().map(move |&rgb| (symbol, Rgb(rgb)))).collect()
    }
}

impl FromIterator<(Symbol, Rgb)> for ColourTable {
    fn from_iter<I: IntoIterator<Item = (Symbol, Rgb)>>(entries: I) -> Self {
        Self { entries: entries.into_iter().collect() }
    }
}
