//! What is under the pointer.

use lemmus_engine::{Point, Rect};
use lemmus_render::Camera;

use crate::edited::EditedLevel;
use crate::figures::ItemFigure;
use crate::handle::{Handle, Sides};
use crate::item::Item;
use crate::pointer::{CanvasPointer, ScreenPoint};
use crate::tools::{CanvasTool, Toolbox};

/// A handle of a box stands this many points outside it, so that a small box can still be gripped.
const HANDLE_STANDOFF: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownHandle {
    pub handle: Handle,
    pub in_level: Point,
    pub on_screen: ScreenPoint,
}

/// Where the top left corner of one of the level's pixels shows.
pub fn corner_on_screen(camera: &Camera, at: Point) -> ScreenPoint {
    camera.area_to_screen(Rect::new(at.x, at.y, 1, 1))[0]
}

/// The likeliest to be meant comes first.
pub fn items_under(pointer: &CanvasPointer, camera: &Camera, edited: &EditedLevel) -> Vec<Item> {
    let slack = (pointer.reach() / 2.0 / camera.pixel_size()).ceil() as i32;
    edited.figures().at(camera.to_map(pointer.at), slack)
}

/// The handles of the one item that is selected.
pub fn shown_handles(edited: &EditedLevel, toolbox: &Toolbox, camera: &Camera, is_touch: bool) -> Vec<ShownHandle> {
    let Some(item) = edited.selected().filter(|_| toolbox.tool == CanvasTool::Select) else { return Vec::new() };
    let handles = Handle::all(edited.level(), item, toolbox.edits_trigger, edited.format());
    let is_polygon = handles.iter().any(|(handle, _)| matches!(handle, Handle::Point(_)));
    let standoff = if is_polygon || is_touch { 3.0 * HANDLE_STANDOFF } else { HANDLE_STANDOFF };
    let show = |(handle, in_level)| {
        let [x, y] = corner_on_screen(camera, in_level);
        let Sides(across, down) = match handle {
            Handle::Outline(sides) | Handle::Trigger(sides) => sides,
            _ => Sides::WHOLE,
        };
        ShownHandle { handle, in_level, on_screen: [x + across as f32 * standoff, y + down as f32 * standoff] }
    };
    handles.into_iter().map(show).collect()
}

/// With its place in the level. A trigger area that shows its handles is itself one.
pub fn handle_under(
    pointer: &CanvasPointer,
    edited: &EditedLevel,
    toolbox: &Toolbox,
    camera: &Camera,
) -> Option<(Handle, Point)> {
    let handles = shown_handles(edited, toolbox, camera, pointer.is_touch);
    if let (Some(item), Handle::Trigger(_)) = (edited.selected(), handles.first()?.handle) {
        let trigger = item.appearance(edited.level(), edited.format())?.look.trigger_at(item.anchor(edited.level()))?;
        let ([first, last], margin) = (camera.area_to_screen(trigger), if pointer.is_touch { 7.0 } else { 1.0 });
        if (0..2).all(|axis| (first[axis] - margin..=last[axis] + margin).contains(&pointer.at[axis])) {
            return Some((Handle::Trigger(Sides::WHOLE), trigger.corner()));
        }
    }
    let distance = |shown: &ShownHandle| pointer.distance_to(shown.on_screen);
    let nearest = handles.into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    (distance(&nearest) <= pointer.reach()).then_some((nearest.handle, nearest.in_level))
}

/// The items that lie wholly in the box between two corners.
pub fn items_between([one, other]: [ScreenPoint; 2], camera: &Camera, edited: &EditedLevel) -> Vec<Item> {
    let is_inside = |figure: &&ItemFigure| {
        let [first, last] = camera.area_to_screen(figure.bounds);
        (0..2).all(|axis| one[axis].min(other[axis]) <= first[axis] && last[axis] <= one[axis].max(other[axis]))
    };
    edited.figures().all.iter().filter(is_inside).map(|figure| figure.item).collect()
}
