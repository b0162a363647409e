//! Whether the player wants less motion and flashing.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Context, Id, Style};

#[derive(Clone, Copy)]
struct ReducesMotion(bool);

/// Whatever moves or flashes only for show asks this first.
pub fn reduces_motion(context: &Context) -> bool {
    context.data(|data| data.get_temp(Id::NULL)).is_some_and(|ReducesMotion(reduces)| reduces)
}

/// This also stills egui's own fading and gliding.
pub fn reduce_motion(context: &Context, reduces: bool) {
    if reduces != reduces_motion(context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, ReducesMotion(reduces)));
        let Style { animation_time, scroll_animation, .. } = Style::default();
        context.global_style_mut(|style| {
            (style.animation_time, style.scroll_animation) =
                if reduces { (0.0, ScrollAnimation::none()) } else { (animation_time, scroll_animation) };
        });
    }
}
