//! A format's tiles, listed as they are asked for.

use std::rc::Rc;

use lemmus_editor::EditedLevel;
use lemmus_library::document::TileEntry;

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

    pub fn is_listed(&self, shelf: usize) -> bool {
        self.all[shelf].1.is_some()
    }

    pub fn tiles(&mut self, shelf: usize, edited: &EditedLevel) -> Rc<[TileEntry]> {
        let Some((name, tiles)) = self.all.get_mut(shelf) else { return Rc::default() };
        tiles.get_or_insert_with(|| edited.format().documents.tiles(edited.level(), name).into()).clone()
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
