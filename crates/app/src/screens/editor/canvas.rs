//! What a mouse, a pen or fingers do to the level.

use eframe::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, Role, Sense, Ui, Vec2, WidgetInfo};
use lemmus_engine::{Plane, Point, Rect};
use lemmus_formats::Result;
use lemmus_formats::own::{Level, ObjectKind, Piece, Shape, around};

use super::lens::Lens;
use super::tools::Tool;
use crate::edit::{Document, Edit, Handle, Item, Sides, floor_near, straightened};
use crate::play::vector;
use crate::screens::pointer::{self, Wheel};

pub const GRIDS: [i32; 4] = [4, 8, 1, 2];
/// The size of a box that is clicked and not dragged.
const USUAL_BOX: Point = Point::new(32, 16);
/// A handle of a box stands this many points outside it, so that a small box can still be gripped.
const HANDLE_STANDOFF: f32 = 5.0;

pub struct Canvas {
    pub lens: Lens,
    pub tool: Tool,
    /// What new terrain is like.
    pub brush: Piece,
    pub grid: i32,
    /// Whether a selected area shows the handles of its trigger.
    pub edits_trigger: bool,
    /// Of the polygon or line that is being drawn.
    pub points: Vec<Point>,
    pub hover: Option<Pos2>,
    pub press: Option<Press>,
    is_touch: bool,
}

pub struct Press {
    pub from: Pos2,
    /// The same place in the level, which stays true if the view moves.
    start: Vec2,
    last: Pos2,
    pub has_moved: bool,
    pub grip: Grip,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Pan,
    Lasso,
    /// With the anchor of the item that was pressed.
    Move {
        anchor: Point,
        stands: bool,
        copies: bool,
        was_selected: bool,
    },
    Handle(Handle, Point),
    Draw,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            lens: Lens::default(),
            tool: Tool::Select,
            brush: Piece::new(Shape::Rect(Rect::default())),
            grid: GRIDS[0],
            edits_trigger: false,
            points: Vec::new(),
            hover: None,
            press: None,
            is_touch: false,
        }
    }
}

