//! What a press on the canvas does, and what it makes.

use lemmus_engine::{Direction, Point, Rect};
use lemmus_library::document::{Object, ObjectKind, Piece, PlacedLemming, Shape};

use crate::edited::{EditedLevel, OverLimit};
use crate::edits::{ItemEdit, LooseItems};
use crate::pointer::CanvasPointer;

/// In the order in which they are stepped through.
const GRIDS: [i32; 4] = [4, 8, 1, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanvasTool {
    Select,
    Rectangle,
    Ellipse,
    Polygon,
    Line,
    Object(ObjectKind),
    Lemming,
}

impl CanvasTool {
    pub fn draws_terrain(self) -> bool {
        matches!(self, Self::Rectangle | Self::Ellipse | Self::Polygon | Self::Line)
    }

    /// Whether it is used by dragging out a box.
    pub fn fills_a_box(self) -> bool {
        matches!(self, Self::Rectangle | Self::Ellipse) || matches!(self, Self::Object(kind) if kind.is_area())
    }

    /// What it makes in a box, or at the box's corner. Terrain is like `brush` in all but shape.
    pub(crate) fn make(self, area: Rect, brush: &Piece) -> LooseItems {
        match self {
            Self::Rectangle => Piece { shape: Shape::Rect(area), ..brush.clone() }.into(),
            Self::Ellipse => Piece { shape: Shape::Ellipse(area), round: 0, ..brush.clone() }.into(),
            Self::Object(kind) if kind.is_area() => Object::new(kind, area).into(),
            Self::Object(kind) => Object::at(kind, area.corner()).into(),
            Self::Lemming => {
                PlacedLemming { position: area.corner(), direction: Direction::Right, skills: Vec::new() }.into()
            }
            Self::Select | Self::Polygon | Self::Line => LooseItems::default(),
        }
    }

    /// What it makes of some points, if they are enough.
    fn join(self, points: Vec<Point>, brush: &Piece) -> Option<LooseItems> {
        let line = |points| Shape::Line { points, thickness: Shape::DEFAULT_THICKNESS };
        match (self, points.len()) {
            (Self::Polygon, 3..) => Some(Piece { shape: Shape::Polygon(points), ..brush.clone() }.into()),
            (Self::Line, 2..) => Some(Piece { shape: line(points), round: 0, ..brush.clone() }.into()),
            _ => None,
        }
    }
}

/// The tool in hand, and how it is set.
pub struct Toolbox {
    pub tool: CanvasTool,
    /// What new terrain is like.
    pub brush: Piece,
    pub grid: i32,
    /// Whether a selected area shows the handles of its trigger.
    pub edits_trigger: bool,
    /// Of the polygon or line that is being drawn.
    pub points: Vec<Point>,
}

impl Default for Toolbox {
    fn default() -> Self {
        let brush = Piece::new(Shape::Rect(Rect::default()));
        Self { tool: CanvasTool::Select, brush, grid: GRIDS[0], edits_trigger: false, points: Vec::new() }
    }
}

impl Toolbox {
    /// The point of the grid that is nearest to a place in the level.
    pub fn snapped(&self, at: [f32; 2], pointer: &CanvasPointer) -> Point {
        let pitch = self.pitch(pointer);
        let [x, y] = at.map(|along| ((along / pitch).round() * pitch) as i32);
        Point::new(x, y)
    }

    pub(crate) fn pitch(&self, pointer: &CanvasPointer) -> f32 {
        if pointer.is_free { 1.0 } else { self.grid as f32 }
    }

    pub(crate) fn choose(&mut self, tool: CanvasTool) {
        self.tool = tool;
        self.points.clear();
    }

    pub(crate) fn next_grid(&mut self) {
        let index = GRIDS.iter().position(|&grid| grid == self.grid).unwrap_or(0);
        self.grid = GRIDS[(index + 1) % GRIDS.len()];
    }

    /// Makes a polygon or a line of the points so far, if they are enough.
    pub(crate) fn finish_shape(&mut self, edited: &mut EditedLevel) -> Result<(), OverLimit> {
        let Some(loose) = self.tool.join(std::mem::take(&mut self.points), &self.brush) else { return Ok(()) };
        self.tool = CanvasTool::Select;
        edited.apply([ItemEdit::Add(loose)])
    }
}
