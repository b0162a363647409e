//! The properties of tiles that show on the canvas: trigger areas and links.

use lemmus_library::document::{Document, Property, PropertyKind, Subject};

use crate::format::EditorFormat;
use crate::item::Item;

/// The one that says where a tile acts, if that can be changed.
pub fn trigger_property(subject: Subject, level: &Document, format: &EditorFormat) -> Option<Property> {
    format.documents.properties(level, subject).into_iter().find(|property| property.kind == PropertyKind::Area)
}

/// A tile's tie to a partner, as a teleporter's to its receiver.
pub struct TileLink {
    pub property: Property,
    /// The tiles that could be its partner, from the one after it round to the one before.
    pub candidates: Vec<Item>,
    /// The first of those that has its number.
    pub partner: Option<Item>,
}

impl TileLink {
    pub fn of(item: Item, level: &Document, format: &EditorFormat) -> Option<Self> {
        let Item::Tile(stack, index) = item else { return None };
        let properties = format.documents.properties(level, Subject::Tile(stack, index));
        let (role, property) = properties.into_iter().find_map(|property| match property.kind {
            PropertyKind::Link(role) => Some((role, property)),
            _ => None,
        })?;
        let (tiles, appearance_of) = (&level[stack], format.appearances(level));
        let others = (index + 1..tiles.len()).chain(0..index);
        let others: Vec<_> = others.filter(|&other| appearance_of(stack, &tiles[other]).look.role == role).collect();
        let number = |index: usize| tiles[index].values.number(property.key).unwrap_or(0);
        let partner = others.iter().find(|&&other| number(other) == number(index));
        let partner = partner.map(|&other| Item::Tile(stack, other));
        Some(Self { partner, candidates: others.into_iter().map(|other| Item::Tile(stack, other)).collect(), property })
    }

    /// Gives two tiles a number that no other has.
    pub(crate) fn tie(&self, pair: [Item; 2], level: &mut Document, format: &EditorFormat) {
        let others = level.tiles().filter(|&(stack, index, _)| !pair.contains(&Item::Tile(stack, index)));
        let taken: Vec<_> = others.filter_map(|(.., tile)| tile.values.number(self.property.key)).collect();
        let free = (1..).find(|number| !taken.contains(number)).unwrap_or_default();
        for subject in pair.into_iter().filter_map(Item::subject) {
            format.documents.set(level, subject, &self.property, &free.into());
        }
    }
}