impl Canvas {
    pub fn is_dragging(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.has_moved)
    }

    /// `solid` is the terrain, to whose floors exits and traps are drawn.
    pub fn follow_pointer(&mut self, ui: &Ui, document: &mut Document, solid: &Plane) -> Result<()> {
        let view = self.lens.view();
        let response = ui.interact(view, ui.scope_id().with("canvas"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Canvas"));
        let is_on = |at: Pos2| pointer::is_on(ui, view, at);
        let (events, pinch, keys, pans) =
            ui.input(|input| (input.events.clone(), input.multi_touch(), input.modifiers, input.key_down(Key::Space)));
        self.is_touch = pointer::moved_by_touch(&events).unwrap_or(self.is_touch);
        if let Some(pinch) = pinch.filter(|pinch| is_on(pinch.start_pos)) {
            self.cancel_press(document);
            self.lens.scroll(-pinch.translation_delta);
            self.lens.zoom_by(pinch.zoom_delta, pinch.center_pos);
            return Ok(());
        }
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. } if is_on(pos) && self.press.is_none() => {
                    document.finish_step();
                    let grip = if button != PointerButton::Primary || pans {
                        Grip::Pan
                    } else {
                        self.grip(pos, keys, document)
                    };
                    self.press =
                        Some(Press { from: pos, start: self.lens.to_level(pos), last: pos, has_moved: false, grip });
                }
                Event::PointerButton { pos, pressed: false, .. } => self.release(pos, keys, document, solid)?,
                Event::PointerMoved(at) => {
                    self.hover = Some(at).filter(|&at| is_on(at) || self.press.is_some());
                    self.drag(at, keys, document, solid)?;
                }
                Event::PointerGone => self.hover = None,
                _ => self.hover.into_iter().for_each(|at| self.turn_wheel(&event, at)),
            }
        }
        self.press.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        Ok(())
    }

    pub fn cancel_press(&mut self, document: &mut Document) {
        if let Some(press) = self.press.take() {
            document.cancel_step();
            if press.grip == Grip::Draw && press.has_moved {
                self.points.clear();
            }
        }
    }

    /// Makes a polygon or a line of the points so far, if they are enough.
    pub fn finish_points(&mut self, document: &mut Document) -> Result<()> {
        let Some(clip) = self.tool.join(std::mem::take(&mut self.points), &self.brush) else { return Ok(()) };
        self.tool = Tool::Select;
        document.apply(Edit::Add(clip))
    }

    /// The selected item's handles, each with its place in the level and on the screen.
    pub fn handles(&self, document: &Document) -> Vec<(Handle, Point, Pos2)> {
        let item = document.selected().filter(|_| self.tool == Tool::Select);
        let handles = item.map(|item| Handle::all(document.level(), item, self.edits_trigger)).unwrap_or_default();
        let is_polygon = handles.iter().any(|(handle, _)| matches!(handle, Handle::Point(_)));
        let standoff = if is_polygon || self.is_touch { 3.0 * HANDLE_STANDOFF } else { HANDLE_STANDOFF };
        let on_screen = |handle, at| match handle {
            Handle::Outline(Sides(x, y)) | Handle::Trigger(Sides(x, y)) => {
                self.lens.to_screen(at) + vector(Point::new(x, y)) * standoff
            }
            _ => self.lens.to_screen(at),
        };
        handles.into_iter().map(|(handle, at)| (handle, at, on_screen(handle, at))).collect()
    }

    pub fn items_at(&self, position: Pos2, level: &Level) -> Vec<Item> {
        Item::all_at(level, self.lens.pixel_at(position), (self.reach() / 2.0 / self.lens.scale()).ceil() as i32)
    }

    pub fn snapped(&self, at: Vec2, keys: Modifiers) -> Point {
        let grid = if keys.alt { 1.0 } else { self.grid as f32 };
        let at = (at / grid).round() * grid;
        Point::new(at.x as i32, at.y as i32)
    }

    /// How near, in points, counts as on something.
    fn reach(&self) -> f32 {
        if self.is_touch { 14.0 } else { 7.0 }
    }

    fn grip(&self, position: Pos2, keys: Modifiers, document: &mut Document) -> Grip {
        if self.tool != Tool::Select {
            return Grip::Draw;
        } else if keys.shift {
            return Grip::Lasso;
        }
        let (level, handles) = (document.level().clone(), self.handles(document));
        if let (Some(Item::Object(index)), Some((Handle::Trigger(_), ..))) = (document.selected(), handles.first()) {
            let trigger = level.objects[index].trigger_area();
            if self.lens.area_to_screen(trigger).expand(if self.is_touch { 7.0 } else { 1.0 }).contains(position) {
                return Grip::Handle(Handle::Trigger(Sides::WHOLE), trigger.corner());
            }
        }
        let near = handles.into_iter().map(|(handle, at, shown)| (shown.distance(position), handle, at));
        if let Some((_, handle, at)) = near.filter(|near| near.0 <= self.reach()).min_by(|a, b| a.0.total_cmp(&b.0)) {
            return Grip::Handle(handle, at);
        }
        let found = self.items_at(position, &level);
        let selected = found.iter().find(|item| document.selection().contains(item));
        let Some(&item) = selected.or(found.first()) else {
            return if self.is_touch { Grip::Pan } else { Grip::Lasso };
        };
        if selected.is_none() {
            document.select([item]);
        }
        let stands = item.stands(&level) && document.selected().is_some();
        Grip::Move { anchor: item.anchor(&level), stands, copies: keys.command, was_selected: selected.is_some() }
    }

    fn drag(&mut self, to: Pos2, keys: Modifiers, document: &mut Document, solid: &Plane) -> Result<()> {
        let slack = self.reach() / 2.0;
        let Some(press) = self.press.as_mut().filter(|it| it.has_moved || it.from.distance(to) > slack) else {
            return Ok(());
        };
        let (was_still, last) =
            (!std::mem::replace(&mut press.has_moved, true), std::mem::replace(&mut press.last, to));
        let (grip, from, start, now) = (press.grip, press.from, press.start, self.lens.to_level(to));
        // Something that is off the grid stays where it is along an axis on which it is not moved.
        let carried = |at: Point| {
            let (by, snapped) = (now - start, self.snapped(vector(at) + now - start, keys));
            let is_still = |by: f32| by.abs() < if keys.alt { 0.5 } else { self.grid as f32 / 2.0 };
            Point::new(if is_still(by.x) { at.x } else { snapped.x }, if is_still(by.y) { at.y } else { snapped.y })
        };
        match grip {
            Grip::Pan => self.lens.scroll(last - to),
            Grip::Lasso => {}
            Grip::Handle(handle, at) => document.amend([Edit::Drag(handle, carried(at))])?,
            Grip::Move { anchor, stands, copies, .. } => {
                let to = floor_near(solid, carried(anchor)).filter(|_| stands && !keys.alt).unwrap_or(carried(anchor));
                let shift = Edit::Move(to.offset(-anchor.x, -anchor.y));
                document.amend(copies.then_some(Edit::Duplicate).into_iter().chain([shift]))?;
            }
            Grip::Draw if matches!(self.tool, Tool::Polygon | Tool::Line) => match was_still {
                // A slip of the hand between two clicks starts no stroke.
                true if !self.points.is_empty() => self.press.iter_mut().for_each(|press| press.has_moved = false),
                true => self.points.extend([self.snapped(start, keys), self.lens.pixel_at(to)]),
                false => self.points.push(self.lens.pixel_at(to)),
            },
            Grip::Draw => {
                self.draw(if self.tool.fills_a_box() { from } else { to }, Some(to), keys, document, solid)?
            }
        }
        Ok(())
    }

    fn draw(
        &self,
        from: Pos2,
        to: Option<Pos2>,
        keys: Modifiers,
        document: &mut Document,
        solid: &Plane,
    ) -> Result<()> {
        let corner = self.snapped(self.lens.to_level(from), keys);
        let other = to.map_or(corner.offset(USUAL_BOX.x, USUAL_BOX.y), |to| self.snapped(self.lens.to_level(to), keys));
        let area = around(&[corner, other]);
        let mut area = Rect { width: area.width.max(self.grid), height: area.height.max(self.grid), ..area };
        if !self.tool.fills_a_box() && self.tool != Tool::Object(ObjectKind::Hatch) && !keys.alt {
            area.y = floor_near(solid, corner).map_or(area.y, |floor| floor.y);
        }
        document.amend([Edit::Add(self.tool.make(area, &self.brush))])
    }

    fn release(&mut self, at: Pos2, keys: Modifiers, document: &mut Document, solid: &Plane) -> Result<()> {
        let Some(Press { from, grip, has_moved, .. }) = self.press.take() else { return Ok(()) };
        let level = document.level().clone();
        let found = self.items_at(at, &level);
        match (grip, has_moved) {
            (Grip::Pan, false) if self.is_touch => document.select([]),
            (Grip::Lasso, false) if keys.shift => found.iter().take(1).for_each(|&item| document.toggle(item)),
            (Grip::Lasso, _) => {
                let lasso = egui::Rect::from_two_pos(from, at);
                let inside =
                    Item::all(&level).filter(|item| lasso.contains_rect(self.lens.area_to_screen(item.bounds(&level))));
                let kept = if keys.shift { document.selection().to_vec() } else { Vec::new() };
                document.select(inside.chain(kept));
            }
            // Another click goes on to whatever lies beneath.
            (Grip::Move { was_selected: true, .. }, false) => {
                let beneath = found.iter().skip_while(|&&item| Some(item) != document.selected()).nth(1);
                document.select(beneath.or(found.first()).copied());
            }
            (Grip::Draw, _) if matches!(self.tool, Tool::Polygon | Tool::Line) => {
                self.add_point(at, has_moved, keys, document)?
            }
            (Grip::Draw, _) => {
                if !has_moved {
                    self.draw(at, None, keys, document, solid)?;
                }
                if !keys.shift {
                    self.tool = Tool::Select;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_point(&mut self, at: Pos2, ends_stroke: bool, keys: Modifiers, document: &mut Document) -> Result<()> {
        let point = self.snapped(self.lens.to_level(at), keys);
        let is_at = |end: &Point| *end == point || self.lens.to_screen(*end).distance(at) <= self.reach() / 2.0;
        let closes = self.tool == Tool::Polygon && self.points.first().is_some_and(is_at);
        if ends_stroke {
            self.points.pop();
            self.points.push(point);
            self.points = straightened(&self.points, 1.0 + self.grid as f32 / 2.0);
        } else if !closes && !self.points.last().is_some_and(is_at) {
            self.points.push(point);
            return Ok(());
        }
        self.finish_points(document)
    }

    fn turn_wheel(&mut self, event: &Event, at: Pos2) {
        match Wheel::of(event) {
            Some(Wheel::Scroll(points)) => self.lens.scroll(points),
            Some(Wheel::Zoom(factor)) => self.lens.zoom_by(factor, at),
            Some(Wheel::ZoomStep { inwards }) => self.lens.step_zoom(inwards, at),
            None => {}
        }
    }
}
