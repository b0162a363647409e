//! The view of a level, and what the pointer and the keys do there.

use lemmus_engine::{Game, Point, Rect, Topology};
use lemmus_library::document::{Document, TileEntry, TileRole};
use lemmus_render::Camera;

use crate::edited::{EditedLevel, OverLimit};
use crate::edits::ItemEdit;
use crate::gesture::{CanvasGesture, Surface};
use crate::item::Item;
use crate::loose::LooseItems;
use crate::placing::{Pulls, fill_with_tile};
use crate::pointer::{CanvasPointer, ScreenPoint};
use crate::tools::{CanvasTool, Toolbox};

/// How far a duplicate lies from its original.
const DUPLICATE_OFFSET: Point = Point::new(8, 0);
/// If it can be helped, a level opens with this many of its pixels across the view.
const FIRST_VIEW_WIDTH: f32 = 320.0;

#[derive(Clone, Debug, PartialEq)]
pub enum CanvasCommand {
    Edit(ItemEdit),
    Undo,
    Redo,
    Duplicate,
    /// Adds items where they were copied from, or in the middle of the view if that is out of sight.
    Paste(LooseItems),
    SelectAll,
    /// Selects an item, and scrolls to it.
    Reveal(Item),
    Tool(CanvasTool),
    /// Takes a tile in hand, to be placed.
    Take(TileEntry),
    /// Takes in hand a tile like the one that is selected.
    TakeSelected,
    FinishShape,
    /// Drops the shape that is being drawn, or else the tool, or else the selection.
    BackOut,
    NextGrid,
    ToggleMagnet,
    /// About a place, or else the middle of the view.
    Zoom {
        inwards: bool,
        anchor: Option<ScreenPoint>,
    },
    Fit,
}

pub struct EditorCanvas {
    pub camera: Camera,
    pub toolbox: Toolbox,
    gesture: Option<CanvasGesture>,
    is_placed: bool,
}

impl EditorCanvas {
    pub fn new(level: &Document) -> Self {
        Self { camera: Camera::free(topology_of(level)), toolbox: Toolbox::default(), gesture: None, is_placed: false }
    }

