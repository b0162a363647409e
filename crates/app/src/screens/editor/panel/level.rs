//! The level's words, numbers, talismans and rules.

use eframe::egui::Ui;
use lemmus_editor::TALISMAN_SOLUTION;
use lemmus_library::DocumentFormat;
use lemmus_library::document::{Document, Subject, Value, keys};
use lemmus_words::{say, translate};

use super::properties;
use crate::screens::editor::fields::{self};
use crate::theme::widgets::note;
use crate::theme::{Button, GOLD, SMALL, widgets};
use crate::words::term;

pub fn show(ui: &mut Ui, level: &mut Document, format: &dyn DocumentFormat) {
    show_properties(ui, level, Subject::Level, format);
    show_talismans(ui, level, format);
    show_rules(ui, level, format);
}

fn show_properties(ui: &mut Ui, level: &mut Document, subject: Subject, format: &dyn DocumentFormat) {
    // The word for no title need not be deleted before one is typed.
    let untitled = format.blank().get(Subject::Level, keys::TITLE);
    let is_title = |key| subject == Subject::Level && key == keys::TITLE;
    let shown = |key| Some(level.get(subject, key)).filter(|value| !is_title(key) || *value != untitled);
    let mut all = Vec::new();
    for property in format.properties(level, subject) {
        match shown(property.key).unwrap_or(Value::Unset) {
            Value::Unset if property.key == TALISMAN_SOLUTION => note(ui, say!("editor-talisman-unproved")),
            _ if property.key == TALISMAN_SOLUTION => note(ui, say!("editor-talisman-proved")),
            _ if property.key == keys::PHYSICS => all.push((property, level.rules.name.into())),
            value => all.push((property, value)),
        }
    }
    if let Some((property, value)) = properties::show(ui, all) {
        let value = if is_title(property.key) && value.text().is_empty() { untitled } else { value };
        format.set(level, subject, &property, &value);
    }
}

/// One at a time is open, as each has a limit for every skill.
fn show_talismans(ui: &mut Ui, level: &mut Document, format: &dyn DocumentFormat) {
    let new = format.new_talisman(level);
    if new.is_none() && level.talismans.is_empty() {
        return;
    }
    ui.add_space(fields::SPACE);
    widgets::text(ui, say!("editor-talismans"), SMALL, GOLD);
    let id = ui.scope_id().with("open talisman");
    let mut open = ui.data(|data| data.get_temp::<Option<usize>>(id)).flatten();
    for index in 0..level.talismans.len() {
        let (title, grade) = (level.talismans[index].text(keys::TITLE), level.talismans[index].text(keys::GRADE));
        let name = if title.is_empty() { say!("editor-talisman", number = index + 1) } else { title.into() };
        if fields::button(ui, Button::new(&name).detail(translate(grade)).selected(open == Some(index))).clicked() {
            open = Some(index).filter(|_| open != Some(index));
        }
        if open == Some(index) {
            ui.push_id("talisman", |ui| show_properties(ui, level, Subject::Talisman(index), format));
            if fields::button(ui, Button::new(say!("editor-remove-talisman")).destructive()).clicked() {
                level.talismans.remove(index);
                open = None;
                break;
            }
        }
    }
    if let Some(new) = new
        && fields::button(ui, Button::new(say!("editor-add-talisman"))).clicked()
    {
        open = Some(level.talismans.len());
        level.talismans.push(new);
    }
    ui.data_mut(|data| data.insert_temp(id, open));
}

fn show_rules(ui: &mut Ui, level: &mut Document, format: &dyn DocumentFormat) {
    let presets = format.rule_presets();
    if presets.first().is_none_or(|(_, rules)| rules.name != level.rules.name) {
        return;
    }
    note(ui, say!("editor-rules"));
    let choices: Vec<_> = presets.iter().map(|(name, rules)| (rules, term(name))).collect();
    if let Some(rules) = fields::choices(ui, 2, &choices, |rules| **rules == level.rules) {
        level.rules = rules.clone();
    }
    note(ui, say!("editor-quirks"));
    let all = format.all_quirks();
    let quirks: Vec<_> = all.quirks().iter().map(|&quirk| (quirk, term(quirk))).collect();
    if let Some(toggled) = fields::choices(ui, 1, &quirks, |quirk| level.rules.quirks().contains(quirk)) {
        level.rules = all.keeping(|quirk| level.rules.quirks().contains(&quirk) != (quirk == toggled));
    }
}
