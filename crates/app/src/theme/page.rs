//! The frame of a screen that is not the game itself.

use eframe::egui::{Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use lemmus_words::say;

use super::button::Button;
use super::icons;
use super::look::{BODY, BUTTON_HEIGHT, EDGE, GAP, GOLD, HEADING, PANEL, fitted, slab};
use super::widgets::{is_low, is_narrow, is_pressed};

pub struct Page {
    pub wants_back: bool,
    /// What the heading leaves free of the top bar.
    pub bar: Rect,
    pub body: Rect,
}

impl Page {
    pub fn show(ui: &mut Ui, heading: impl AsRef<str>, widest: f32) -> Self {
        Self::leaving_room(ui, heading, widest, 0.0)
    }

    /// However long the heading is, it leaves this much of the bar free.
    pub fn leaving_room(ui: &mut Ui, heading: impl AsRef<str>, widest: f32, room: f32) -> Self {
        let (heading, screen) = (heading.as_ref(), ui.max_rect());
        let (top, body) = screen.split_top_bottom_at_y(screen.top() + BUTTON_HEIGHT + 2.0 * GAP);
        ui.painter().add(slab(top.expand(2.0 * EDGE), PANEL));
        let mut bar = top.shrink(GAP);
        let corner = bar.with_max_x(bar.left() + 56.0);
        let back = Button::icon(icons::LEFT, say!("common-back")).show(ui, ui.scope_id().with("back"), corner);
        bar.min.x = back.rect.right() + 2.0 * GAP;
        let font = if is_narrow(ui) { BODY } else { HEADING };
        let line = fitted(ui.painter(), heading, font, GOLD, bar.size() - vec2(room, 0.0));
        let corner = bar.left_center() - vec2(0.0, line.size().y / 2.0);
        let label =
            ui.interact(Rect::from_min_size(corner, line.size()), ui.scope_id().with("heading"), Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Heading, true, heading));
        bar.min.x += line.size().x + 2.0 * GAP;
        ui.painter().galley(corner, line, GOLD);

        let margin = ((body.width() - widest) / 2.0).max(GAP).round();
        let body = body.shrink2(vec2(margin, GAP)).with_min_y(body.top() + if is_low(ui) { GAP } else { 2.0 * GAP });
        Self { wants_back: back.clicked() || is_pressed(ui, Key::Escape), bar, body }
    }

    /// The right end of the bar.
    pub fn corner(&self, width: f32) -> Rect {
        self.bar.with_min_x(self.bar.right() - width)
    }
}
