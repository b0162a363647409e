//! Colours, sizes, lettering and the shapes of panels.

use std::sync::Arc;

use eframe::egui::emath::GuiRounding;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{self, Align, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, Vec2};

pub const NIGHT: Color32 = Color32::from_rgb(0x0f, 0x10, 0x1f);
pub const WELL: Color32 = Color32::from_rgb(0x15, 0x17, 0x2b);
pub const PANEL: Color32 = Color32::from_rgb(0x22, 0x25, 0x42);
pub const RAISED: Color32 = Color32::from_rgb(0x37, 0x3d, 0x69);
pub const TEXT: Color32 = Color32::from_rgb(0xf6, 0xf0, 0xdf);
pub const FAINT: Color32 = Color32::from_rgb(0xa0, 0xa6, 0xcf);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xc5, 0x47);
pub const GREEN: Color32 = Color32::from_rgb(0x7d, 0xde, 0x6b);
pub const RED: Color32 = Color32::from_rgb(0xff, 0x6b, 0x63);
pub const SKY: Color32 = Color32::from_rgb(0x6c, 0xcb, 0xff);

/// The height of a button that a finger can hit.
pub const BUTTON_HEIGHT: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// The width of bevels and outlines.
pub const EDGE: f32 = 2.0;

// At these sizes, and their multiples, each dot of a letter is a whole point.
pub const SMALL: FontId = FontId::new(56.0 / 3.0, FontFamily::Monospace);
pub const BODY: FontId = FontId::new(27.0, FontFamily::Proportional);
pub const HEADING: FontId = FontId::new(112.0 / 3.0, FontFamily::Monospace);
/// Of small text that has to share the room of one line.
const TIGHT_LINE: f32 = 16.0;

pub fn lighter(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, 0.16)
}

pub fn darker(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(NIGHT, 0.45)
}

/// A rectangle with a dot missing from each corner.
pub fn notched(rect: Rect, colour: Color32) -> egui::Shape {
    let mut mesh = egui::Mesh::default();
    let inner = rect.shrink(EDGE);
    mesh.add_colored_rect(Rect::from_x_y_ranges(rect.x_range(), inner.y_range()), colour);
    mesh.add_colored_rect(Rect::from_x_y_ranges(inner.x_range(), rect.top()..=inner.top()), colour);
    mesh.add_colored_rect(Rect::from_x_y_ranges(inner.x_range(), inner.bottom()..=rect.bottom()), colour);
    mesh.into()
}

/// A slab that is lit from above.
pub fn slab(rect: Rect, colour: Color32) -> egui::Shape {
    let top = rect.with_max_y(rect.bottom() - 2.0 * EDGE);
    let face = top.with_min_y(top.top() + EDGE);
    vec![notched(rect, darker(colour)), notched(top, lighter(colour)), notched(face, colour)].into()
}

/// A panel with a coloured edge.
pub fn bordered(rect: Rect, edge: Color32, fill: Color32) -> egui::Shape {
    vec![notched(rect, edge), notched(rect.shrink(EDGE), fill)].into()
}

/// A hollow in a panel.
pub fn paint_well(painter: &Painter, rect: Rect) {
    painter.add(notched(rect, WELL));
}

/// Paints a picture of `size` dots, each of about `side` points and a whole number of display pixels.
pub fn paint_dots(painter: &Painter, centre: Pos2, size: Vec2, side: f32, dots: impl Iterator<Item = (Vec2, Color32)>) {
    let scale = painter.pixels_per_point();
    let side = (side * scale).round().max(1.0) / scale;
    let corner = (centre - size * side / 2.0).round_to_pixels(scale);
    let mut mesh = egui::Mesh::default();
    for (at, colour) in dots {
        mesh.add_colored_rect(Rect::from_min_size(corner + at * side, Vec2::splat(side)), colour);
    }
    painter.add(mesh);
}

/// Text that ends in an ellipsis if it is too wide.
pub fn one_line(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    painter.layout_job(job)
}

/// Text that is too wide gets smaller letters, then a second line if there is height for one, and only then an ellipsis.
pub fn fitted(painter: &Painter, text: &str, font: FontId, colour: Color32, room: Vec2) -> Arc<Galley> {
    fitted_and_aligned(painter, text, font, colour, room, Align::Min)
}

pub(super) fn fitted_and_aligned(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    room: Vec2,
    side: Align,
) -> Arc<Galley> {
    let smaller = [BODY, SMALL].into_iter().filter(|smaller| smaller.size < font.size);
    let mut lines = [font.clone()].into_iter().chain(smaller).map(|font| one_line(painter, text, font, colour, room.x));
    match lines.find(|line| !line.elided) {
        Some(line) => line,
        None if room.y < 2.0 * TIGHT_LINE => one_line(painter, text, SMALL, colour, room.x),
        None => {
            let format = egui::TextFormat { line_height: Some(TIGHT_LINE), ..egui::TextFormat::simple(SMALL, colour) };
            let mut job = LayoutJob::single_section(text.into(), format);
            (job.wrap.max_width, job.wrap.max_rows, job.halign) = (room.x.max(1.0), 2, side);
            painter.layout_job(job)
        }
    }
}
