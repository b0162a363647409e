//! The game's one kind of button.

use std::borrow::Cow;

use eframe::egui::emath::GuiRounding;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Align, Align2, Color32, FontId, Id, Key, Painter, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::icons::Icon;
use super::look::{
    BODY, BUTTON_HEIGHT, EDGE, FAINT, GAP, GOLD, NIGHT, PANEL, RAISED, SMALL, TEXT, fitted_and_aligned, lighter,
    notched, one_line, slab,
};
use super::panel_focus;

const PADDING: f32 = 14.0;
/// For a label that would not fit otherwise.
const LEAST_PADDING: f32 = 4.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_DISTANCE: f32 = 16.0;

#[derive(Clone, Copy)]
struct LastClick {
    button: Id,
    at: Pos2,
    time: f64,
}

#[derive(Clone, Copy, PartialEq)]
struct LastFocused(Id);

#[must_use]
pub struct Button<'a> {
    label: Cow<'a, str>,
    shows_label: bool,
    icon: Option<Icon>,
    /// Faint text at the right end.
    detail: Option<Cow<'a, str>>,
    font: FontId,
    colour: Option<Color32>,
    /// `None` for a button that is neither on nor off.
    is_selected: Option<bool>,
    is_enabled: bool,
    is_default: bool,
    is_destructive: bool,
    sense: Sense,
}

impl<'a> Button<'a> {
    pub fn new(label: impl Into<Cow<'a, str>>) -> Self {
        Self {
            label: label.into(),
            shows_label: true,
            icon: None,
            detail: None,
            font: BODY,
            colour: None,
            is_selected: None,
            is_enabled: true,
            is_default: false,
            is_destructive: false,
            sense: Sense::click(),
        }
    }

    /// A button whose caller paints its face. The name is for screen readers and tests.
    pub fn blank(name: impl Into<Cow<'a, str>>) -> Self {
        Self { shows_label: false, ..Self::new(name) }
    }

