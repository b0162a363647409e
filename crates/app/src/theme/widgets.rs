//! Pieces that several screens are made of.

use std::time::Duration;

use eframe::egui::{
    self, Align, Align2, Color32, FontId, InnerResponse, Key, Layout, Margin, Painter, Pos2, Rect, RectAlign, Response,
    RichText, Role, Sense, Shape, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use lemmus_words::say;

use super::button::Button;
use super::look::{
    BODY, BUTTON_HEIGHT, EDGE, FAINT, GAP, GOLD, GREEN, NIGHT, PANEL, SMALL, TEXT, fitted, notched, paint_well, slab,
};
use super::{icons, panel_focus};

/// Narrower than this, screens stack their parts.
const NARROW: f32 = 640.0;
/// Lower than this, screens give up height wherever they can.
const LOW: f32 = 520.0;
const WIDEST_TIP: f32 = 380.0;
const WIDEST_SEARCH: f32 = 360.0;
const REPEAT_DELAY: f64 = 0.35;
const REPEAT_INTERVAL: f64 = 0.04;

pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW
}

pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < LOW
}

pub fn is_pressed(ui: &Ui, key: Key) -> bool {
    ui.input(|input| input.key_pressed(key))
}

pub fn text(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    ui.label(RichText::new(text).font(font).color(colour))
}

pub fn heading(ui: &mut Ui, words: impl Into<String>) {
    text(ui, words, BODY, GOLD);
}

pub fn note(ui: &mut Ui, words: impl Into<String>) {
    text(ui, words, SMALL, FAINT);
}

/// Tells a screen reader what is painted in an area. `name` tells it from the other areas.
pub fn describe(ui: &Ui, area: Rect, name: impl egui::AsIdSalt, words: &str) -> Response {
    let response = ui.interact(area, ui.scope_id().with(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    response
}

/// Paints a few words in the middle of an area, made to fit it.
pub fn paint_centred(painter: &Painter, area: Rect, text: &str, font: FontId, colour: Color32) {
    let line = fitted(painter, text, font, colour, area.size());
    painter.galley(area.center() - line.rect.center().to_vec2(), line, colour);
}

/// Paints a few words at the left of an area, halfway down it.
pub fn paint_line(painter: &Painter, area: Rect, text: impl AsRef<str>, font: FontId, colour: Color32) {
    let line = fitted(painter, text.as_ref(), font, colour, area.size());
    painter.galley(area.left_center() - vec2(0.0, line.size().y / 2.0), line, colour);
}

/// Paints a few words on a dark ground, moved if need be to stay in sight.
pub fn paint_tag(painter: &Painter, at: Pos2, anchor: Align2, text: impl AsRef<str>, colour: Color32) {
    let line = painter.layout(text.as_ref().into(), SMALL, colour, painter.clip_rect().width() - 2.0 * GAP);
    let size = line.size() + vec2(10.0, 0.0);
    let room = painter.clip_rect();
    let corner = anchor.anchor_size(at, size).min.min(room.max - size).max(room.min).round();
    painter.add(notched(Rect::from_min_size(corner, size), NIGHT.gamma_multiply(0.85)));
    painter.galley(corner + vec2(5.0, 0.0), line, colour);
}

/// Explains a control while it is pointed at or has the focus, from above or below so as never to cover it.
pub fn tip(response: Response, text: impl Into<String>) -> Response {
    let (text, screen) = (text.into(), response.ctx.content_rect());
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(&*text));
    // egui would keep it open for as long as the pointer rests, even under a dialog.
    if !response.ctx.memory(|memory| memory.is_above_modal_layer(response.layer_id)) {
        return response;
    }
    let is_open = response.has_focus() && panel_focus::is_on(&response.ctx);
    let mut tooltip =
        if is_open { egui::Tooltip::for_widget(&response) } else { egui::Tooltip::for_enabled(&response) };
    let sides = if response.rect.center().y > screen.center().y {
        [RectAlign::TOP, RectAlign::TOP_START, RectAlign::TOP_END]
    } else {
        [RectAlign::BOTTOM, RectAlign::BOTTOM_START, RectAlign::BOTTOM_END]
    };
    // Where none of them fits, it is pushed sideways into the window.
    let size = tooltip.popup.get_expected_size().unwrap_or_default();
    let side = sides.into_iter().find(|side| screen.contains_rect(side.align_rect(&response.rect, size, GAP)));
    tooltip.popup = tooltip.popup.align(side.unwrap_or(sides[0])).align_alternatives(&[]).gap(GAP);
    tooltip.show(|ui| {
        ui.set_max_width(WIDEST_TIP.min(screen.width() - 4.0 * GAP));
        ui.label(text);
    });
    response
}

/// Splits an area into equal cells, row by row.
pub fn cells(area: Rect, count: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let columns = count.div_ceil(rows).max(1);
    let pitch = (area.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    (0..count).map(move |index| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(area.min + pitch * place, pitch - Vec2::splat(gap))
    })
}

/// A new row, as wide as there is room for.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// The cells of a new row of buttons.
pub fn row<const COUNT: usize>(ui: &mut Ui) -> [Rect; COUNT] {
    let area = strip(ui, BUTTON_HEIGHT);
    let mut cells = cells(area, COUNT, 1, GAP);
    std::array::from_fn(|_| cells.next().unwrap_or(area))
}

/// New rows of buttons, each with its answer. Those of the last row share its width, however few they are.
pub fn buttons<'a, T>(ui: &mut Ui, columns: usize, all: impl IntoIterator<Item = (Button<'a>, T)>) -> Option<T> {
    let (mut all, mut chosen) = (all.into_iter().peekable(), None);
    while all.peek().is_some() {
        let row: Vec<_> = all.by_ref().take(columns).collect();
        for (cell, (button, answer)) in cells(strip(ui, BUTTON_HEIGHT), row.len(), 1, GAP).zip(row) {
            if button.at(ui, cell).clicked() {
                chosen = Some(answer);
            }
        }
    }
    chosen
}

