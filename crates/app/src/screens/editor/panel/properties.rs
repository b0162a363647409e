//! Fields for whatever properties a format describes.

use std::ops::RangeInclusive;

use eframe::egui::{Align2, Color32, Sense, Ui, vec2};
use lemmus_engine::Stock;
use lemmus_library::document::{Property, PropertyKind, Value, keys};
use lemmus_words::{say, translate};

use crate::screens::editor::fields::{self, SPACE, number_at};
use crate::theme::widgets::note;
use crate::theme::{Button, GOLD, SMALL, TEXT, icons, widgets};
use crate::words::{capitalised, skill_name, term};

/// More choices than this are a list that drops down.
const MOST_BUTTONS: usize = 6;
/// How many letters fit across the panel, less the edges of buttons.
const LETTERS_IN_A_ROW: usize = 30;

/// Each under its section's heading. Returns the one that is changed, with its new value.
pub fn show(ui: &mut Ui, all: Vec<(Property, Value)>) -> Option<(Property, Value)> {
    let (mut changed, mut section) = (None, "");
    for (property, value) in all {
        if std::mem::replace(&mut section, property.section) != section && !section.is_empty() {
            ui.add_space(SPACE);
            widgets::text(ui, translate(section), SMALL, GOLD);
        }
        let field = ui.push_id(property.key, |ui| show_one(ui, &property, &value));
        let is_pointed_at = ui.rect_contains_pointer(field.response.rect) && !ui.input(|it| it.pointer.any_down());
        if is_pointed_at && !property.help.is_empty() {
            let area = ui.interact(field.response.rect, field.response.id.with("help"), Sense::hover());
            widgets::tip(area, translate(property.help));
        }
        if is_at_its_limit(&property, &value) && !property.help.is_empty() {
            note(ui, translate(property.help));
        }
        if let Some(new) = field.inner {
            changed = Some((property, new));
        }
    }
    changed
}

fn is_at_its_limit(property: &Property, value: &Value) -> bool {
    match &property.kind {
        PropertyKind::Number(range) | PropertyKind::OptionalNumber(range) => value.number() == Some(*range.end()),
        PropertyKind::Text { columns, .. } => value.text().lines().any(|line| line.chars().count() >= *columns),
        _ => false,
    }
}

/// Returns its new value, if it is changed.
fn show_one(ui: &mut Ui, property: &Property, value: &Value) -> Option<Value> {
    let label = &capitalised(&translate(property.label));
    match &property.kind {
        PropertyKind::Switch => {
            let mut is_on = value.is_on();
            fields::switch(ui, label, &mut is_on);
            (is_on != value.is_on()).then(|| is_on.into())
        }
        PropertyKind::Number(range) => {
            number(ui, label, value.number().unwrap_or(0), range.clone(), None).map(Into::into)
        }
        // One step below the least is none.
        PropertyKind::OptionalNumber(range) => {
            let (none, word) = (range.start().saturating_sub(1), translate("none"));
            let new = number(ui, label, value.number().unwrap_or(none), none..=*range.end(), Some((none, &word)))?;
            Some(Some(new).filter(|&new| new != none).into())
        }
        PropertyKind::Colour => show_colour(ui, label, value.number().unwrap_or(0)),
        &PropertyKind::Text { columns, lines } => {
            let mut text = value.text().to_owned();
            if !text.is_empty() && property.key != keys::TITLE {
                note(ui, label);
            }
            fields::words(ui, label, &mut text, (columns + 1).saturating_mul(lines) - 1, lines > 1);
            (text != value.text()).then(|| text.as_str().into())
        }
        PropertyKind::Choice(choices) => show_choice(ui, label, choices, value.text()).map(Into::into),
        &PropertyKind::Stock { most, may_be_unlimited } => {
            let stock = if let Value::Stock(stock) = value { *stock } else { Stock::NONE };
            show_stock(ui, &say!("editor-stock", skill = label), stock, most, may_be_unlimited).map(Value::Stock)
        }
        PropertyKind::Skills(offered) => {
            note(ui, label);
            let mut skills = if let Value::Skills(skills) = value { skills.clone() } else { Vec::new() };
            let names: Vec<_> = offered.iter().map(|&skill| (skill, skill_name(skill))).collect();
            let pressed = fields::choices(ui, 3, &names, |skill| skills.contains(skill))?;
            if skills.contains(&pressed) {
                skills.retain(|&skill| skill != pressed);
            } else {
                skills.push(pressed);
            }
            Some(Value::Skills(skills))
        }
        // These are set on the canvas, or by picking another tile.
        PropertyKind::Link(_) | PropertyKind::Area => None,
    }
}

