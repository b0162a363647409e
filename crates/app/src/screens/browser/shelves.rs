//! Levels in groups, as the browser lists them.

use std::fmt;

use eframe::egui::{Painter, Rect};
use lemmus_library::LevelEntry;

use crate::theme::{GREEN, NIGHT};
use crate::words::{fits_search, level_title, rank_name};
use crate::{Catalogue, Shell};

/// The levels of one rank.
pub struct Shelf<'a> {
    pub name: String,
    pub levels: Vec<&'a LevelEntry>,
}

impl Shelf<'_> {
    pub fn folder_and_name(&self) -> (&str, &str) {
        self.name.rsplit_once(SEPARATOR).unwrap_or(("", &self.name))
    }

    pub fn tally(&self, shell: &Shell) -> WinTally {
        WinTally::of(self.levels.iter().copied(), shell)
    }
}

const SEPARATOR: &str = " › ";

/// One game's levels, or with a search, those of every game that have all its words.
pub fn arrange<'a>(catalogue: &'a Catalogue, game: &str, search: &str) -> Vec<Shelf<'a>> {
    let is_searching = !search.trim().is_empty();
    let matches = |level: &LevelEntry| {
        fits_search(
            search,
            &[&level_title(level), &rank_name(level), &level.title, &level.author, &level.rank, &level.id],
        )
    };
    let levels: Vec<_> =
        catalogue.levels().filter(|level| if is_searching { matches(level) } else { level.game == game }).collect();
    let shelf = |levels: &[&'a LevelEntry]| {
        let (game, rank) = (catalogue.title_of(&levels[0].game), rank_name(levels[0]));
        let parts = (is_searching || rank.is_empty()).then_some(&*game).into_iter().chain(rank.split_terminator('/'));
        Shelf { name: parts.collect::<Vec<_>>().join(SEPARATOR), levels: levels.to_vec() }
    };
    levels.chunk_by(|one, next| (&one.game, &one.rank) == (&next.game, &next.rank)).map(shelf).collect()
}

/// How many of some levels have been won.
#[derive(Clone, Copy, Default)]
pub struct WinTally {
    won: usize,
    levels: usize,
    /// Maps for teams are not to be won.
    maps: usize,
}

impl WinTally {
    pub fn of<'a>(levels: impl Iterator<Item = &'a LevelEntry>, shell: &Shell) -> Self {
        let mut tally = Self::default();
        for level in levels {
            if level.rules.is_battle() {
                tally.maps += 1;
            } else {
                tally.levels += 1;
                tally.won += usize::from(shell.records.is_won(level.fingerprint));
            }
        }
        tally
    }

    pub fn has_unwon(self) -> bool {
        self.won < self.levels
    }

    pub fn paint_bar(self, painter: &Painter, bar: Rect) {
        if self.levels > 0 {
            painter.rect_filled(bar, 0.0, NIGHT);
            painter.rect_filled(bar.split_left_right_at_fraction(self.won as f32 / self.levels as f32).0, 0.0, GREEN);
        }
    }
}

/// "3/8", or where there are only maps, their number.
impl fmt::Display for WinTally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.levels == 0 && self.maps > 0 { self.maps.fmt(f) } else { write!(f, "{}/{}", self.won, self.levels) }
    }
}
