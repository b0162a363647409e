//! Aiming with a gamepad's stick.

use eframe::egui::{Context, Painter, Pos2, Rect, Vec2, vec2};

use crate::theme::{EDGE, NIGHT, TEXT};

/// In points a second.
const SPEED: f32 = 700.0;
/// Nearer than this to the field's edge, it pushes the view along.
const MARGIN: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct Crosshair(pub Pos2);

impl Crosshair {
    /// Returns how many points the view should scroll.
    pub fn steer(&mut self, context: &Context, lean: Vec2, field: Rect) -> Vec2 {
        let step = lean * SPEED * context.input(|input| input.stable_dt.min(0.1));
        self.0 = (self.0 + step).max(field.min).min(field.max);
        let inner = field.shrink(MARGIN);
        let push = |axis: usize| {
            let is_at_edge =
                if step[axis] < 0.0 { self.0[axis] < inner.min[axis] } else { self.0[axis] > inner.max[axis] };
            if is_at_edge { step[axis] } else { 0.0 }
        };
        vec2(push(0), push(1))
    }

    pub fn paint(self, painter: &Painter) {
        for way in [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN] {
            let arm = Rect::from_two_pos(self.0.round() + way * 6.0, self.0.round() + way * 13.0).expand(EDGE / 2.0);
            painter.rect_filled(arm.expand(EDGE), 0.0, NIGHT);
            painter.rect_filled(arm, 0.0, TEXT);
        }
    }
}
