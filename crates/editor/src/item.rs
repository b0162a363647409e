//! The things in a level that can be picked.

use lemmus_engine::{Plane, Point, Rect};
use lemmus_library::document::{Document, Mode, Object, ObjectKind, Piece, Shape, around, covers, grown};

/// How far from a floor something is drawn to it.
const FLOOR_PULL: i32 = 10;

/// A place in one of a level's lists. The order is that of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Item {
    Piece(usize),
    Object(usize),
    Placed(usize),
}

impl Item {
    pub fn all(level: &Document) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let pieces = (0..level.terrain.len()).map(Self::Piece);
        pieces.chain((0..level.objects.len()).map(Self::Object)).chain((0..level.placed.len()).map(Self::Placed))
    }

    /// All that is at a pixel, the likeliest to be meant first. Thin things may be missed by `slack` pixels.
    pub fn all_at(level: &Document, at: Point, slack: i32) -> Vec<Self> {
        let near = [(0, 0), (slack, 0), (-slack, 0), (0, slack), (0, -slack)].map(|(dx, dy)| at.offset(dx, dy));
        let rank = |item: Self| match item {
            Self::Piece(index) => {
                let piece = &level.terrain[index];
                let bounds = piece.shape.bounds();
                let is_thin = matches!(piece.shape, Shape::Line { .. }) || bounds.width.min(bounds.height) <= 2 * slack;
                let tried = &near[..if is_thin { near.len() } else { 1 }];
                tried.iter().any(|&at| covers(piece, at)).then_some(if piece.mode == Mode::Behind { 3 } else { 2 })
            }
            Self::Object(index) if level.objects[index].kind.is_area() => item.bounds(level).contains(at).then_some(1),
            _ => grown(item.bounds(level), slack).contains(at).then_some(0),
        };
        let mut found: Vec<_> = Self::all(level).rev().filter_map(|item| Some((rank(item)?, item))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, item)| item).collect()
    }

    /// Of a piece, with all its repeats; of anything else, as it is drawn.
    pub fn bounds(self, level: &Document) -> Rect {
        match self {
            Self::Piece(index) => {
                let piece = &level.terrain[index];
                let (first, last) = (piece.shape.bounds(), piece.offsets().last().unwrap_or_default());
                Self::union([first, first.offset(last.x, last.y)])
            }
            Self::Object(index) => figure(&level.objects[index]),
            Self::Placed(index) => {
                let feet = level.placed[index].position;
                Rect::new(feet.x - 4, feet.y - 10, 9, 11)
            }
        }
    }

    pub fn union(areas: impl IntoIterator<Item = Rect>) -> Rect {
        let corners = |area: Rect| [area.corner(), area.corner().offset(area.width, area.height)];
        around(&areas.into_iter().flat_map(corners).collect::<Vec<_>>())
    }

    /// The point that is given as its position, and that snaps to the grid.
    pub fn anchor(self, level: &Document) -> Point {
        match self {
            Self::Piece(index) => match &level.terrain[index].shape {
                Shape::Line { points, .. } => around(points).corner(),
                shape => shape.bounds().corner(),
            },
            Self::Object(index) => level.objects[index].area.corner(),
            Self::Placed(index) => level.placed[index].position,
        }
    }

    /// Whether its anchor belongs in a floor.
    pub fn stands(self, level: &Document) -> bool {
        match self {
            Self::Piece(_) => false,
            Self::Object(index) => {
                !level.objects[index].kind.is_area() && level.objects[index].kind != ObjectKind::Hatch
            }
            Self::Placed(_) => true,
        }
    }

    /// A few words in lower case: "rock ellipse".
    pub fn name(self, level: &Document) -> String {
        match self {
            Self::Piece(index) => piece_name(&level.terrain[index], level),
            Self::Object(index) => level.objects[index].kind.name().replace('-', " "),
            Self::Placed(index) => format!("lemming {index}"),
        }
    }
}

/// The floor pixel that is nearest to a point in its column, if one is near.
pub fn floor_near(solid: &Plane, at: Point) -> Option<Point> {
    let is_floor = |&y: &i32| solid.get(at.x, y) && !solid.get(at.x, y - 1);
    let y = (at.y - FLOOR_PULL..=at.y + FLOOR_PULL).filter(is_floor).min_by_key(|y| (y - at.y).abs())?;
    Some(Point::new(at.x, y))
}

fn figure(object: &Object) -> Rect {
    let Point { x, y } = object.area.corner();
    match object.kind {
        ObjectKind::Hatch => Rect::new(x - 20, y - 14, 40, 22),
        ObjectKind::Exit => Rect::new(x - 16, y - 28, 32, 28),
        ObjectKind::Crusher => Rect::new(x - 12, y - 28, 24, 28),
        ObjectKind::Snapper => Rect::new(x - 12, y - 16, 24, 16),
        _ => object.area,
    }
}

fn piece_name(piece: &Piece, level: &Document) -> String {
    let material = piece.material.unwrap_or(level.theme.ground()).name();
    let shape = match piece.shape {
        Shape::Rect(_) => "rectangle",
        Shape::Ellipse(_) => "ellipse",
        Shape::Polygon(_) => "polygon",
        Shape::Line { .. } => "line",
        Shape::Picture { .. } if piece.material.is_none() && piece.mode == Mode::Add => return "picture".into(),
        Shape::Picture { .. } => "picture",
    };
    match piece.mode {
        Mode::Add => format!("{material} {shape}"),
        Mode::Erase => format!("erasing {shape}"),
        Mode::Hollow => format!("hollow {shape}"),
        Mode::Inlay => format!("{material} inlay"),
        Mode::Behind => format!("{material} {shape} behind"),
    }
}
