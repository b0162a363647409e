//! What the editor draws over the level: the grid, trigger areas, outlines and handles.

use eframe::egui::{self, Align2, Color32, CursorIcon, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};
use lemmus_editor::{
    Appearance, CanvasTool, EditedLevel, EditorCanvas, Figures, Handle, Item, TileLink, corner_on_screen, items_under,
    places_on, shown_handles,
};
use lemmus_engine::Point;
use lemmus_library::document::{self, Document, Stack, TileRole};
use lemmus_render::Camera;
use lemmus_words::say;

use super::pointer_input::PointerInput;
use crate::screen_camera::on_screen;
use crate::theme::{FAINT, GOLD, GREEN, NIGHT, RED, SKY, SMALL, TEXT, widgets};

/// Grid lines are at least this many points apart.
const CLOSEST_LINES: f32 = 12.0;

pub fn paint(painter: &Painter, canvas: &EditorCanvas, edited: &EditedLevel, input: &PointerInput) {
    let (camera, toolbox, level) = (&canvas.camera, &canvas.toolbox, edited.level());
    paint_grid(painter, camera, level, toolbox.grid);
    let figures = edited.figures();
    let has_marks = |item, tile: &Appearance| tile.lack.is_some() || !matches!(item, Item::Tile(Stack::Terrain, _));
    for (figure, appearance) in figures.tiles().filter(|&(figure, tile)| has_marks(figure.item, tile)) {
        paint_tile_marks(painter, camera, edited, figure.item, appearance);
    }
    if input.hover().is_some() && !canvas.is_pressed() {
        if toolbox.tool != CanvasTool::Select {
            painter.ctx().set_cursor_icon(CursorIcon::Crosshair);
        } else if let Some(&item) = items_under(&input.pointer, camera, edited).first() {
            paint_outline(painter, camera, &figures, item, Stroke::new(1.0, TEXT.gamma_multiply(0.6)));
        }
    }
    for &item in edited.selection() {
        paint_outline(painter, camera, &figures, item, Stroke::new(2.0, GOLD));
    }
    for shown in shown_handles(edited, toolbox, camera, input.pointer.is_touch) {
        // Those that move something other than the outline are round.
        let (colour, size, radius) = match shown.handle {
            Handle::Trigger(_) => (GREEN, 7.0, 4.0),
            Handle::Step => (SKY, 10.0, 5.0),
            Handle::After(_) => (FAINT, 4.0, 0.0),
            Handle::Point(_) => (TEXT, 8.0, 0.0),
            Handle::Outline(_) => (GOLD, 8.0, 0.0),
        };
        let square = egui::Rect::from_center_size(shown.on_screen.into(), Vec2::splat(size));
        painter.rect(square, radius, colour, Stroke::new(1.0, NIGHT), StrokeKind::Outside);
    }
    if let Some([from, to]) = canvas.lasso() {
        let lasso = egui::Rect::from_two_pos(from.into(), to.into());
        painter.rect(lasso, 0.0, GOLD.gamma_multiply(0.12), Stroke::new(1.0, GOLD), StrokeKind::Inside);
    }
    paint_unfinished_shape(painter, canvas, input);
    paint_extent(painter, camera, level);
}

/// Bars along the edges show which part of the level is in view, if that is not all of it.
fn paint_extent(painter: &Painter, camera: &Camera, level: &Document) {
    let (view, whole) = (painter.clip_rect(), on_screen(camera, level.bounds()));
    for axis in [0, 1] {
        let share = |at: f32| ((at - whole.min[axis]) / whole.size()[axis]).clamp(0.0, 1.0);
        let (first, last) = (share(view.min[axis]), share(view.max[axis]));
        if last - first < 1.0 {
            let mut bar = egui::Rect::from_min_max(view.max - Vec2::splat(4.0), view.max);
            bar.min[axis] = view.min[axis] + first * view.size()[axis];
            bar.max[axis] = view.min[axis] + last * view.size()[axis];
            painter.rect_filled(bar, 0.0, FAINT.gamma_multiply(0.7));
        }
    }
}

pub fn paint_detours<'a>(painter: &Painter, camera: &Camera, detours: impl Iterator<Item = &'a [Point]>) {
    for detour in detours {
        painter
            .add(Shape::line(detour.iter().map(|&at| camera.to_screen(at).into()).collect(), Stroke::new(3.0, GOLD)));
    }
}

