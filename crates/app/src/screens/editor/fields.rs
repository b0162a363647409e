//! The small controls that the panel is made of.

use std::ops::RangeInclusive;

use eframe::egui::{ComboBox, DragValue, Key, Rect, Response, TextEdit, Ui, UiBuilder, vec2};
use lemmus_library::document::tidy_words;
use lemmus_words::say;

use crate::theme::{BUTTON_HEIGHT, Button, SMALL, TEXT, icons, widgets};
use crate::words::term;

pub const SPACE: f32 = 4.0;
const NUMBER_WIDTH: f32 = 64.0;

/// It is taller where there are fingers to hit it.
pub fn row_height(ui: &Ui) -> f32 {
    if ui.input(|input| input.has_touch_screen()) { BUTTON_HEIGHT } else { 30.0 }
}

pub fn row(ui: &mut Ui) -> Rect {
    widgets::strip(ui, row_height(ui))
}

/// A row of buttons, each with its name, its tooltip and what it does. Returns that of the one that is pressed.
pub fn commands<T>(ui: &mut Ui, all: Vec<(String, String, T)>) -> Option<T> {
    if all.is_empty() {
        return None;
    }
    let mut pressed = None;
    for (cell, (name, tip, command)) in widgets::cells(row(ui), all.len(), 1, SPACE).zip(all) {
        let button = Button::new(name).small().unfocusable().show(ui, ui.scope_id().with(&tip), cell);
        if widgets::tip(button, tip).clicked() {
            pressed = Some(command);
        }
    }
    pressed
}

/// Cuts a cell off the right end of a row.
pub fn cut_right(row: &mut Rect, width: f32) -> Rect {
    let cell = row.with_min_x(row.right() - width);
    row.max.x = cell.left() - SPACE;
    cell
}

pub fn button(ui: &mut Ui, button: Button) -> Response {
    let rect = row(ui);
    button.small().unfocusable().show(ui, ui.next_auto_id().with("button"), rect)
}

/// Rows of buttons, of which some are lit. Returns the one that is pressed.
pub fn choices<T: Clone>(
    ui: &mut Ui,
    columns: usize,
    choices: &[(T, String)],
    is_lit: impl Fn(&T) -> bool,
) -> Option<T> {
    let mut pressed = None;
    for line in choices.chunks(columns) {
        for ((choice, name), cell) in line.iter().zip(widgets::cells(row(ui), columns, 1, SPACE)) {
            let button = Button::new(name).small().unfocusable().selected(is_lit(choice));
            if button.show(ui, ui.next_auto_id().with(name), cell).clicked() {
                pressed = Some(choice.clone());
            }
        }
    }
    pressed
}

pub fn pick<T: Copy + PartialEq>(ui: &mut Ui, columns: usize, all: &[T], name: fn(T) -> &'static str, value: &mut T) {
    let all: Vec<_> = all.iter().map(|&choice| (choice, term(name(choice)))).collect();
    *value = choices(ui, columns, &all, |choice| choice == value).unwrap_or(*value);
}

pub fn switch(ui: &mut Ui, name: &str, is_on: &mut bool) {
    let state = if *is_on { say!("editor-on") } else { say!("editor-off") };
    *is_on ^= button(ui, Button::new(name).detail(state).selected(*is_on)).clicked();
}

/// One of many, from a list that drops down. Returns the place of the one that is picked.
pub fn drop_down<'a>(ui: &mut Ui, name: &str, shown: &str, all: impl Iterator<Item = &'a str>) -> Option<usize> {
    let (mut picked, list) = (None, ComboBox::from_id_salt(name).width(ui.available_width()).height(320.0));
    ui.spacing_mut().interact_size.y = row_height(ui);
    let list = list.truncate().selected_text(shown).show_ui(ui, |ui| {
        ui.spacing_mut().interact_size.y = row_height(ui);
        for (place, label) in all.enumerate() {
            if ui.selectable_label(label == shown, label).clicked() {
                picked = Some(place);
            }
        }
    });
    list.response.accessible_name(name);
    picked
}

pub fn number<N: Copy + Into<i64> + TryFrom<i64>>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<i32>) {
    let (rect, range) = (row(ui), i64::from(*range.start())..=i64::from(*range.end()));
    *value = N::try_from(number_at(ui, rect, name, (*value).into(), range, None)).unwrap_or(*value);
}

/// A number that can be typed, dragged, or stepped by two buttons. It follows each digit, so that nothing that was
/// typed is lost however the field is left. Escape brings back the number from before. `word` shows in place of the
/// number, while that stands for something else.
pub fn number_at(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    mut number: i64,
    range: RangeInclusive<i64>,
    word: Option<(i64, &str)>,
) -> i64 {
    let side = rect.height();
    let (rest, more) = rect.split_left_right_at_x(rect.right() - side);
    let (rest, middle) = rest.split_left_right_at_x(rest.right() - NUMBER_WIDTH);
    let (label, less) = rest.split_left_right_at_x(rest.right() - side);
    widgets::paint_line(ui.painter(), label, name, SMALL, TEXT);
    let (least, most) = range.into_inner();
    let steps = [
        (icons::MINUS, say!("editor-less", name = name), less, -1),
        (icons::PLUS, say!("editor-more", name = name), more, 1),
    ];
    for (icon, label, cell, step) in steps {
        if widgets::fires(&Button::icon(icon, label).unfocusable().holdable(true).at(ui, cell)) {
            number = number.saturating_add(step).clamp(least, most);
        }
    }
    let middle = middle.shrink2(vec2(SPACE, 2.0));
    let field = DragValue::new(&mut number).range(least..=most).clamp_existing_to_range(false).speed(0.25);
    let field = field.custom_formatter(|number, _| match word {
        Some((special, word)) if number as i64 == special => word.into(),
        _ => (number as i64).to_string(),
    });
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(middle));
    let field = ui.put(middle, field).accessible_name(name);
    let before_typing = field.id.with("before typing");
    if !field.has_focus() && !field.lost_focus() {
        ui.data_mut(|data| data.insert_temp(before_typing, number));
    } else if field.lost_focus() && widgets::is_pressed(&ui, Key::Escape) {
        number = ui.data(|data| data.get_temp(before_typing)).unwrap_or(number);
    }
    number
}

/// What is being typed is kept apart, since a level's words are trimmed and a space must be able to end them for now.
pub fn words(ui: &mut Ui, name: &str, value: &mut String, most: usize, has_lines: bool) {
    let id = ui.scope_id().with(name);
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.unwrap_or_else(|| value.clone());
    let field =
        if has_lines { TextEdit::multiline(&mut text).desired_rows(2) } else { TextEdit::singleline(&mut text) };
    let field =
        field.id(id).hint_text(name.to_owned()).char_limit(most).desired_width(f32::INFINITY).margin(vec2(6.0, 5.0));
    if ui.add(field).accessible_name(name).changed() {
        *value = tidy_words(&text, has_lines);
    }
    ui.data_mut(|data| data.insert_temp(id, text));
}
