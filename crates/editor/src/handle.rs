//! The points by which an item is reshaped.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::limits::POINTS;
use lemmus_library::document::{Document, ObjectKind, Shape, around};

use crate::item::Item;

/// Which sides of a box move: each is -1 for the left or top, 1 for the right or bottom, or 0 for neither.
/// If neither is given for both, the whole box moves.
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
    pub fn all(level: &Document, item: Item, of_trigger: bool) -> Vec<(Self, Point)> {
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
                handles.extend((piece.repeat > 1).then_some((Self::Step, second)));
                handles
            }
            Item::Object(index) => match &level.objects[index] {
                object if object.kind == ObjectKind::Hatch => Vec::new(),
                object if object.kind.is_area() && !of_trigger => round(object.area, &Sides::ALL, Self::Outline),
                object => round(object.trigger_area(), &Sides::ALL, Self::Trigger),
            },
            Item::Placed(_) => Vec::new(),
        }
    }

    /// Does nothing if the item has no such handle.
    pub(crate) fn drag(self, level: &mut Document, item: Item, to: Point) {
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
            Item::Object(index) => match (&mut level.objects[index], self) {
                (object, Self::Outline(sides)) if object.kind.is_area() => object.area = sides.dragged(object.area, to),
                (object, Self::Trigger(sides)) if object.kind != ObjectKind::Hatch => {
                    object.set_trigger_area(sides.dragged(object.trigger_area(), to));
                }
                _ => {}
            },
            Item::Placed(_) => {}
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

fn along(points: &[Point], is_closed: bool) -> Vec<(Handle, Point)> {
    let edges = points.iter().zip(points.iter().cycle().skip(1)).take(points.len() - usize::from(!is_closed));
    let middles = edges.map(|(from, to)| Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y)));
    let corners = (0..).map(Handle::Point).zip(points.iter().copied());
    corners.chain((0..).map(Handle::After).zip(middles)).collect()
}
