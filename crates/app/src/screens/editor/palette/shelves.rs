//! A format's tiles, listed as they are asked for.

use std::rc::Rc;

use lemmus_editor::EditedLevel;
use lemmus_library::document::TileEntry;

use crate::words::{fits_search, role_name};

/// A search lists so many more shelves in each frame.
const LISTED_AT_ONCE: usize = 4;

#[derive(Default)]
pub struct Shelves {
    /// The format's key for looks when the shelves were named.
    key: Option<String>,
    all: Vec<(String, Option<Rc<[TileEntry]>>)>,
}

impl Shelves {
    /// Starts afresh if the level has changed to other tiles, and says whether it has.
    pub fn follow(&mut self, edited: &EditedLevel) -> bool {
        let (format, level) = (&edited.format().documents, edited.level());
        let key = Some(format.looks_key(level));
        let is_new = key != self.key;
        if is_new {
            *self = Self { key, all: format.shelves(level).into_iter().map(|name| (name, None)).collect() };
        }
        is_new
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn name(&self, shelf: usize) -> &str {
        self.all.get(shelf).map_or("", |(name, _)| name)
    }

    pub fn tiles(&mut self, shelf: usize, edited: &EditedLevel) -> Rc<[TileEntry]> {
        let Some((name, tiles)) = self.all.get_mut(shelf) else { return Rc::default() };
        tiles.get_or_insert_with(|| edited.format().documents.tiles(edited.level(), name).into()).clone()
    }

    /// The tiles that have every word in their name, their role or their shelf's name, from the shelf `first` on. Also
    /// says whether all the shelves have been looked through.
    pub fn search(&mut self, words: &str, first: usize, edited: &EditedLevel) -> (Vec<TileEntry>, bool) {
        let (mut found, mut listed) = (Vec::new(), 0);
        for shelf in (first..self.count()).chain(0..first) {
            listed += usize::from(self.all[shelf].1.is_none());
            if listed > LISTED_AT_ONCE {
                return (found, false);
            }
            let fits = |name: &str, entry: &TileEntry| {
                fits_search(words, &[name, &entry.label, entry.role.name(), &role_name(entry.role)])
            };
            found.extend(self.tiles(shelf, edited).iter().filter(|entry| fits(self.name(shelf), entry)).cloned());
        }
        (found, true)
    }

    /// The one that most of the level's tiles are named after.
    pub fn most_used(&self, edited: &EditedLevel) -> Option<usize> {
        let is_on = |tile: &str, shelf: &str| {
            let rest =
                tile.get(..shelf.len()).filter(|start| start.eq_ignore_ascii_case(shelf)).map(|_| &tile[shelf.len()..]);
            rest.is_some_and(|rest| rest.starts_with(['/', ':']) && !rest[1..].contains('/'))
        };
        let uses = |shelf| edited.level().tiles().filter(|(.., tile)| is_on(&tile.name, self.name(shelf))).count();
        (0..self.count()).map(|shelf| (uses(shelf), shelf)).max().filter(|&(uses, _)| uses > 0).map(|(_, shelf)| shelf)
    }
}
