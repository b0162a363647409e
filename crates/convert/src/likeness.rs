//! Finding the tile of a format that looks just like a picture. The games have borrowed much of each other's art.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use lemmus_engine::Rect;
use lemmus_library::DocumentFormat;
use lemmus_library::document::{Document, Facing, PlacedTile, Stack, TileEntry, TileLook};
use lemmus_render::{Colour, Picture};

/// By how much a channel may differ on average. Ports of one picture round its colours differently.
const COLOUR_TOLERANCE: u64 = 16;

/// A style, a folder or a graphic set of the new format. Its pictures are read when it is first searched.
pub struct ShelfIndex {
    pub name: String,
    /// A blank level that is set up to use it.
    pub blank: Document,
    format: Arc<dyn DocumentFormat>,
    entries: OnceCell<Vec<TileEntry>>,
    by_outline: OnceCell<HashMap<u64, Vec<usize>>>,
}

impl ShelfIndex {
    pub fn all(format: &Arc<dyn DocumentFormat>) -> Vec<Self> {
        format.every_shelf().into_iter().map(|(name, blank)| Self::new(format, name, blank)).collect()
    }

    /// Those that one level can use.
    pub fn of(format: &Arc<dyn DocumentFormat>, level: &Document) -> Vec<Self> {
        format.shelves(level).into_iter().map(|name| Self::new(format, name, level.clone())).collect()
    }

    fn new(format: &Arc<dyn DocumentFormat>, name: String, blank: Document) -> Self {
        Self { name, blank, format: format.clone(), entries: OnceCell::new(), by_outline: OnceCell::new() }
    }

    pub fn entries(&self) -> &[TileEntry] {
        self.entries.get_or_init(|| self.format.tiles(&self.blank, &self.name))
    }

    /// A tile of this stack, turned and placed so that it shows just as `look` does at 0, 0.
    pub fn twin(&self, stack: Stack, look: &TileLook) -> Option<PlacedTile> {
        let (wanted, mut best) = (trimmed(&look.picture), None);
        for bits in 0..8 {
            let undoing = Facing { upside_down: bits & 1 != 0, mirrored: bits & 2 != 0, turned: bits & 4 != 0 };
            let places = self.by_outline().get(&outline(&undoing.apply(&wanted))).into_iter().flatten();
            // Doing it four times changes nothing, so three times undo it.
            let facing = undoing.then(undoing).then(undoing);
            for entry in places.map(|&place| &self.entries()[place]).filter(|entry| entry.stack == stack) {
                let tile = PlacedTile { facing, ..entry.tile.clone() };
                let Ok(found) = self.format.look(&self.blank, stack, &tile) else { continue };
                let least = best.as_ref().map_or(COLOUR_TOLERANCE, |(least, _)| *least);
                if found.freedom.allows(facing)
                    && let Some(distance) = colour_distance(&wanted, &trimmed(&found.picture))
                    && distance < least
                {
                    let [from, to] =
                        [&found, look].map(|it| shown(&it.picture).corner().offset(it.offset.x, it.offset.y));
                    best = Some((distance, PlacedTile { at: to.offset(-from.x, -from.y), ..tile }));
                }
            }
        }
        best.map(|(_, tile)| tile)
    }

    fn by_outline(&self) -> &HashMap<u64, Vec<usize>> {
        self.by_outline.get_or_init(|| {
            let mut places = HashMap::<_, Vec<_>>::new();
            for (place, entry) in self.entries().iter().enumerate() {
                if let Ok(look) = self.format.look(&self.blank, entry.stack, &entry.tile) {
                    places.entry(outline(&trimmed(&look.picture))).or_default().push(place);
                }
            }
            places
        })
    }
}

fn is_solid([.., alpha]: Colour) -> bool {
    alpha >= 128
}

/// The least area that holds all of a picture's solid pixels.
fn shown(picture: &Picture) -> Rect {
    picture.bounds_where(is_solid).unwrap_or_default()
}

fn trimmed(picture: &Picture) -> Picture {
    picture.cropped(shown(picture))
}

fn outline(picture: &Picture) -> u64 {
    let mut hasher = DefaultHasher::new();
    (picture.width(), picture.pixels().iter().copied().map(is_solid).collect::<Vec<_>>()).hash(&mut hasher);
    hasher.finish()
}

/// `None` if their outlines differ.
fn colour_distance(one: &Picture, other: &Picture) -> Option<u64> {
    let pairs = one.pixels().iter().zip(other.pixels()).filter(|(one, _)| is_solid(**one));
    let channels: Vec<_> =
        pairs.flat_map(|(one, other)| (0..3).map(|it| u64::from(one[it].abs_diff(other[it])))).collect();
    (outline(one) == outline(other)).then(|| channels.iter().sum::<u64>() / channels.len().max(1) as u64)
}
