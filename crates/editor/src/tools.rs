//! What a press on the canvas does, and what it makes.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Piece, PlacedTile, Shape, TileEntry};

use crate::edited::{EditedLevel, OverLimit};
use crate::edits::ItemEdit;
use crate::item::Item;
use crate::loose::LooseItems;
use crate::pointer::CanvasPointer;

/// In the order in which they are stepped through.
const GRIDS: [i32; 5] = [4, 8, 16, 1, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanvasTool {
    Select,
    Rectangle,
    Ellipse,
    Polygon,
    Line,
    /// Places the tile that is in hand, once there is one.
    Tile,
}

impl CanvasTool {
    pub fn draws_terrain(self) -> bool {
        matches!(self, Self::Rectangle | Self::Ellipse | Self::Polygon | Self::Line)
    }

    /// What it makes in a box. It is like `brush` in all but shape.
    pub(crate) fn fill(self, area: Rect, brush: &Piece) -> LooseItems {
        match self {
            Self::Ellipse => Piece { shape: Shape::Ellipse(area), round: 0, ..brush.clone() }.into(),
            _ => Piece { shape: Shape::Rect(area), ..brush.clone() }.into(),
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
    tile: Option<TileEntry>,
    pub grid: i32,
    /// Whether tiles of terrain are drawn to the edges of their neighbours.
    pub is_magnetic: bool,
    /// Whether a selected area shows the handles of its trigger.
    pub edits_trigger: bool,
    /// Of the polygon or line that is being drawn.
    pub points: Vec<Point>,
}

impl Default for Toolbox {
    fn default() -> Self {
        let brush = Piece::new(Shape::Rect(Rect::default()));
        Self {
            tool: CanvasTool::Select,
            brush,
            tile: None,
            grid: GRIDS[0],
            is_magnetic: true,
            edits_trigger: false,
            points: Vec::new(),
        }
    }
}

impl Toolbox {
    pub fn tile_in_hand(&self) -> Option<&TileEntry> {
        self.tile.as_ref().filter(|_| self.tool == CanvasTool::Tile)
    }

    /// A level with the tile that is in hand put into it, since a tile has properties only in a level.
    pub fn level_with_tile(&self, level: &Document) -> Option<(Document, Item)> {
        let (loose, mut level) = (LooseItems::from(self.tile_in_hand()?.clone()), level.clone());
        let item = loose.add_to(&mut level).pop()?;
        Some((level, item))
    }

    pub(crate) fn change_tile(&mut self, edit: ItemEdit, edited: &EditedLevel) -> Result<(), OverLimit> {
        let Some((mut level, item)) = self.level_with_tile(edited.level()) else { return Ok(()) };
        edit.apply(&mut level, &mut vec![item], edited.format()).map_err(OverLimit)?;
        if let Some((entry, tile)) = self.tile.as_mut().zip(item.tile(&level)) {
            entry.tile = PlacedTile { at: Point::default(), ..tile.clone() };
        }
        Ok(())
    }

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
        self.tile = None;
    }

    pub(crate) fn take(&mut self, tile: TileEntry) {
        self.choose(CanvasTool::Tile);
        self.tile = Some(tile);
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
