//! What the editor draws over the level: the grid, trigger areas, outlines and handles.

use eframe::egui::{self, Align2, Color32, CursorIcon, Painter, Shape, Stroke, StrokeKind, Ui, Vec2};
use lemmus_formats::own::{self, Level, ObjectKind, cells_of};

use super::canvas::{Canvas, Grip};
use super::tools::Tool;
use crate::edit::{Document, Handle, Item};
use crate::theme::{FAINT, GOLD, GREEN, NIGHT, RED, SKY, TEXT, widgets};

/// Grid lines are at least this many points apart.
const CLOSEST_LINES: f32 = 12.0;

impl Canvas {
    pub fn paint_marks(&self, ui: &Ui, document: &Document) {
        let (painter, level) = (ui.painter_at(self.lens.view()), document.level());
        self.paint_grid(&painter, level);
        self.paint_triggers(&painter, document);
        if let Some(at) = self.hover.filter(|_| self.press.is_none()) {
            let under = self.items_at(at, level).first().copied().filter(|_| self.tool == Tool::Select);
            under.inspect(|&item| self.paint_outline(&painter, level, item, TEXT.gamma_multiply(0.6)));
            ui.ctx().set_cursor_icon(if self.tool == Tool::Select {
                CursorIcon::Default
            } else {
                CursorIcon::Crosshair
            });
        }
        document.selection().iter().for_each(|&item| self.paint_outline(&painter, level, item, GOLD));
        for (handle, _, at) in self.handles(document) {
            let (colour, size) = match handle {
                Handle::Trigger(_) => (GREEN, 6.0),
                Handle::After(_) => (FAINT, 4.0),
                Handle::Step => (SKY, 8.0),
                Handle::Point(_) => (TEXT, 8.0),
                Handle::Outline(_) => (GOLD, 8.0),
            };
            let square = egui::Rect::from_center_size(at, Vec2::splat(size));
            painter.rect(square, 0.0, colour, Stroke::new(1.0, NIGHT), StrokeKind::Outside);
        }
        self.paint_work_in_hand(ui, &painter);
    }

    fn paint_work_in_hand(&self, ui: &Ui, painter: &Painter) {
        if let Some((press, at)) = self.press.as_ref().filter(|press| press.grip == Grip::Lasso).zip(self.hover) {
            let lasso = egui::Rect::from_two_pos(press.from, at);
            painter.rect(lasso, 0.0, GOLD.gamma_multiply(0.12), Stroke::new(1.0, GOLD), StrokeKind::Inside);
        }
        let keys = ui.input(|input| input.modifiers);
        let next =
            self.hover.filter(|_| self.tool != Tool::Select).map(|at| self.snapped(self.lens.to_level(at), keys));
        let points: Vec<_> = self.points.iter().copied().chain(next).map(|at| self.lens.to_screen(at)).collect();
        painter.add(Shape::line(points.clone(), Stroke::new(2.0, GOLD)));
        for &at in points.iter().filter(|_| !self.is_dragging()) {
            painter.rect_filled(egui::Rect::from_center_size(at, Vec2::splat(6.0)), 0.0, TEXT);
        }
    }

    fn paint_grid(&self, painter: &Painter, level: &Level) {
        let mut pitches = (0..8).map(|doublings| self.grid << doublings).filter(|_| self.grid > 1);
        let Some(pitch) = pitches.find(|&pitch| pitch as f32 * self.lens.scale() >= CLOSEST_LINES) else { return };
        let (area, stroke) = (self.lens.area_to_screen(level.bounds()), Stroke::new(1.0, NIGHT.gamma_multiply(0.1)));
        let offset = |line: i32| line as f32 * self.lens.scale() + 0.5;
        for x in (0..level.width).step_by(pitch as usize) {
            painter.vline(area.left() + offset(x), area.y_range(), stroke);
        }
        for y in (0..own::HEIGHT).step_by(pitch as usize) {
            painter.hline(area.x_range(), area.top() + offset(y), stroke);
        }
    }

    /// As the rules see them: widened to whole cells.
    fn paint_triggers(&self, painter: &Painter, document: &Document) {
        for (index, object) in document.level().objects.iter().enumerate() {
            let colour = match object.kind {
                ObjectKind::Hatch => continue,
                ObjectKind::Exit => GREEN,
                ObjectKind::Crusher | ObjectKind::Snapper | ObjectKind::Water | ObjectKind::Fire => RED,
                _ => SKY,
            };
            let cells = self.lens.area_to_screen(cells_of(object.trigger_area()));
            let is_selected = document.selection().contains(&Item::Object(index));
            let fill = colour.gamma_multiply(if is_selected { 0.45 } else { 0.12 });
            painter.rect(cells, 0.0, fill, Stroke::new(1.0, colour), StrokeKind::Inside);
            if document.selected() == Some(Item::Object(index)) && cells.intersects(self.lens.view()) {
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

    fn paint_outline(&self, painter: &Painter, level: &Level, item: Item, colour: Color32) {
        let stroke = Stroke::new(1.5, colour);
        let frame = |area| Shape::rect_stroke(self.lens.area_to_screen(area), 0.0, stroke, StrokeKind::Outside);
        let Item::Piece(index) = item else {
            painter.add(frame(item.bounds(level)));
            return;
        };
        let piece = &level.terrain[index];
        for offset in piece.offsets() {
            let area = piece.shape.bounds().offset(offset.x, offset.y);
            let points = piece.shape.points().iter().map(|at| self.lens.to_screen(at.offset(offset.x, offset.y)));
            let shown = self.lens.area_to_screen(area);
            painter.add(match piece.shape {
                own::Shape::Ellipse(_) => Shape::ellipse_stroke(shown.center(), shown.size() / 2.0, stroke),
                own::Shape::Polygon(_) => Shape::closed_line(points.collect(), stroke),
                own::Shape::Line { .. } => Shape::line(points.collect(), stroke),
                _ => frame(area),
            });
        }
    }
}
