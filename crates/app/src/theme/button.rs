//! The game's one kind of button.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{self, Color32, FontId, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::icons::Icon;
use super::{BODY, BUTTON_HEIGHT, EDGE, FAINT, GAP, GOLD, NIGHT, PANEL, RAISED, SMALL, TEXT, lighter, widgets};

const PADDING: f32 = 14.0;

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    shows_label: bool,
    icon: Option<Icon>,
    /// Faint text at the right end.
    detail: Option<&'a str>,
    font: FontId,
    colour: Option<Color32>,
    is_selected: bool,
    is_enabled: bool,
    is_default: bool,
    sense: Sense,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            shows_label: true,
            icon: None,
            detail: None,
            font: BODY,
            colour: None,
            is_selected: false,
            is_enabled: true,
            is_default: false,
            sense: Sense::click(),
        }
    }

    /// A button whose caller paints its face. The name is for screen readers and tests.
    pub fn blank(name: &'a str) -> Self {
        Self { shows_label: false, ..Self::new(name) }
    }

    pub fn icon(icon: Icon, name: &'a str) -> Self {
        Self::blank(name).with_icon(icon)
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn detail(self, detail: &'a str) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn small(self) -> Self {
        Self { font: SMALL, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// The button that Enter presses until the player moves to another.
    pub fn primary(self) -> Self {
        self.colour(GOLD).focused_at_first(true)
    }

    pub fn focused_at_first(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    /// For the play screen, where Space, Enter and the arrows have other work.
    pub fn unfocusable(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    /// For a button that acts while it is held: it stays pressed wherever the pointer moves.
    pub fn holdable(self) -> Self {
        Self { sense: self.sense | Sense::DRAG, ..self }
    }

    /// Takes the whole width that is left.
    pub fn wide(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
        self.show(ui, id, rect)
    }

    /// Takes as much width as it needs.
    pub fn fitted(self, ui: &mut Ui) -> Response {
        let width_of = |text: &str, font| ui.painter().layout_no_wrap(text.into(), font, TEXT).size().x;
        let label = if self.shows_label { width_of(self.label, self.font.clone()) + 2.0 * PADDING } else { 0.0 };
        let extras = self.icon_room() + self.detail.map_or(0.0, |detail| width_of(detail, SMALL) + GAP);
        let (id, rect) = ui.allocate_space(vec2((label + extras).max(BUTTON_HEIGHT), BUTTON_HEIGHT));
        self.show(ui, id, rect)
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let id = ui.scope_id().with(self.label);
        self.show(ui, id, rect)
    }

    pub fn show(self, ui: &Ui, id: egui::Id, rect: Rect) -> Response {
        let rect = rect.round_to_pixels(ui.pixels_per_point());
        if self.is_default {
            widgets::focus_by_default(ui, id);
        }
        let response = ui.interact(rect, id, if self.is_enabled { self.sense } else { Sense::hover() });
        response.widget_info(|| WidgetInfo::selected(Role::Button, self.is_enabled, self.is_selected, self.label));

        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if ui.is_rect_visible(rect) {
            self.paint(ui, &response);
        }
        response
    }

    fn icon_room(&self) -> f32 {
        self.icon.map_or(0.0, |icon| icon.size().x * EDGE + GAP)
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (fill, ink) = match self.colour.or(self.is_selected.then_some(GOLD)) {
            _ if !self.is_enabled => (PANEL.lerp_to_gamma(RAISED, 0.35), FAINT.gamma_multiply(0.5)),
            Some(colour) if colour.intensity() > 0.5 => (colour, NIGHT),
            colour => (colour.unwrap_or(RAISED), TEXT),
        };
        let is_down = self.is_enabled && response.is_pointer_button_down_on();
        let rect = response.rect.with_min_y(response.rect.top() + if is_down { EDGE } else { 0.0 });
        let painter = ui.painter();
        if response.has_focus() {
            painter.add(super::notched(rect.expand(EDGE), TEXT));
        }
        painter.add(super::slab(rect, if self.is_enabled && response.hovered() { lighter(fill) } else { fill }));

        let mut face = rect.shrink2(vec2(PADDING - EDGE, 0.0)).with_max_y(rect.bottom() - EDGE);
        if !self.shows_label {
            return self.icon.into_iter().for_each(|icon| icon.paint(painter, face.center(), EDGE, ink));
        }
        if let Some(detail) = self.detail {
            let anchor = egui::Align2::RIGHT_CENTER;
            face.max.x = painter.text(face.right_center(), anchor, detail, SMALL, ink.gamma_multiply(0.7)).left() - GAP;
        }
        let line = |font| widgets::one_line(painter, self.label, font, ink, face.width() - self.icon_room());
        let label = Some(line(self.font.clone())).filter(|label| !label.elided).unwrap_or_else(|| line(SMALL));
        let width = label.size().x + self.icon_room();
        let left = if self.detail.is_some() { face.left() } else { face.center().x - width / 2.0 };
        if let Some(icon) = self.icon {
            icon.paint(painter, pos2(left + (self.icon_room() - GAP) / 2.0, face.center().y), EDGE, ink);
        }
        painter.galley(pos2(left + self.icon_room(), face.center().y - label.size().y / 2.0), label, ink);
    }
}
