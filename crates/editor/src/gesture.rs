//! What a press does to the level, from when it begins until it is let go.

use lemmus_engine::{Game, Point, Rect};
use lemmus_library::document::{Stack, around};
use lemmus_render::Camera;

use crate::edited::{EditedLevel, OverLimit};
use crate::edits::ItemEdit;
use crate::handle::Handle;
use crate::item::Item;
use crate::picking::{corner_on_screen, handle_under, items_between, items_under};
use crate::placing::{Pulls, fill_with_tile};
use crate::pointer::{CanvasPointer, ScreenPoint};
use crate::stroke::straightened;
use crate::tools::{CanvasTool, Toolbox};

/// The size of a box that is clicked and not dragged.
const USUAL_BOX: Point = Point::new(32, 16);

/// All that a gesture works on.
pub struct Surface<'a> {
    pub edited: &'a mut EditedLevel,
    pub toolbox: &'a mut Toolbox,
    pub camera: &'a mut Camera,
    /// The level's game, to whose floors exits and traps are drawn.
    pub start: Option<&'a Game>,
}

pub struct CanvasGesture {
    from: ScreenPoint,
    /// The same place in the level, which stays true if the view moves.
    start: [f32; 2],
    last: ScreenPoint,
    has_moved: bool,
    kind: GestureKind,
}

#[derive(Clone, Copy, PartialEq)]
enum GestureKind {
    Pan,
    Lasso,
    Move {
        /// The item that was pressed, and its anchor at that time.
        item: Item,
        anchor: Point,
        copies: bool,
        was_selected: bool,
    },
    Reshape(Handle, Point),
    /// A box or a tile.
    Place,
    /// A polygon or a line.
    Trace,
}

impl CanvasGesture {
    pub fn begin(pointer: CanvasPointer, surface: &mut Surface) -> Self {
        surface.edited.finish_step();
        let kind = match surface.toolbox.tool {
            _ if pointer.pans => GestureKind::Pan,
            CanvasTool::Tile if surface.toolbox.tile_in_hand().is_none() => {
                surface.toolbox.choose(CanvasTool::Select);
                take_hold(pointer, surface)
            }
            CanvasTool::Select if pointer.adds => GestureKind::Lasso,
            CanvasTool::Select => take_hold(pointer, surface),
            CanvasTool::Polygon | CanvasTool::Line => GestureKind::Trace,
            _ => GestureKind::Place,
        };
        let start = surface.camera.to_map_exactly(pointer.at);
        Self { from: pointer.at, start, last: pointer.at, has_moved: false, kind }
    }

    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Its corners, if it is one.
    pub fn lasso(&self) -> Option<[ScreenPoint; 2]> {
        (self.kind == GestureKind::Lasso).then_some([self.from, self.last])
    }

    pub fn drag(&mut self, pointer: CanvasPointer, surface: &mut Surface) -> Result<(), OverLimit> {
        let Surface { edited, toolbox, camera, start } = surface;
        // A slip of the hand is no drag, and between two clicks of a polygon it starts no stroke.
        let is_between_clicks = self.kind == GestureKind::Trace && !toolbox.points.is_empty();
        if !self.has_moved && (is_between_clicks || pointer.distance_to(self.from) <= pointer.reach() / 2.0) {
            return Ok(());
        }
        let (last, now) = (self.last, camera.to_map_exactly(pointer.at));
        (self.last, self.has_moved) = (pointer.at, true);
        match self.kind {
            GestureKind::Pan => drop(camera.scroll([last[0] - pointer.at[0], last[1] - pointer.at[1]])),
            GestureKind::Lasso => {}
            GestureKind::Reshape(handle, at) => {
                edited.amend([ItemEdit::Drag(handle, self.carried(at, now, toolbox, &pointer))])?
            }
            GestureKind::Move { item, anchor, copies, .. } => {
                let mut to = self.carried(anchor, now, toolbox, &pointer);
                // The level has copies in it by now, or the items have moved, but they look as they did.
                if let Some(appearance) = item.appearance(edited.level(), edited.format()) {
                    let exactly = [anchor.x as f32 + now[0] - self.start[0], anchor.y as f32 + now[1] - self.start[1]];
                    let pulls = Pulls { edited, toolbox, camera, start: *start, pointer: &pointer };
                    to = pulls.settled(&appearance, exactly, to, edited.selection());
                }
                let shift = ItemEdit::Move(to.offset(-anchor.x, -anchor.y));
                edited.amend(copies.then_some(ItemEdit::Duplicate).into_iter().chain([shift]))?;
            }
            GestureKind::Trace => {
                if toolbox.points.is_empty() {
                    toolbox.points.push(toolbox.snapped(self.start, &pointer));
                }
                toolbox.points.push(camera.to_map(pointer.at));
            }
            GestureKind::Place => place(self.start, Some(now), &pointer, surface)?,
        }
        Ok(())
    }

