//! What the game's field and the editor's canvas read alike from a mouse or fingers.

use eframe::egui::{Event, MouseWheelUnit, Pos2, Rect, Ui, Vec2};
use lemmus_render::Camera;

/// A smooth scroll of this many points at once is a notch of a wheel.
const WHEEL_NOTCH: f32 = 50.0;

/// What a wheel, a touchpad or a drag asks of a view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewChange {
    /// By so many points.
    Scroll(Vec2),
    /// By a factor.
    Zoom(f32),
    ZoomStep {
        inwards: bool,
    },
}

impl ViewChange {
    pub fn of_wheel(event: &Event) -> Option<Self> {
        match *event {
            Event::Zoom(factor) => Some(Self::Zoom(factor)),
            Event::MouseWheel { unit, delta, modifiers, .. } => {
                let delta = if unit == MouseWheelUnit::Point { delta } else { delta * WHEEL_NOTCH };
                Some(if modifiers.shift {
                    Self::Scroll(Vec2::LEFT * (delta.x + delta.y))
                } else if delta.x.abs() >= delta.y.abs() {
                    Self::Scroll(Vec2::LEFT * delta.x)
                } else if delta.y.abs() >= WHEEL_NOTCH {
                    Self::ZoomStep { inwards: delta.y > 0.0 }
                } else {
                    Self::Zoom((delta.y / 200.0).exp())
                })
            }
            _ => None,
        }
    }

    /// A zoom keeps the anchor in its place.
    pub fn apply(self, camera: &mut Camera, anchor: Pos2) {
        match self {
            Self::Scroll(points) => _ = camera.scroll(points),
            Self::Zoom(factor) => camera.zoom_by(factor, anchor),
            Self::ZoomStep { inwards } => camera.step_zoom(inwards, anchor),
        }
    }
}

/// Whether it was a finger that moved the pointer, if anything did.
pub fn moved_by_touch(events: &[Event]) -> Option<bool> {
    let is_touch = events.iter().any(|event| matches!(event, Event::Touch { .. }));
    (is_touch || events.iter().any(|event| matches!(event, Event::PointerMoved(_)))).then_some(is_touch)
}

/// Whether a position is in an area, with no dialog or message over it.
pub fn is_on(ui: &Ui, area: Rect, at: Pos2) -> bool {
    area.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
}
