//! What the inspector draws over the level: the pixels that a lemming tested and changed.

use eframe::egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, Vec2};
use lemmus_engine::{Change, Material, Point};
use lemmus_play::lab::Sight;

use crate::screen_camera::ScreenCamera;
use crate::theme::{GOLD, GREEN, NIGHT, RED, SKY, TEXT};

/// As in the clear-physics view.
const COORDINATE: Color32 = Color32::from_rgb(0xff, 0x2e, 0x7e);
pub const TRIGGER: Color32 = Color32::from_rgb(0xd9, 0x8c, 0xff);

pub fn probe_colour(held: Material) -> Color32 {
    match held {
        Material::Air => SKY,
        Material::Earth => GOLD,
        Material::Steel => TEXT,
    }
}

pub fn change_colour(change: Change) -> Color32 {
    match change {
        Change::Added => GREEN,
        Change::Removed => RED,
    }
}

/// A test is a frame round its pixel and a change a dot in it, so that what the pixel holds still shows.
pub fn paint(painter: &Painter, camera: &ScreenCamera, sight: &Sight) {
    let square = |at: Point| camera.area_to_screen(lemmus_engine::Rect::new(at.x, at.y, 1, 1));
    let dot = |at: Point| square(at).shrink(((camera.pixel_size() - 3.0) / 3.0).floor().max(0.0));
    let mut mesh = Mesh::default();
    for (edit, is_made) in &sight.edits {
        let strength = if *is_made { 0.7 } else { 0.35 };
        mesh.add_colored_rect(dot(edit.at), change_colour(edit.change).gamma_multiply(strength));
    }
    if sight.lemming.is_in_play() {
        mesh.add_colored_rect(square(sight.lemming.position), COORDINATE);
    }
    let turns = || sight.turns.iter().map(|(_, turn)| turn);
    let width = (camera.pixel_size() / 6.0).round().max(2.0);
    for probe in turns().flat_map(|turn| &turn.probes) {
        let (outer, colour) = (square(probe.at), probe_colour(probe.held));
        let outer = if outer.width() > 4.0 * width { outer.shrink(1.0) } else { outer };
        frame(outer, width.min(outer.width())).into_iter().for_each(|side| mesh.add_colored_rect(side, colour));
    }
    painter.add(mesh);

    let radius = (camera.pixel_size() * 0.3).max(2.0);
    for &(at, _) in turns().flat_map(|turn| &turn.triggers).filter(|(at, _)| *at != sight.lemming.position) {
        let corners = [Vec2::LEFT, Vec2::UP, Vec2::RIGHT, Vec2::DOWN].map(|way| square(at).center() + way * radius);
        painter.add(Shape::convex_polygon(corners.into(), TRIGGER, Stroke::new(1.0, NIGHT)));
    }
}

fn frame(outer: Rect, width: f32) -> [Rect; 4] {
    [
        outer.with_max_x(outer.left() + width),
        outer.with_min_x(outer.right() - width),
        outer.with_max_y(outer.top() + width),
        outer.with_min_y(outer.bottom() - width),
    ]
}
