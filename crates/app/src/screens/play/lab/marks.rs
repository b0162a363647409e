//! What the inspector draws over the level: the pixels that a lemming tested and changed.

use eframe::egui::{Color32, Painter, Rect, Shape, StrokeKind, Vec2, vec2};
use lemmus_engine::{Change, Material, Point};
use lemmus_play::lab::Sight;

use crate::screen_camera::ScreenCamera;
use crate::theme::{GOLD, GREEN, NIGHT, RED, SKY, TEXT};

/// As in the clear-physics view.
const COORDINATE: Color32 = Color32::from_rgb(0xff, 0x2e, 0x7e);
const TRIGGER: Color32 = Color32::from_rgb(0xd9, 0x8c, 0xff);

/// Each has a shape of its own as well as a colour.
#[derive(Clone, Copy)]
pub enum PixelMark {
    /// With what the pixel held.
    Tested(Material),
    Changed(Change),
    Trigger,
}

impl PixelMark {
    /// A test goes round its pixel and a change inside it, so that what the pixel holds still shows.
    pub fn paint(self, painter: &Painter, pixel: Rect, strength: f32) {
        let (side, centre) = (pixel.width(), pixel.center());
        let width = (side / 6.0).round().max(2.0).min(side / 2.0);
        let outer = if side > 4.0 * width { pixel.shrink(1.0) } else { pixel };
        let inner = pixel.shrink(((side - 3.0) / 3.0).floor().max(0.0));
        let fill = |rect, colour: Color32| painter.rect_filled(rect, 0.0, colour.gamma_multiply(strength));
        match self {
            Self::Tested(Material::Air) => painter.circle_stroke(centre, (outer.width() - width) / 2.0, (width, SKY)),
            Self::Tested(Material::Earth) => painter.rect_stroke(outer, 0.0, (width, GOLD), StrokeKind::Inside),
            Self::Tested(Material::Steel) => {
                painter.line_segment([outer.left_top(), outer.right_bottom()], (width, TEXT));
                painter.line_segment([outer.right_top(), outer.left_bottom()], (width, TEXT))
            }
            Self::Changed(Change::Removed) => fill(inner, RED),
            Self::Changed(Change::Added) => {
                fill(Rect::from_center_size(centre, vec2(outer.width(), width)), GREEN);
                fill(Rect::from_center_size(centre, vec2(width, outer.width())), GREEN)
            }
            Self::Trigger => {
                let ways = [Vec2::LEFT, Vec2::UP, Vec2::RIGHT, Vec2::DOWN];
                let corners = ways.map(|way| centre + way * (side * 0.3).max(2.0));
                painter.add(Shape::convex_polygon(corners.into(), TRIGGER, (1.0, NIGHT)))
            }
        };
    }
}

pub fn paint(painter: &Painter, camera: &ScreenCamera, sight: &Sight) {
    let square = |at: Point| camera.area_to_screen(lemmus_engine::Rect::new(at.x, at.y, 1, 1));
    for (edit, is_made) in &sight.edits {
        PixelMark::Changed(edit.change).paint(painter, square(edit.at), if *is_made { 0.7 } else { 0.35 });
    }
    if sight.lemming.is_in_play() {
        painter.rect_filled(square(sight.lemming.position), 0.0, COORDINATE);
    }
    for (_, turn) in &sight.turns {
        for probe in &turn.probes {
            PixelMark::Tested(probe.held).paint(painter, square(probe.at), 1.0);
        }
        for &(at, _) in turn.triggers.iter().filter(|(at, _)| *at != sight.lemming.position) {
            PixelMark::Trigger.paint(painter, square(at), 1.0);
        }
    }
}
