//! What a press on the canvas does, and what it makes.

use eframe::egui::Key;
use lemmus_engine::{Direction, Point, Rect};
use lemmus_formats::own::{Object, ObjectKind, Piece, PlacedLemming, Shape};

use crate::edit::Clip;
use crate::theme::icons::{self, Icon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Rectangle,
    Ellipse,
    Polygon,
    Line,
    Object(ObjectKind),
    Lemming,
}

/// The last stands for all the tools that have no button of their own.
pub const TOOLS: [(Tool, &str, Key, Icon); 8] = [
    (Tool::Select, "Select", Key::V, icons::POINTER),
    (Tool::Rectangle, "Rectangle", Key::R, icons::RECTANGLE),
    (Tool::Ellipse, "Ellipse", Key::E, icons::ELLIPSE),
    (Tool::Polygon, "Polygon", Key::P, icons::POLYGON),
    (Tool::Line, "Line", Key::L, icons::LINE),
    (Tool::Object(ObjectKind::Hatch), "Hatch", Key::H, icons::HATCH),
    (Tool::Object(ObjectKind::Exit), "Exit", Key::X, icons::HOME),
    (Tool::Object(ObjectKind::Water), "Other objects", Key::O, icons::SKULL),
];

impl Tool {
    pub fn draws_terrain(self) -> bool {
        matches!(self, Self::Rectangle | Self::Ellipse | Self::Polygon | Self::Line)
    }

    /// Whether it is used by dragging out a box.
    pub fn fills_a_box(self) -> bool {
        matches!(self, Self::Rectangle | Self::Ellipse) || matches!(self, Self::Object(kind) if kind.is_area())
    }

    /// The tool on the bar that stands for it.
    pub fn button(self) -> Self {
        if TOOLS.iter().any(|(tool, ..)| *tool == self) { self } else { TOOLS[TOOLS.len() - 1].0 }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Select => "Pick a tool below and draw, or click something to change it.",
            Self::Polygon | Self::Line => "Click each point and the last one again, or drag to draw freely.",
            _ if self.fills_a_box() => "Drag out a box.",
            _ => "Click where it goes.",
        }
    }

    /// What it makes in a box, or at the box's corner. Terrain is like `brush` in all but shape.
    pub fn make(self, area: Rect, brush: &Piece) -> Clip {
        match self {
            Self::Rectangle => Piece { shape: Shape::Rect(area), ..brush.clone() }.into(),
            Self::Ellipse => Piece { shape: Shape::Ellipse(area), round: 0, ..brush.clone() }.into(),
            Self::Object(kind) if kind.is_area() => Object::new(kind, area).into(),
            Self::Object(kind) => Object::at(kind, area.corner()).into(),
            Self::Lemming => {
                PlacedLemming { position: area.corner(), direction: Direction::Right, skills: Vec::new() }.into()
            }
            Self::Select | Self::Polygon | Self::Line => Clip::default(),
        }
    }

    /// What it makes of some points, if they are enough.
    pub fn join(self, points: Vec<Point>, brush: &Piece) -> Option<Clip> {
        let line = |points| Shape::Line { points, thickness: Shape::DEFAULT_THICKNESS };
        match (self, points.len()) {
            (Self::Polygon, 3..) => Some(Piece { shape: Shape::Polygon(points), ..brush.clone() }.into()),
            (Self::Line, 2..) => Some(Piece { shape: line(points), round: 0, ..brush.clone() }.into()),
            _ => None,
        }
    }
}