    pub fn release(self, pointer: CanvasPointer, surface: &mut Surface) -> Result<(), OverLimit> {
        let Surface { edited, toolbox, camera, .. } = surface;
        let found = items_under(&pointer, camera, edited);
        match (self.kind, self.has_moved) {
            (GestureKind::Pan, false) if pointer.is_touch => edited.select([]),
            // A click with another button puts a tile down.
            (GestureKind::Pan, false) if toolbox.tool == CanvasTool::Tile => toolbox.choose(CanvasTool::Select),
            (GestureKind::Lasso, false) if pointer.adds => {
                if let Some(&item) = found.first() {
                    edited.toggle(item);
                }
            }
            (GestureKind::Lasso, _) => {
                let mut items = items_between([self.from, pointer.at], camera, edited);
                if pointer.adds {
                    items.extend(edited.selection());
                }
                edited.select(items);
            }
            // Another click goes on to whatever lies beneath.
            (GestureKind::Move { was_selected: true, .. }, false) => {
                let beneath = found.iter().skip_while(|&&item| Some(item) != edited.selected()).nth(1);
                edited.select(beneath.or(found.first()).copied());
            }
            (GestureKind::Trace, _) => self.add_point(pointer, toolbox, camera, edited)?,
            (GestureKind::Place, _) => {
                if !self.has_moved {
                    place(camera.to_map_exactly(pointer.at), None, &pointer, surface)?;
                }
                // Terrain is laid by the dozen.
                let lays_more = surface.toolbox.tile_in_hand().is_some_and(|entry| entry.stack == Stack::Terrain);
                if !pointer.adds && !lays_more {
                    surface.toolbox.choose(CanvasTool::Select);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes back all that it has done to the level.
    pub fn cancel(self, edited: &mut EditedLevel, toolbox: &mut Toolbox) {
        edited.cancel_step();
        if self.kind == GestureKind::Trace && self.has_moved {
            toolbox.points.clear();
        }
    }

    /// Where a point is once it has gone as far as the pointer. One that is off the grid stays where it is along an
    /// axis on which it is not moved.
    fn carried(&self, at: Point, now: [f32; 2], toolbox: &Toolbox, pointer: &CanvasPointer) -> Point {
        let [across, down] = [now[0] - self.start[0], now[1] - self.start[1]];
        let snapped = toolbox.snapped([at.x as f32 + across, at.y as f32 + down], pointer);
        let is_still = |by: f32| by.abs() < toolbox.pitch(pointer) / 2.0;
        Point::new(if is_still(across) { at.x } else { snapped.x }, if is_still(down) { at.y } else { snapped.y })
    }

    /// A stroke ends its shape, and so does a click on the last point or on a polygon's first.
    fn add_point(
        &self,
        pointer: CanvasPointer,
        toolbox: &mut Toolbox,
        camera: &Camera,
        edited: &mut EditedLevel,
    ) -> Result<(), OverLimit> {
        let point = toolbox.snapped(camera.to_map_exactly(pointer.at), &pointer);
        let is_at =
            |end: &Point| *end == point || pointer.distance_to(corner_on_screen(camera, *end)) <= pointer.reach() / 2.0;
        let closes = toolbox.tool == CanvasTool::Polygon && toolbox.points.first().is_some_and(is_at);
        if self.has_moved {
            toolbox.points.pop();
            toolbox.points.push(point);
            toolbox.points = straightened(&toolbox.points, 1.0 + toolbox.grid as f32 / 2.0);
        } else if !closes && !toolbox.points.last().is_some_and(is_at) {
            toolbox.points.push(point);
            return Ok(());
        }
        toolbox.finish_shape(edited)
    }
}

/// What a press with the selecting tool does. It selects the item that it would move.
fn take_hold(pointer: CanvasPointer, Surface { edited, toolbox, camera, .. }: &mut Surface) -> GestureKind {
    if let Some((handle, at)) = handle_under(&pointer, edited, toolbox, camera) {
        return GestureKind::Reshape(handle, at);
    }
    let found = items_under(&pointer, camera, edited);
    let selected = found.iter().find(|item| edited.selection().contains(item));
    let Some(&item) = selected.or(found.first()) else {
        return if pointer.is_touch { GestureKind::Pan } else { GestureKind::Lasso };
    };
    if selected.is_none() {
        edited.select([item]);
    }
    let anchor = item.anchor(edited.level());
    GestureKind::Move { item, anchor, copies: pointer.copies, was_selected: selected.is_some() }
}

/// Makes what the tool makes, between two places in the level or at one.
fn place(
    from: [f32; 2],
    to: Option<[f32; 2]>,
    pointer: &CanvasPointer,
    surface: &mut Surface,
) -> Result<(), OverLimit> {
    let Surface { edited, toolbox, camera, start } = surface;
    if toolbox.tool == CanvasTool::Tile {
        // Each move of a drag starts afresh, so that the tiles of the last one are no neighbours.
        let laid = if to.is_some() && edited.is_in_step() { edited.selection() } else { &[] };
        let tiles = fill_with_tile(from, to, &Pulls { edited, toolbox, camera, start: *start, pointer }, laid);
        return edited.amend([ItemEdit::Add(tiles)]);
    }
    let corner = toolbox.snapped(from, pointer);
    let other = to.map_or(corner.offset(USUAL_BOX.x, USUAL_BOX.y), |to| toolbox.snapped(to, pointer));
    let area = around(&[corner, other]);
    let area = Rect { width: area.width.max(toolbox.grid), height: area.height.max(toolbox.grid), ..area };
    edited.amend([ItemEdit::Add(toolbox.tool.fill(area, &toolbox.brush))])
}