/// A new row with a name. Returns the places for less, for the value and for more.
pub fn stepper(ui: &mut Ui, name: &str, name_width: f32) -> [Rect; 3] {
    let row = strip(ui, BUTTON_HEIGHT);
    let (label, controls) = row.split_left_right_at_x(row.left() + name_width);
    paint_line(ui.painter(), label.with_max_x(label.right() - EDGE), name, BODY, TEXT);
    let value = controls.shrink2(vec2(BUTTON_HEIGHT + GAP, 0.0));
    paint_well(ui.painter(), value);
    [controls.with_max_x(value.left() - GAP), value, controls.with_min_x(value.right() + GAP)]
}

pub fn within<T>(ui: &mut Ui, area: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::top_down(Align::Min))))
}

/// A list that scrolls, with room round its edge for the focus ring.
pub fn scrolling(name: impl egui::AsIdSalt) -> egui::ScrollArea {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).content_margin(Margin::same(EDGE as i8))
}

/// A list that fills an area.
pub fn list<T>(ui: &mut Ui, area: Rect, name: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui) -> T) -> T {
    within(ui, area, |ui| scrolling(name).min_scrolled_height(0.0).show(ui, contents).inner)
}

/// A list in a dialog. It is only as tall as it has to be.
pub fn short_list<T>(ui: &mut Ui, name: &str, most_height: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    scrolling(name).auto_shrink([false, true]).max_height(most_height).show(ui, contents).inner
}

/// Paints a ground behind something whose size is not known until it has been shown.
pub fn on_ground<T>(
    ui: &mut Ui,
    margin: impl Into<Margin>,
    ground: impl FnOnce(Rect) -> Shape,
    contents: impl FnOnce(&mut Ui) -> T,
) -> InnerResponse<T> {
    let place = ui.painter().add(Shape::Noop);
    let shown = egui::Frame::NONE.inner_margin(margin).show(ui, contents);
    ui.painter().set(place, ground(shown.response.rect));
    shown
}

