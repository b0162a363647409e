//! What the editor draws over the level: the grid, trigger areas, outlines and handles.

use eframe::egui::{self, Align2, Color32, CursorIcon, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};
use lemmus_editor::{
    CanvasTool, EditedLevel, EditorCanvas, Handle, Item, corner_on_screen, items_under, shown_handles,
};
use lemmus_library::document::{self, Document, ObjectKind, cells_of};
use lemmus_render::Camera;

use super::pointer_input::PointerInput;
use super::preview::on_screen;
use crate::theme::{FAINT, GOLD, GREEN, NIGHT, RED, SKY, TEXT, widgets};

/// Grid lines are at least this many points apart.
const CLOSEST_LINES: f32 = 12.0;

pub fn paint(painter: &Painter, canvas: &EditorCanvas, edited: &EditedLevel, input: &PointerInput) {
    let (camera, toolbox, level) = (&canvas.camera, &canvas.toolbox, edited.level());
    paint_grid(painter, camera, level, toolbox.grid);
    paint_triggers(painter, camera, edited);
    if input.hover().is_some() && !canvas.is_pressed() {
        if toolbox.tool != CanvasTool::Select {
            painter.ctx().set_cursor_icon(CursorIcon::Crosshair);
        } else if let Some(&item) = items_under(&input.pointer, camera, level).first() {
            paint_outline(painter, camera, level, item, TEXT.gamma_multiply(0.6));
        }
    }
    for &item in edited.selection() {
        paint_outline(painter, camera, level, item, GOLD);
    }
    for shown in shown_handles(edited, toolbox, camera, input.pointer.is_touch) {
        let (colour, size) = match shown.handle {
            Handle::Trigger(_) => (GREEN, 6.0),
            Handle::After(_) => (FAINT, 4.0),
            Handle::Step => (SKY, 8.0),
            Handle::Point(_) => (TEXT, 8.0),
            Handle::Outline(_) => (GOLD, 8.0),
        };
        let square = egui::Rect::from_center_size(shown.on_screen.into(), Vec2::splat(size));
        painter.rect(square, 0.0, colour, Stroke::new(1.0, NIGHT), StrokeKind::Outside);
    }
    if let Some([from, to]) = canvas.lasso() {
        let lasso = egui::Rect::from_two_pos(from.into(), to.into());
        painter.rect(lasso, 0.0, GOLD.gamma_multiply(0.12), Stroke::new(1.0, GOLD), StrokeKind::Inside);
    }
    paint_unfinished_shape(painter, canvas, input);
}

/// The points so far, and the place where the next would go.
fn paint_unfinished_shape(painter: &Painter, canvas: &EditorCanvas, input: &PointerInput) {
    let (camera, toolbox) = (&canvas.camera, &canvas.toolbox);
    let hover = input.hover().filter(|_| toolbox.tool != CanvasTool::Select);
    let next = hover.map(|at| toolbox.snapped(camera.to_map_exactly(at), &input.pointer));
    let points: Vec<Pos2> =
        toolbox.points.iter().copied().chain(next).map(|at| corner_on_screen(camera, at).into()).collect();
    painter.add(Shape::line(points.clone(), Stroke::new(2.0, GOLD)));
    if !canvas.is_dragging() {
        for at in points {
            painter.rect_filled(egui::Rect::from_center_size(at, Vec2::splat(6.0)), 0.0, TEXT);
        }
    }
}

fn paint_grid(painter: &Painter, camera: &Camera, level: &Document, grid: i32) {
    let mut pitches = (0..8).map(|doublings| grid << doublings).filter(|_| grid > 1);
    let Some(pitch) = pitches.find(|&pitch| pitch as f32 * camera.pixel_size() >= CLOSEST_LINES) else { return };
    let (area, stroke) = (on_screen(camera, level.bounds()), Stroke::new(1.0, NIGHT.gamma_multiply(0.1)));
    let offset = |line: i32| line as f32 * camera.pixel_size() + 0.5;
    for x in (0..level.width).step_by(pitch as usize) {
        painter.vline(area.left() + offset(x), area.y_range(), stroke);
    }
    for y in (0..level.bounds().height).step_by(pitch as usize) {
        painter.hline(area.x_range(), area.top() + offset(y), stroke);
    }
}

/// As the rules see them: widened to whole cells.
fn paint_triggers(painter: &Painter, camera: &Camera, edited: &EditedLevel) {
    for (index, object) in edited.level().objects.iter().enumerate() {
        let colour = match object.kind {
            ObjectKind::Hatch => continue,
            ObjectKind::Exit => GREEN,
            ObjectKind::Crusher | ObjectKind::Snapper | ObjectKind::Water | ObjectKind::Fire => RED,
            _ => SKY,
        };
        let cells = on_screen(camera, cells_of(object.trigger_area()));
        let is_selected = edited.selection().contains(&Item::Object(index));
        let fill = colour.gamma_multiply(if is_selected { 0.45 } else { 0.12 });
        painter.rect(cells, 0.0, fill, Stroke::new(1.0, colour), StrokeKind::Inside);
        if edited.selected() == Some(Item::Object(index)) && cells.intersects(painter.clip_rect()) {
            widgets::paint_tag(
                painter,
                cells.center_bottom() + Vec2::DOWN * 20.0,
                Align2::CENTER_TOP,
                "trigger area",
                colour,
            );
        }
    }
}

fn paint_outline(painter: &Painter, camera: &Camera, level: &Document, item: Item, colour: Color32) {
    let stroke = Stroke::new(1.5, colour);
    let frame = |area| Shape::rect_stroke(on_screen(camera, area), 0.0, stroke, StrokeKind::Outside);
    let Item::Piece(index) = item else {
        painter.add(frame(item.bounds(level)));
        return;
    };
    let piece = &level.terrain[index];
    for offset in piece.offsets() {
        let area = piece.shape.bounds().offset(offset.x, offset.y);
        let points =
            piece.shape.points().iter().map(|at| corner_on_screen(camera, at.offset(offset.x, offset.y)).into());
        let shown = on_screen(camera, area);
        painter.add(match piece.shape {
            document::Shape::Ellipse(_) => Shape::ellipse_stroke(shown.center(), shown.size() / 2.0, stroke),
            document::Shape::Polygon(_) => Shape::closed_line(points.collect(), stroke),
            document::Shape::Line { .. } => Shape::line(points.collect(), stroke),
            _ => frame(area),
        });
    }
}