    pub fn icon(icon: Icon, name: impl Into<Cow<'a, str>>) -> Self {
        Self::blank(name).with_icon(icon)
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn detail(self, detail: impl Into<Cow<'a, str>>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn small(self) -> Self {
        Self { font: SMALL, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn colour_if(self, is_so: bool, colour: Color32) -> Self {
        if is_so { self.colour(colour) } else { self }
    }

    /// The button that Enter presses until the player moves to another.
    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_so: bool) -> Self {
        self.colour_if(is_so, GOLD).focused_at_first(is_so)
    }

    pub fn focused_at_first(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    /// For a button that throws something away. It never takes the second half of a double click.
    pub fn destructive(self) -> Self {
        Self { is_destructive: true, ..self }
    }

    /// For the buttons round a level, which take the focus only when the player [asks](panel_focus).
    pub fn unfocusable(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    /// For a button that acts while it is held: it stays pressed wherever the pointer moves.
    pub fn holdable(self, is_holdable: bool) -> Self {
        Self { sense: if is_holdable { self.sense | Sense::DRAG } else { self.sense }, ..self }
    }

    /// Takes the whole width that is left.
    pub fn wide(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
        self.show(ui, id, rect)
    }

    /// Takes as much width as it needs.
    pub fn fitted(self, ui: &mut Ui) -> Response {
        let width_of = |text: &str, font| ui.painter().layout_no_wrap(text.into(), font, TEXT).size().x;
        let label = if self.shows_label { width_of(&self.label, self.font.clone()) + 2.0 * PADDING } else { 0.0 };
        let extras = self.icon_room() + self.detail.as_ref().map_or(0.0, |detail| width_of(detail, SMALL) + GAP);
        let (id, rect) = ui.allocate_space(vec2((label + extras).max(BUTTON_HEIGHT), BUTTON_HEIGHT));
        self.show(ui, id, rect)
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let id = ui.scope_id().with(&*self.label);
        self.show(ui, id, rect)
    }

    pub fn show(self, ui: &Ui, id: Id, rect: Rect) -> Response {
        let rect = rect.round_to_pixels(ui.pixels_per_point());
        if self.is_default {
            focus_by_default(ui, id);
        }
        let mut sense = if self.is_enabled { self.sense } else { Sense::hover() };
        if self.is_enabled && !sense.is_focusable() && panel_focus::admits(ui, id, rect) {
            sense |= Sense::FOCUSABLE;
        }
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        // A button that its own press has disabled must not leave the player with no focus.
        if has_focus && !self.is_enabled && !self.is_default {
            sense |= Sense::FOCUSABLE;
        }
        // Enter on a button that was scrolled away only brings it back.
        let is_pressed_unseen = has_focus
            && !ui.is_rect_visible(rect)
            && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
        if is_pressed_unseen || self.is_stray_second_click(ui, id) {
            sense.remove(Sense::CLICK);
        }
        let response = ui.interact(rect, id, sense);
        response.widget_info(|| WidgetInfo {
            selected: self.is_selected,
            ..WidgetInfo::labeled(Role::Button, self.is_enabled, &self.label)
        });

        if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            let click = LastClick { button: id.with(&*self.label), at, time: ui.ctx().time() };
            ui.data_mut(|data| data.insert_temp(Id::NULL, click));
        }
        if has_focus && (has_just_got_focus(ui, id) || is_pressed_unseen) {
            response.scroll_to_me_animation(None, ScrollAnimation::none());
        }
        if ui.is_rect_visible(rect) {
            self.paint(ui, &response);
        }
        response
    }

    /// Whether a press at this place would be the second half of a double click on some button.
    pub fn was_just_clicked_at(ui: &Ui, at: Pos2) -> bool {
        let Some(first) = ui.data(|data| data.get_temp::<LastClick>(Id::NULL)) else { return false };
        ui.ctx().time() - first.time < DOUBLE_CLICK_SECONDS && at.distance(first.at) < DOUBLE_CLICK_DISTANCE
    }

    /// Whether a double click is ending here that began on another button, or on this one before it changed.
    fn is_stray_second_click(&self, ui: &Ui, id: Id) -> bool {
        let Some(first) = ui.data(|data| data.get_temp::<LastClick>(Id::NULL)) else { return false };
        let released_at = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_released()));
        let is_second = released_at.is_some_and(|at| Self::was_just_clicked_at(ui, at));
        // Buttons that are only an icon, such as the one for speed, are meant to be pressed in quick succession.
        let is_only_icon = self.icon.is_some() && !self.shows_label;
        is_second && (self.is_destructive || !is_only_icon && first.button != id.with(&*self.label))
    }

    fn icon_room(&self) -> f32 {
        self.icon.map_or(0.0, |icon| icon.size().x * EDGE + GAP)
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let is_selected = self.is_selected == Some(true);
        let (fill, ink) = match self.colour.or(is_selected.then_some(GOLD)) {
            _ if !self.is_enabled => (PANEL.lerp_to_gamma(RAISED, 0.35), FAINT.gamma_multiply(0.5)),
            Some(colour) if colour.intensity() > 0.5 => (colour, NIGHT),
            colour => (colour.unwrap_or(RAISED), TEXT),
        };
        let is_down = self.is_enabled && response.is_pointer_button_down_on();
        let rect = response.rect.with_min_y(response.rect.top() + if is_down { EDGE } else { 0.0 });
        let painter = ui.painter();
        if response.has_focus() {
            painter.add(notched(rect.expand(EDGE), TEXT));
        }
        painter.add(slab(rect, if self.is_enabled && response.hovered() { lighter(fill) } else { fill }));

        // Colour alone must not say that it is on. A caller that gives it a colour and a face shows that itself.
        if is_selected && (self.shows_label || self.colour.is_none()) {
            let mark = Rect::from_center_size(rect.center_bottom() - vec2(0.0, 3.0 * EDGE), vec2(16.0, EDGE));
            painter.rect_filled(mark, 0.0, ink);
        }
        let face = rect.with_max_y(rect.bottom() - EDGE);
        if self.shows_label {
            self.paint_label(painter, face, ink);
        } else if let Some(icon) = self.icon {
            icon.paint(painter, face.center(), EDGE, ink);
        }
    }

    fn paint_label(&self, painter: &Painter, face: Rect, ink: Color32) {
        let mut room = face.shrink2(vec2(PADDING - EDGE, 0.0));
        if let Some(detail) = &self.detail {
            let line = one_line(painter, detail, SMALL, ink.gamma_multiply(0.7), room.width() * 0.6);
            let place = Align2::RIGHT_CENTER.anchor_size(room.right_center(), line.size());
            room.max.x = place.left() - GAP;
            painter.galley(place.min, line, ink);
        } else if one_line(painter, &self.label, SMALL, ink, room.width() - self.icon_room()).elided {
            room = face.shrink2(vec2(LEAST_PADDING, 0.0));
        }
        let side = if self.detail.is_some() { Align::Min } else { Align::Center };
        let size = room.size() - vec2(self.icon_room(), 0.0);
        let label = fitted_and_aligned(painter, &self.label, self.font.clone(), ink, size, side);
        let left = side.align_size_within_range(label.size().x + self.icon_room(), room.x_range()).min;
        if let Some(icon) = self.icon {
            icon.paint(painter, pos2(left + (self.icon_room() - GAP) / 2.0, room.center().y), EDGE, ink);
        }
        let corner = pos2(left + self.icon_room(), room.center().y - label.size().y / 2.0);
        painter.galley(corner - label.rect.min.to_vec2(), label, ink);
    }
}

/// egui's own `gained_focus` misses moves by the arrow keys, which it makes between frames.
fn has_just_got_focus(ui: &Ui, id: Id) -> bool {
    ui.data_mut(|data| {
        let before = data.get_temp(Id::NULL);
        data.insert_temp(Id::NULL, LastFocused(id));
        before != Some(LastFocused(id))
    })
}

fn focus_by_default(ui: &Ui, id: Id) {
    if ui.is_enabled() && ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id())) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}
