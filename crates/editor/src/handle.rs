//! The points by which an item is reshaped.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::limits::POINTS;
use lemmus_library::document::{Document, PlacedTile, Shape, Subject, TileLook, Value, around};

use crate::alignment::nearest_multiple;
use crate::format::EditorFormat;
use crate::item::Item;
use crate::properties::trigger_property;

/// Which sides of a box move: each is -1 for the left or top, 1 for the right or bottom, or 0 for neither.
/// If both are 0, the whole box moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides(pub i32, pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Outline(Sides),
    Trigger(Sides),
    /// A point of a polygon or a line. Dragged onto its neighbour, it goes.
    Point(usize),
    /// Half way from that point to the next. Dragging it makes a new point.
    After(usize),
    /// The middle of a piece's second repeat.
    Step,
}

impl Sides {
    pub const WHOLE: Self = Self(0, 0);
    const ALL: [Self; 8] =
        [Self(-1, -1), Self(1, -1), Self(1, 1), Self(-1, 1), Self(0, -1), Self(1, 0), Self(0, 1), Self(-1, 0)];

    pub fn place_on(self, area: Rect) -> Point {
        match self {
            Self::WHOLE => area.corner(),
            Self(x, y) => area.corner().offset(area.width * (x + 1) / 2, area.height * (y + 1) / 2),
        }
    }

    fn dragged(self, area: Rect, to: Point) -> Rect {
        let along = |side, start: i32, size: i32, to: i32| match side {
            _ if self == Self::WHOLE => (to, size),
            -1 => (to.min(start + size - 1), (start + size - to).max(1)),
            1 => (start, (to - start).max(1)),
            _ => (start, size),
        };
        let ((x, width), (y, height)) =
            (along(self.0, area.x, area.width, to.x), along(self.1, area.y, area.height, to.y));
        Rect::new(x, y, width, height)
    }
}

impl Handle {
    /// An item's handles and where they are. An area shows those of its trigger instead of its own if asked.
    pub fn all(level: &Document, item: Item, of_trigger: bool, format: &EditorFormat) -> Vec<(Self, Point)> {
        let round = |area, sides: &[Sides], handle: fn(Sides) -> Self| {
            sides.iter().map(|&sides| (handle(sides), sides.place_on(area))).collect::<Vec<_>>()
        };
        match item {
            Item::Piece(index) => {
                let piece = &level.terrain[index];
                let mut handles = match &piece.shape {
                    Shape::Rect(area) | Shape::Ellipse(area) => round(*area, &Sides::ALL, Self::Outline),
                    Shape::Polygon(points) => {
                        [along(points, true), round(around(points), &Sides::ALL[..4], Self::Outline)].concat()
                    }
                    Shape::Line { points, .. } => along(points, false),
                    Shape::Picture { .. } => Vec::new(),
                };
                let second = piece.shape.bounds().centre().offset(piece.step.x, piece.step.y);
                if piece.repeat > 1 {
                    handles.push((Self::Step, second));
                }
                handles
            }
            Item::Tile(stack, index) => {
                let tile = &level[stack][index];
                let appearance = format.appearance(level, stack, tile);
                let [across, down] = appearance.look.freedom.sizes.each_ref().map(Option::is_some);
                let mut sides = Sides::ALL.to_vec();
                sides.retain(|sides| (across || sides.0 == 0) && (down || sides.1 == 0));
                let can_change = || trigger_property(Subject::Tile(stack, index), level, format).is_some();
                match appearance.look.trigger_at(tile.at).filter(|_| (of_trigger || sides.is_empty()) && can_change()) {
                    Some(trigger) => round(trigger, &Sides::ALL, Self::Trigger),
                    None => round(appearance.look.bounds(tile.at), &sides, Self::Outline),
                }
            }
        }
    }

