//! The things in a level that can be picked.

use std::rc::Rc;

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Mode, Piece, PlacedTile, Shape, Stack, Subject, TileEntry, TileRole, around};
use lemmus_words::{say, translate};
use strum::VariantArray;

use crate::format::EditorFormat;
use crate::looks::Appearance;

/// A place in one of a level's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Item {
    Piece(usize),
    Tile(Stack, usize),
}

impl Item {
    /// In their order.
    pub fn all(level: &Document) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let counts = Stack::VARIANTS.iter().map(|&stack| (stack, level[stack].len())).collect::<Vec<_>>();
        let tiles = counts.into_iter().flat_map(|(stack, count)| (0..count).map(move |index| Self::Tile(stack, index)));
        (0..level.terrain.len()).map(Self::Piece).chain(tiles)
    }

    pub fn is_in(self, level: &Document) -> bool {
        match self {
            Self::Piece(index) => index < level.terrain.len(),
            Self::Tile(stack, index) => index < level[stack].len(),
        }
    }

    pub fn tile(self, level: &Document) -> Option<&PlacedTile> {
        let Self::Tile(stack, index) = self else { return None };
        level[stack].get(index)
    }

    /// What has its properties, if it is a tile.
    pub fn subject(self) -> Option<Subject> {
        let Self::Tile(stack, index) = self else { return None };
        Some(Subject::Tile(stack, index))
    }

    /// That of a tile.
    pub fn appearance(self, level: &Document, format: &EditorFormat) -> Option<Rc<Appearance>> {
        let Self::Tile(stack, index) = self else { return None };
        Some(format.appearance(level, stack, &level[stack][index]))
    }

    /// A tile like it, to be placed.
    pub fn entry(self, level: &Document, format: &EditorFormat) -> Option<TileEntry> {
        let Self::Tile(stack, index) = self else { return None };
        let tile = level[stack][index].unplaced();
        let role = format.appearance(level, stack, &tile).look.role;
        Some(TileEntry { tile, label: self.name(level, format), role, stack })
    }

    /// Of a piece, with all its repeats; of a tile, as it is drawn.
    pub fn bounds(self, level: &Document, format: &EditorFormat) -> Rect {
        match self {
            Self::Piece(index) => {
                let piece = &level.terrain[index];
                let (first, last) = (piece.shape.bounds(), piece.offsets().last().unwrap_or_default());
                Rect::enclosing([first, first.offset(last.x, last.y)])
            }
            Self::Tile(stack, index) => {
                let tile = &level[stack][index];
                format.appearance(level, stack, tile).look.bounds(tile.at)
            }
        }
    }

    /// The point that is given as its position, and that snaps to the grid.
    pub fn anchor(self, level: &Document) -> Point {
        match self {
            Self::Piece(index) => match &level.terrain[index].shape {
                Shape::Line { points, .. } => around(points).corner(),
                shape => shape.bounds().corner(),
            },
            Self::Tile(stack, index) => level[stack][index].at,
        }
    }

    /// The least that some items can move together, across and down.
    pub fn step(items: &[Self], level: &Document, format: &EditorFormat) -> Point {
        let appearance = format.appearances(level);
        let mut step = Point::new(1, 1);
        for &item in items {
            if let Self::Tile(stack, index) = item {
                let own = appearance(stack, &level[stack][index]).look.freedom.step;
                step = Point::new(step.x.max(own.x), step.y.max(own.y));
            }
        }
        step
    }

    /// A few words: "rock ellipse", "exit (door)".
    pub fn name(self, level: &Document, format: &EditorFormat) -> String {
        match self {
            Self::Piece(index) => piece_name(&level.terrain[index], level),
            Self::Tile(stack, index) => {
                let tile = &level[stack][index];
                tile_name(tile, &format.appearance(level, stack, tile))
            }
        }
    }
}

fn tile_name(tile: &PlacedTile, appearance: &Appearance) -> String {
    let (role, name) = (appearance.look.role.name(), tile.name.rsplit(['/', ':']).next().unwrap_or_default());
    let words = name.replace(['-', '_'], " ");
    match &tile.members {
        Some(members) => say!("item-group", count = members.len()),
        None if appearance.lack.is_some() => say!("item-missing", name = name),
        None if words.is_empty() => translate(role),
        None if name.parse::<u32>().is_ok() && appearance.look.role == TileRole::Earth => {
            translate(format!("piece {name}"))
        }
        None if name.parse::<u32>().is_ok() => translate(role),
        None if words.contains(role) => translate(words),
        None if appearance.look.role == TileRole::Earth && name.starts_with(char::is_alphabetic) => words,
        None => format!("{} ({})", translate(role), translate(words)),
    }
}

fn piece_name(piece: &Piece, level: &Document) -> String {
    let material = translate(piece.material.unwrap_or(level.theme.ground()).name());
    let shape = match piece.shape {
        Shape::Rect(_) => "rectangle",
        Shape::Ellipse(_) => "ellipse",
        Shape::Polygon(_) => "polygon",
        Shape::Line { .. } => "line",
        Shape::Picture { .. } if piece.material.is_none() && piece.mode == Mode::Add => return translate("picture"),
        Shape::Picture { .. } => "picture",
    };
    let shape = translate(shape);
    match piece.mode {
        Mode::Add => say!("item-added", material = material, shape = shape),
        Mode::Erase => say!("item-erasing", shape = shape),
        Mode::Hollow => say!("item-hollow", shape = shape),
        Mode::Inlay => say!("item-inlay", material = material),
        Mode::Behind => say!("item-behind", material = material, shape = shape),
    }
}
