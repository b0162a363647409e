//! A team's colour and shape, as they show over its exits.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};
use lemmus_engine::TeamColour;
use lemmus_render::art::{BADGE_SIDE, team_badge, team_colour};

pub fn colour_of(team: TeamColour) -> Color32 {
    let [red, green, blue, _] = team_colour(team);
    Color32::from_rgb(red, green, blue)
}

/// Its side is about 26 points.
pub fn paint(painter: &Painter, centre: Pos2, team: TeamColour) {
    let dot = (2.0 * painter.pixels_per_point()).round() / painter.pixels_per_point();
    let corner = (centre - Vec2::splat(dot * BADGE_SIDE as f32 / 2.0)).round_to_pixels(painter.pixels_per_point());
    let (badge, mut mesh) = (team_badge(team), Mesh::default());
    for (x, y) in (0..BADGE_SIDE).flat_map(|y| (0..BADGE_SIDE).map(move |x| (x, y))) {
        let [red, green, blue, alpha] = badge.get(x, y);
        let rect = Rect::from_min_size(corner + vec2(x as f32, y as f32) * dot, Vec2::splat(dot));
        mesh.add_colored_rect(rect, Color32::from_rgba_unmultiplied(red, green, blue, alpha));
    }
    painter.add(mesh);
}