fn show_choice<'a>(ui: &mut Ui, label: &str, choices: &'a [(String, String)], held: &str) -> Option<&'a str> {
    note(ui, label);
    let names: Vec<_> = choices.iter().map(|(_, name)| translate(name)).collect();
    let longest = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let chosen = choices.iter().position(|(text, _)| text.eq_ignore_ascii_case(held));
    if choices.len() > MOST_BUTTONS || 2 * longest > LETTERS_IN_A_ROW || chosen.is_none() && !held.is_empty() {
        let place =
            fields::drop_down(ui, label, chosen.map_or(held, |place| &names[place]), names.iter().map(String::as_str))?;
        return Some(&choices[place].0);
    }
    let buttons: Vec<_> = choices.iter().map(|(text, name)| (text.as_str(), term(name))).collect();
    let columns = (LETTERS_IN_A_ROW / (longest + 1)).clamp(1, 3).min(choices.len().max(1));
    fields::choices(ui, columns, &buttons, |text| text.eq_ignore_ascii_case(held))
}

fn show_stock(ui: &mut Ui, label: &str, stock: Stock, most: u32, may_be_unlimited: bool) -> Option<Stock> {
    let (mut rect, is_endless) = (fields::row(ui), stock == Stock::Unlimited);
    if may_be_unlimited {
        let cell = fields::cut_right(&mut rect, fields::row_height(ui));
        let name = say!("editor-make-unlimited", name = label);
        if Button::icon(icons::ENDLESS, &name).unfocusable().selected(is_endless).at(ui, cell).clicked() {
            return Some(if is_endless { Stock::NONE } else { Stock::Unlimited });
        }
    }
    let Stock::Limited(old) = stock else {
        widgets::paint_line(ui.painter(), rect, label, SMALL, TEXT);
        let end = rect.right_center() - vec2(SPACE, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, say!("editor-unlimited"), SMALL, GOLD);
        return None;
    };
    let new = number_at(ui, rect, label, old.into(), 0..=most.into(), None) as u32;
    (new != old).then_some(Stock::Limited(new))
}

fn number(ui: &mut Ui, label: &str, old: i64, range: RangeInclusive<i64>, word: Option<(i64, &str)>) -> Option<i64> {
    let rect = fields::row(ui);
    Some(number_at(ui, rect, label, old, range, word)).filter(|&new| new != old)
}

fn show_colour(ui: &mut Ui, label: &str, colour: i64) -> Option<Value> {
    let (rect, [.., red, green, blue]) = (fields::row(ui), colour.to_be_bytes());
    widgets::paint_line(ui.painter(), rect, label, SMALL, TEXT);
    let swatch = rect.with_min_x(rect.center().x).shrink(2.0);
    ui.painter().rect_filled(swatch, 0.0, Color32::from_rgb(red, green, blue));
    let mut changed = None;
    for (name, shift) in [(say!("colour-red"), 16), (say!("colour-green"), 8), (say!("colour-blue"), 0)] {
        if let Some(new) = number(ui, &name, colour >> shift & 255, 0..=255, None) {
            changed = Some((colour & !(255 << shift) | new << shift).into());
        }
    }
    changed
}