/// A panel in the middle of the screen that shuts off all that is behind it. It scrolls if the screen is too low.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let screen = ui.ctx().content_rect();
    let padding = if is_low(ui) || is_narrow(ui) { 10.0 } else { 22.0 };
    let modal = egui::Modal::new(egui::Id::unique(name)).frame(egui::Frame::NONE.inner_margin(padding));
    let shown = modal.backdrop_color(NIGHT.gamma_multiply(0.6)).show(ui.ctx(), |ui| {
        let ground = ui.painter().add(Shape::Noop);
        ui.set_width((width + 2.0 * EDGE).min(screen.width() - 2.0 * (padding + GAP)));
        let height = screen.height() - 2.0 * padding;
        let room = scrolling(name).auto_shrink([false, true]).max_height(height).min_scrolled_height(height);
        let result = room.show(ui, |ui| ui.vertical_centered(contents).inner).inner;
        let rect = ui.min_rect().expand(padding - EDGE);
        ui.painter().set(ground, vec![notched(rect.expand(EDGE), NIGHT), slab(rect, PANEL)]);
        result
    });
    // A dialog is placed by the size that it had before.
    let rect = shown.response.rect;
    if rect.center().distance(screen.center()) > 2.0 && screen.size().min(rect.size()) == rect.size() {
        ui.ctx().request_repaint();
    }
    shown.inner
}

/// Shows a line to type in. The name is for screen readers and tests.
pub fn text_field(ui: &mut Ui, area: Rect, name: &str, field: TextEdit) -> Response {
    let field = field.id_salt(name).font(BODY).align(Align2::LEFT_CENTER).margin(Margin::symmetric(10, 4));
    ui.place(area, field).accessible_name(name)
}

/// At the right end of a page's bar.
pub fn search_field(ui: &mut Ui, bar: Rect, typed: &mut String) -> Response {
    let (area, name) = (bar.with_min_x(bar.left().max(bar.right() - WIDEST_SEARCH)), say!("common-search"));
    text_field(ui, area, &name, TextEdit::singleline(typed).hint_text(name.clone()).char_limit(60))
}

pub fn switch(ui: &mut Ui, label: impl AsRef<str>, is_on: &mut bool) {
    // The blanks keep the label clear of the light.
    let response = Button::new(label.as_ref()).detail("      ").wide(ui);
    *is_on ^= response.clicked();
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Switch);
        node.set_toggled((*is_on).into());
    });
    let light = Rect::from_center_size(response.rect.right_center() - vec2(26.0, 1.0), Vec2::splat(28.0));
    paint_well(ui.painter(), light);
    if *is_on {
        icons::TICK.paint(ui.painter(), light.center(), EDGE, GREEN);
    }
}

/// A new row that is filled from the left, by a share from 0 to 1.
pub fn progress_bar(ui: &mut Ui, share: f32, colour: Color32) {
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::ProgressIndicator);
        node.set_numeric_value(share.into());
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(1.0);
    });
    paint_well(ui.painter(), bar);
    ui.painter().rect_filled(bar.shrink(EDGE).split_left_right_at_fraction(share).0, 0.0, colour);
}

/// True when a button is pressed. A [holdable](Button::holdable) one then fires again and again while it is held.
pub fn fires(response: &Response) -> bool {
    let context = &response.ctx;
    let now = context.time();
    let due: Option<f64> = context.data(|data| data.get_temp(response.id));
    if !response.sense.senses_drag() || !response.is_pointer_button_down_on() {
        context.data_mut(|data| data.remove::<f64>(response.id));
        return response.clicked() && due.is_none();
    }
    context.request_repaint_after(Duration::from_secs_f64(REPEAT_INTERVAL));
    let next = match due {
        None => now + REPEAT_DELAY,
        Some(due) if now >= due => now + REPEAT_INTERVAL,
        Some(_) => return false,
    };
    context.data_mut(|data| data.insert_temp(response.id, next));
    true
}
