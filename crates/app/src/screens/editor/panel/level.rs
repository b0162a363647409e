//! The level's words, numbers and rules.

use eframe::egui::Ui;
use lemmus_library::DocumentFormat;
use lemmus_library::document::limits::{
    HINT_CHARACTERS, LEMMINGS, RELEASE_RATE, SECONDS, STOCK, TITLE_CHARACTERS, WIDTH,
};
use lemmus_library::document::{Document, LevelTheme};
use strum::VariantArray;

use crate::screens::editor::fields::{self, note, number};
use crate::words::capitalised;

pub fn show(ui: &mut Ui, level: &mut Document, format: &dyn DocumentFormat) {
    // The word for no title need not be deleted before one is typed.
    let untitled = format.blank().title;
    let mut title = if level.title == untitled { String::new() } else { level.title.clone() };
    fields::words(ui, "Title", &mut title, TITLE_CHARACTERS, false);
    level.title = if title.is_empty() { untitled } else { title };
    fields::pick(ui, 3, LevelTheme::VARIANTS, LevelTheme::name, &mut level.theme);
    number(ui, "Width", &mut level.width, WIDTH);
    number(ui, "Lemmings", &mut level.lemmings, 0..=LEMMINGS);
    number(ui, "To be saved", &mut level.required, 0..=LEMMINGS);
    number(ui, "Release rate", &mut level.release_rate, RELEASE_RATE);
    fields::optional(ui, "Seconds (0: any)", &mut level.seconds, SECONDS);
    note(ui, "Skills");
    for (skill, stock) in &mut level.skills {
        let mut count = stock.at_most(STOCK as u32) as u16;
        number(ui, &capitalised(&format!("{skill}s")), &mut count, 0..=STOCK);
        *stock = lemmus_engine::Stock::Limited(count.into());
    }
    fields::words(ui, "Author", &mut level.author, TITLE_CHARACTERS, false);
    fields::words(ui, "Hint", &mut level.hint, HINT_CHARACTERS, true);
    fields::optional(ui, "View (0: hatch)", &mut level.view, level.width);
    fields::switch(ui, "Superlemming speed", &mut level.fast);

    note(ui, "Rules");
    let presets = format.rule_presets();
    let choices: Vec<_> = presets.iter().map(|(name, rules)| (rules, *name)).collect();
    if let Some(rules) = fields::choices(ui, 2, &choices, |rules| **rules == level.rules) {
        level.rules = rules.clone();
    }
    note(ui, "Quirks");
    let all = format.all_quirks();
    let quirks: Vec<_> = all.quirks().iter().map(|&quirk| (quirk, quirk)).collect();
    if let Some(toggled) = fields::choices(ui, 1, &quirks, |quirk| level.rules.quirks().contains(quirk)) {
        level.rules = all.keeping(|quirk| level.rules.quirks().contains(&quirk) != (quirk == toggled));
    }
}