/// The points so far, and the place where the next would go.
fn paint_unfinished_shape(painter: &Painter, canvas: &EditorCanvas, input: &PointerInput) {
    let (camera, toolbox) = (&canvas.camera, &canvas.toolbox);
    let hover = input.hover().filter(|_| toolbox.tool.draws_terrain());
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
    let (area, stroke) = (on_screen(camera, level.bounds()), Stroke::new(1.0, Color32::GRAY.gamma_multiply(0.14)));
    let offset = |line: i32| line as f32 * camera.pixel_size() + 0.5;
    for x in (0..level.width).step_by(pitch as usize) {
        painter.vline(area.left() + offset(x), area.y_range(), stroke);
    }
    for y in (0..level.height).step_by(pitch as usize) {
        painter.hline(area.x_range(), area.top() + offset(y), stroke);
    }
}

/// What a tile's picture does not show: that it is missing, where it acts, and what it is linked to.
fn paint_tile_marks(painter: &Painter, camera: &Camera, edited: &EditedLevel, item: Item, appearance: &Appearance) {
    let (level, role) = (edited.level(), appearance.look.role);
    let (at, is_selected) = (item.anchor(level), edited.selection().binary_search(&item).is_ok());
    let area = match appearance.look.trigger_at(at) {
        _ if appearance.lack.is_some() || role == TileRole::SteelArea => appearance.look.bounds(at),
        Some(trigger) => trigger,
        None => return,
    };
    let is_deadly = matches!(role, TileRole::Trap | TileRole::OneShotTrap | TileRole::Water | TileRole::Fire);
    let is_door = matches!(role, TileRole::Hatch | TileRole::Exit | TileRole::LockedExit);
    let colour = if is_door {
        GREEN
    } else if is_deadly || appearance.lack.is_some() {
        RED
    } else {
        SKY
    };
    for place in places_on(level.topology(), area).map(|place| on_screen(camera, place)) {
        let fill = colour.gamma_multiply(if is_selected || appearance.lack.is_some() { 0.45 } else { 0.12 });
        painter.rect_filled(place, 0.0, fill);
        // Colour alone must not say what it does: what kills is crossed out, and a gadget that does not is dashed.
        let (inner, stroke) = (place.shrink(0.5), Stroke::new(1.0, colour));
        let corners = [inner.left_top(), inner.right_top(), inner.right_bottom(), inner.left_bottom(), inner.min];
        if is_door || is_deadly {
            painter.line(corners.into(), stroke);
        } else if painter.clip_rect().intersects(place) {
            painter.extend(Shape::dashed_line(&corners, stroke, 4.0, 3.0));
        }
        if is_deadly {
            painter.line_segment([corners[0], corners[2]], stroke);
            painter.line_segment([corners[1], corners[3]], stroke);
        }
        if appearance.lack.is_some() && place.height() > 12.0 {
            painter.text(place.center(), Align2::CENTER_CENTER, "?", SMALL, TEXT);
        }
    }
    let shown = on_screen(camera, area);
    if edited.selected() == Some(item) && shown.intersects(painter.clip_rect()) {
        let words = match role {
            _ if appearance.lack.is_some() => say!("editor-mark-missing"),
            TileRole::Hatch => say!("editor-mark-hatch"),
            TileRole::SteelArea => say!("editor-mark-steel"),
            _ => say!("editor-mark-trigger"),
        };
        widgets::paint_tag(painter, shown.center_bottom() + Vec2::DOWN * 20.0, Align2::CENTER_TOP, words, colour);
    }
    if matches!(role, TileRole::Teleporter | TileRole::Portal)
        && let Some(partner) = TileLink::of(item, level, edited.format()).and_then(|link| link.partner)
    {
        let ends = [shown.center(), on_screen(camera, partner.bounds(level, edited.format())).center()];
        painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, SKY), 6.0, 6.0));
    }
}

fn paint_outline(painter: &Painter, camera: &Camera, figures: &Figures, item: Item, stroke: Stroke) {
    let level = &figures.level;
    let frame = |area| Shape::rect_stroke(on_screen(camera, area), 0.0, stroke, StrokeKind::Outside);
    let Item::Piece(index) = item else {
        let places = figures.of(item).into_iter().flat_map(|figure| places_on(level.topology(), figure.bounds));
        return painter.extend(places.map(frame));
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
