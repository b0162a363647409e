//! Larger text. All else grows with it, as if the window were smaller, so the screens lay themselves out to fit.

use eframe::egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use eframe::egui::{Context, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The smallest screens that everything fits, in points.
const UPRIGHT: Vec2 = vec2(320.0, 568.0);
const SIDEWAYS: Vec2 = vec2(640.0, 320.0);
const STEP: u16 = 25;

/// In per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TextSize(pub u16);

impl TextSize {
    pub const USUAL: Self = Self(100);
    const LARGEST: Self = Self(300);

    /// As near to this size as the window has room for.
    pub fn in_window(self, context: &Context) -> Self {
        let window = (context.content_rect().size() * context.zoom_factor()).round();
        let room = (window / UPRIGHT).min_elem().max((window / SIDEWAYS).min_elem());
        self.min(Self((room * 20.0) as u16 * 5)).clamp(Self::USUAL, Self::LARGEST)
    }

    /// `None` if that would change nothing in this window.
    pub fn larger(self, context: &Context) -> Option<Self> {
        let now = self.in_window(context);
        Some(Self((now.0 + 1).next_multiple_of(STEP))).filter(|next| next.in_window(context) > now)
    }

    pub fn smaller(self, context: &Context) -> Option<Self> {
        Some(Self((self.in_window(context).0 - 1) / STEP * STEP)).filter(|&next| next >= Self::USUAL)
    }

    /// Ctrl with Plus, Minus or 0, as in a browser.
    pub fn follow_shortcuts(&mut self, context: &Context) {
        let is_pressed = |shortcut| context.input_mut(|input| input.consume_shortcut(&shortcut));
        if is_pressed(ZOOM_IN) || is_pressed(ZOOM_IN_SECONDARY) {
            *self = self.larger(context).unwrap_or(*self);
        } else if is_pressed(ZOOM_OUT) {
            *self = self.smaller(context).unwrap_or(Self::USUAL);
        } else if is_pressed(ZOOM_RESET) {
            *self = Self::USUAL;
        }
    }

    pub fn apply(self, context: &Context) {
        context.set_zoom_factor(f32::from(self.in_window(context).0) / 100.0);
    }
}