    /// Says between which corners of the screen the level shows, and how many of the display's pixels make a point.
    pub fn place(&mut self, view: [ScreenPoint; 2], display_scale: f32, edited: &EditedLevel) {
        let level = edited.level();
        self.camera.place(view, display_scale);
        let (width, height) = (view[1][0] - view[0][0], view[1][1] - view[0][1]);
        let (old, new) = (self.camera.topology(), topology_of(level));
        // A level that showed whole still does when its size is changed.
        let showed_whole = old != new
            && old.width as f32 * self.camera.pixel_size() <= width
            && old.height as f32 * self.camera.pixel_size() <= height;
        self.camera.set_topology(new);
        if self.is_placed && !showed_whole {
            return;
        }
        self.is_placed = true;
        self.camera.fit();
        // A wide level opens large enough to work on, at its first view.
        let least = (height / new.height as f32).floor().min((width / FIRST_VIEW_WIDTH).floor()).clamp(1.0, 2.0);
        if width < least * new.width as f32 || height < least * new.height as f32 {
            let figures = edited.figures();
            let is_start = |role| matches!(role, TileRole::Hatch | TileRole::Lemming);
            let hatch = figures.tiles().find(|(_, it)| is_start(it.look.role)).map(|(it, _)| it.bounds.centre());
            let start = hatch.unwrap_or(level.bounds().centre());
            let inside = |at: i32, size: i32, room: f32| {
                let half_view = ((room / least / 2.0) as i32).min(size / 2);
                at.clamp(half_view, size - half_view)
            };
            self.camera.set_pixel_size(least);
            let x = inside(level.view.unwrap_or(start.x), new.width, width);
            self.camera.look_at(Point::new(x, inside(start.y, new.height, height)));
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.as_ref().is_some_and(CanvasGesture::has_moved)
    }

    /// Where a click would place the tile that is in hand.
    pub fn ghost(&self, pointer: &CanvasPointer, edited: &EditedLevel, start: Option<&Game>) -> Option<Point> {
        let pulls = Pulls { edited, toolbox: &self.toolbox, camera: &self.camera, start, pointer };
        let tiles = fill_with_tile(self.camera.to_map_exactly(pointer.at), None, &pulls, &[]).tiles;
        tiles.first().filter(|_| !self.is_pressed()).map(|(_, tile)| tile.at)
    }

    /// The corners of the box that is being dragged round items.
    pub fn lasso(&self) -> Option<[ScreenPoint; 2]> {
        self.gesture.as_ref()?.lasso()
    }

    /// `start` is the level's game, to whose floors exits and traps are drawn.
    pub fn press(&mut self, pointer: CanvasPointer, edited: &mut EditedLevel, start: Option<&Game>) {
        let mut surface = Surface { edited, toolbox: &mut self.toolbox, camera: &mut self.camera, start };
        self.gesture.get_or_insert_with(|| CanvasGesture::begin(pointer, &mut surface));
    }

    pub fn drag(
        &mut self,
        pointer: CanvasPointer,
        edited: &mut EditedLevel,
        start: Option<&Game>,
    ) -> Result<(), OverLimit> {
        let Some(gesture) = &mut self.gesture else { return Ok(()) };
        gesture.drag(pointer, &mut Surface { edited, toolbox: &mut self.toolbox, camera: &mut self.camera, start })
    }

    pub fn release(
        &mut self,
        pointer: CanvasPointer,
        edited: &mut EditedLevel,
        start: Option<&Game>,
    ) -> Result<(), OverLimit> {
        let Some(gesture) = self.gesture.take() else { return Ok(()) };
        gesture.release(pointer, &mut Surface { edited, toolbox: &mut self.toolbox, camera: &mut self.camera, start })
    }

    /// Ends a press whose release never came. What it has done stays.
    pub fn forget_press(&mut self) {
        self.gesture = None;
    }

    /// Ends a press, and takes back what it has done.
    pub fn cancel_press(&mut self, edited: &mut EditedLevel) {
        if let Some(gesture) = self.gesture.take() {
            gesture.cancel(edited, &mut self.toolbox);
        }
    }

    /// Whether [`CanvasCommand::BackOut`] has anything to do.
    pub fn can_back_out(&self, edited: &EditedLevel) -> bool {
        self.is_pressed() || self.toolbox.tool != CanvasTool::Select || !edited.selection().is_empty()
    }

    pub fn perform(&mut self, command: CanvasCommand, edited: &mut EditedLevel) -> Result<(), OverLimit> {
        self.cancel_press(edited);
        let Self { camera, toolbox, .. } = self;
        match command {
            CanvasCommand::Edit(edit @ (ItemEdit::Reface(_) | ItemEdit::Toggle(_) | ItemEdit::Set(..)))
                if toolbox.tile_in_hand().is_some() =>
            {
                toolbox.change_tile(edit, edited)?;
            }
            CanvasCommand::Edit(edit) => edited.apply([edit])?,
            CanvasCommand::Undo if !toolbox.points.is_empty() => drop(toolbox.points.pop()),
            CanvasCommand::Undo => edited.undo(),
            CanvasCommand::Redo => edited.redo(),
            CanvasCommand::Duplicate => edited.apply([ItemEdit::Duplicate, ItemEdit::Nudge(DUPLICATE_OFFSET)])?,
            CanvasCommand::Paste(loose) => {
                edited.apply([ItemEdit::Add(loose)])?;
                toolbox.choose(CanvasTool::Select);
                let areas = edited.selection().iter().map(|item| item.bounds(edited.level(), edited.format()));
                let (middle, seen) =
                    (Rect::enclosing(areas).centre(), camera.visible().intersection(edited.level().bounds()));
                if !seen.is_empty() && !seen.contains(middle) {
                    let on_grid = |by: i32| by / toolbox.grid * toolbox.grid;
                    let by = seen.centre().offset(-middle.x, -middle.y);
                    edited.apply([ItemEdit::Move(Point::new(on_grid(by.x), on_grid(by.y)))])?;
                }
            }
            CanvasCommand::SelectAll => edited.select(Item::all(edited.level())),
            CanvasCommand::Reveal(item) => {
                toolbox.choose(CanvasTool::Select);
                edited.select([item]);
                let middle = edited.selected().map(|item| item.bounds(edited.level(), edited.format()).centre());
                if let Some(middle) = middle.filter(|&middle| !camera.shows(middle)) {
                    camera.look_at(middle);
                }
            }
            CanvasCommand::Tool(tool) => {
                toolbox.choose(tool);
                if tool != CanvasTool::Select {
                    edited.select([]);
                }
            }
            CanvasCommand::Take(entry) => {
                toolbox.take(entry);
                edited.select([]);
            }
            CanvasCommand::TakeSelected => {
                if let Some(entry) = edited.selected().and_then(|item| item.entry(edited.level(), edited.format())) {
                    toolbox.take(entry);
                    edited.select([]);
                }
            }
            CanvasCommand::ToggleMagnet => toolbox.is_magnetic ^= true,
            CanvasCommand::FinishShape => toolbox.finish_shape(edited)?,
            CanvasCommand::BackOut if !toolbox.points.is_empty() => toolbox.points.clear(),
            CanvasCommand::BackOut if toolbox.tool != CanvasTool::Select => toolbox.choose(CanvasTool::Select),
            CanvasCommand::BackOut => edited.select([]),
            CanvasCommand::NextGrid => toolbox.next_grid(),
            CanvasCommand::Zoom { inwards, anchor } => {
                let [first, last] = camera.view();
                camera.step_zoom(inwards, anchor.unwrap_or([first[0].midpoint(last[0]), first[1].midpoint(last[1])]));
            }
            CanvasCommand::Fit => camera.fit(),
        }
        Ok(())
    }
}

fn topology_of(level: &Document) -> Topology {
    Topology::flat(level.width, level.height)
}
