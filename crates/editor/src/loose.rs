//! Items that are in no level, and the text that carries them from one level to another.

use base64::prelude::{BASE64_STANDARD, Engine};
use lemmus_library::document::{Document, Piece, PlacedTile, Stack, TileEntry};

use crate::design::Design;
use crate::format::as_text;
use crate::item::Item;

/// What goes before a file that is no text.
const BINARY_MARK: &str = "Lemmus tiles: ";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LooseItems {
    pub terrain: Vec<Piece>,
    pub tiles: Vec<(Stack, PlacedTile)>,
}

impl LooseItems {
    pub fn of(level: &Document, items: &[Item]) -> Self {
        let mut loose = Self::default();
        for &item in items {
            match item {
                Item::Piece(index) => loose.terrain.push(level.terrain[index].clone()),
                Item::Tile(stack, index) => loose.tiles.push((stack, level[stack][index].clone())),
            }
        }
        loose
    }

    /// Puts them on top of the others, and returns their places in order.
    pub(crate) fn add_to(self, level: &mut Document) -> Vec<Item> {
        let mut added: Vec<_> = (level.terrain.len()..).take(self.terrain.len()).map(Item::Piece).collect();
        level.terrain.extend(self.terrain);
        for (stack, tile) in self.tiles {
            added.push(Item::Tile(stack, level[stack].len()));
            level[stack].push(tile);
        }
        added.sort_unstable();
        added
    }

    /// For the system's clipboard: the file of the level that they are from, with no other item in it.
    pub fn into_text(self, Design { format, level, .. }: &Design) -> String {
        let mut level = Document { terrain: Vec::new(), stacks: Default::default(), ..Document::clone(level) };
        (level.talismans, level.groups) = Default::default();
        self.add_to(&mut level);
        format.documents.tidy(&mut level);
        let file = format.documents.write(&level.self_contained());
        as_text(&file).map_or_else(|| format!("{BINARY_MARK}{}", BASE64_STANDARD.encode(&file)), Into::into)
    }

    /// What a text holds for a level. An error is a sentence.
    pub fn from_text(Design { format, level, .. }: &Design, text: &str) -> Result<Self, &'static str> {
        let binary = text.trim().strip_prefix(BINARY_MARK).and_then(|data| BASE64_STANDARD.decode(data).ok());
        let source = format.read(binary.as_deref().unwrap_or(text.as_bytes()), None).ok();
        let source = source.filter(|source| Item::all(source).next().is_some());
        let source = source.ok_or("Nothing that was copied fits a level of this format.")?;
        let shapes = |within: &Document| {
            let appearance_of = format.appearances(within);
            let looks = source.tiles().map(|(stack, _, tile)| appearance_of(stack, tile));
            looks.map(|it| (it.look.role, it.look.picture.bounds(), it.lack.is_some())).collect::<Vec<_>>()
        };
        if shapes(&source) != shapes(level) {
            return Err("What was copied is made of tiles that this level does not have.");
        }
        Ok(Self::of(&source, &Item::all(&source).collect::<Vec<_>>()))
    }
}

impl From<Piece> for LooseItems {
    fn from(piece: Piece) -> Self {
        Self { terrain: vec![piece], ..Self::default() }
    }
}

impl From<TileEntry> for LooseItems {
    fn from(entry: TileEntry) -> Self {
        Self { tiles: vec![(entry.stack, entry.tile)], ..Self::default() }
    }
}
