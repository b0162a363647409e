//! Pieces that several screens are made of.

use std::time::Duration;

use eframe::egui::{
    self, Align, Align2, Color32, FontId, Key, Layout, Margin, Painter, Pos2, Rect, RectAlign, Response, RichText,
    Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use lemmus_words::say;

use super::button::Button;
use super::look::{
    BODY, BUTTON_HEIGHT, EDGE, GAP, GOLD, GREEN, HEADING, NIGHT, PANEL, SMALL, fitted, notched, paint_well, slab,
};
use super::{icons, panel_focus};

/// Narrower than this, screens stack their parts.
const NARROW: f32 = 640.0;
/// Lower than this, screens give up height wherever they can.
const LOW: f32 = 520.0;
const WIDEST_TIP: f32 = 380.0;
const REPEAT_DELAY: f64 = 0.35;
const REPEAT_INTERVAL: f64 = 0.04;

pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW
}

pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < LOW
}

pub fn text(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    ui.label(RichText::new(text).font(font).color(colour))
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

/// The cells of a new row of buttons.
pub fn row<const COUNT: usize>(ui: &mut Ui) -> [Rect; COUNT] {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
    let mut cells = cells(area, COUNT, 1, GAP);
    std::array::from_fn(|_| cells.next().unwrap_or(area))
}

pub fn within<T>(ui: &mut Ui, area: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::top_down(Align::Min))))
}

/// A list that scrolls, with room round its edge for the focus ring.
pub fn scrolling(name: impl egui::AsIdSalt) -> egui::ScrollArea {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).content_margin(Margin::same(EDGE as i8))
}

/// The frame of a screen that is not the game itself.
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
        let back = Button::icon(icons::LEFT, say!("common-back")).show(
            ui,
            ui.scope_id().with("back"),
            bar.with_max_x(bar.left() + 56.0),
        );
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
        Self { wants_back: back.clicked() || ui.input(|input| input.key_pressed(Key::Escape)), bar, body }
    }
}

/// A panel in the middle of the screen that shuts off all that is behind it. It scrolls if the screen is too low.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let screen = ui.ctx().content_rect();
    let padding = if is_low(ui) || is_narrow(ui) { 10.0 } else { 22.0 };
    let modal = egui::Modal::new(egui::Id::unique(name)).frame(egui::Frame::NONE.inner_margin(padding));
    let shown = modal.backdrop_color(NIGHT.gamma_multiply(0.6)).show(ui.ctx(), |ui| {
        let ground = ui.painter().add(egui::Shape::Noop);
        ui.set_width((width + 2.0 * EDGE).min(screen.width() - 2.0 * (padding + GAP)));
        let height = screen.height() - 2.0 * padding;
        let room = scrolling(name).auto_shrink([false, true]).max_height(height).min_scrolled_height(height);
        let result = room.show(ui, |ui| ui.vertical_centered(contents).inner).inner;
        let rect = ui.min_rect().expand(padding - EDGE);
        ui.painter().set(ground, vec![notched(rect.expand(EDGE), NIGHT), slab(rect, PANEL)]);
        result
    });
    // A dialog is placed by the size that it had before.
    if shown.response.rect.center().distance(screen.center()) > 2.0
        && screen.size().min(shown.response.rect.size()) == shown.response.rect.size()
    {
        ui.ctx().request_repaint();
    }
    shown.inner
}

/// A new row to type in. The name is for screen readers and tests.
pub fn text_field(
    ui: &mut Ui,
    name: impl AsRef<str>,
    hint: impl AsRef<str>,
    typed: &mut String,
    most_letters: usize,
) -> Response {
    let (name, hint) = (name.as_ref(), hint.as_ref());
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
    let field = egui::TextEdit::singleline(typed).id_salt(name).hint_text(hint).font(BODY).char_limit(most_letters);
    ui.place(area, field.align(Align2::LEFT_CENTER).margin(Margin::symmetric(10, 4))).accessible_name(name)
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

/// True when a [holdable](Button::holdable) button is pressed, and then again and again while it is held.
pub fn fires(response: &Response) -> bool {
    let context = &response.ctx;
    let now = context.input(|input| input.time);
    let due: Option<f64> = context.data(|data| data.get_temp(response.id));
    if !response.is_pointer_button_down_on() {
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