    /// Does nothing if the item has no such handle.
    pub(crate) fn drag(self, level: &mut Document, item: Item, to: Point, format: &EditorFormat) {
        match item {
            Item::Piece(index) if self == Self::Step => {
                let centre = level.terrain[index].shape.bounds().centre();
                level.terrain[index].step = to.offset(-centre.x, -centre.y);
            }
            Item::Piece(index) => match (&mut level.terrain[index].shape, self) {
                (Shape::Rect(area) | Shape::Ellipse(area), Self::Outline(sides)) => *area = sides.dragged(*area, to),
                (Shape::Polygon(points), _) => self.drag_points(points, 3, to),
                (Shape::Line { points, .. }, _) => self.drag_points(points, 2, to),
                _ => {}
            },
            Item::Tile(stack, index) => {
                let (subject, at) = (Subject::Tile(stack, index), level[stack][index].at);
                let appearance = format.appearance(level, stack, &level[stack][index]);
                match (self, appearance.look.trigger_at(at).zip(trigger_property(subject, level, format))) {
                    (Self::Outline(sides), _) => stretch(&mut level[stack][index], &appearance.look, sides, to),
                    (Self::Trigger(sides), Some((trigger, property))) => {
                        let area = sides.dragged(trigger, to).offset(-at.x, -at.y);
                        format.documents.set(level, subject, &property, &Value::Area(area));
                    }
                    _ => {}
                }
            }
        }
    }

    fn drag_points(self, points: &mut Vec<Point>, least: usize, to: Point) {
        let count = points.len();
        match self {
            Self::Point(index) if index < count => {
                let meets_neighbour = [index + 1, index + count - 1].iter().any(|other| points[other % count] == to);
                let closes_line =
                    least == 2 && (index == 0 && points[1] != to || index == count - 1 && points[index - 1] != to);
                if meets_neighbour && !closes_line && count > least {
                    points.remove(index);
                } else {
                    points[index] = to;
                }
            }
            Self::After(index) if index < count && count < POINTS => points.insert(index + 1, to),
            Self::Outline(sides) => {
                let old = around(points);
                let new = sides.dragged(old, to);
                let scaled = |along: i32, old: i32, new: i32| (along * new + old / 2) / old.max(1);
                for at in points {
                    let (x, y) =
                        (scaled(at.x - old.x, old.width, new.width), scaled(at.y - old.y, old.height, new.height));
                    *at = new.corner().offset(x, y);
                }
            }
            _ => {}
        }
    }
}

/// The sides that are not dragged stay where they are.
fn stretch(tile: &mut PlacedTile, look: &TileLook, sides: Sides, to: Point) {
    let old = look.bounds(tile.at);
    let new = sides.dragged(old, to);
    let axes = [(&mut tile.at.x, sides.0, old.width, new.width), (&mut tile.at.y, sides.1, old.height, new.height)];
    for (axis, (start, side, old, new)) in axes.into_iter().enumerate() {
        let size = if tile.size[axis] > 0 { tile.size[axis] } else { old };
        if let Some(fitted) = fitted_size(look, axis, size + new - old).filter(|_| new != old) {
            tile.size[axis] = fitted;
            *start -= if side < 0 { fitted - size } else { 0 };
        }
    }
}

/// The nearest width (for axis 0) or height that a tile can have. `None` if it cannot be stretched that way.
pub fn fitted_size(look: &TileLook, axis: usize, wanted: i32) -> Option<i32> {
    let (sizes, step) = (look.freedom.sizes[axis].as_ref()?, [look.freedom.step.x, look.freedom.step.y][axis]);
    Some(nearest_multiple(wanted, step).clamp(*sizes.start(), *sizes.end()))
}

fn along(points: &[Point], is_closed: bool) -> Vec<(Handle, Point)> {
    let edges = points.iter().zip(points.iter().cycle().skip(1)).take(points.len() - usize::from(!is_closed));
    let middles = edges.map(|(from, to)| Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y)));
    let corners = (0..).map(Handle::Point).zip(points.iter().copied());
    corners.chain((0..).map(Handle::After).zip(middles)).collect()
}
