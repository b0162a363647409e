//! The level's words, numbers and rules.

use eframe::egui::Ui;
use lemmus_formats::own::limits::{HINT_CHARACTERS, LEMMINGS, SECONDS, STOCK, TITLE_CHARACTERS, WIDTH};
use lemmus_formats::own::{Level, MOST_RELEASE_RATE, Quirk, RULES, SKILLS, Theme};

use crate::screens::editor::fields::{self, note, number};
use crate::words::capitalised;

pub fn show(ui: &mut Ui, level: &mut Level) {
    // The word for no title need not be deleted before one is typed.
    let untitled = Level::default().title;
    let mut title = if level.title == untitled { String::new() } else { level.title.clone() };
    fields::words(ui, "Title", &mut title, TITLE_CHARACTERS, false);
    level.title = if title.is_empty() { untitled } else { title };
    fields::pick(ui, 3, Theme::ALL, Theme::name, &mut level.theme);
    number(ui, "Width", &mut level.width, WIDTH);
    number(ui, "Lemmings", &mut level.lemmings, 0..=LEMMINGS);
    number(ui, "To be saved", &mut level.required, 0..=LEMMINGS);
    number(ui, "Release rate", &mut level.release_rate, 1..=MOST_RELEASE_RATE.into());
    fields::optional(ui, "Seconds (0: any)", &mut level.seconds, SECONDS);
    note(ui, "Skills");
    for (skill, count) in SKILLS.iter().zip(&mut level.skills) {
        number(ui, &capitalised(&format!("{skill}s")), count, 0..=STOCK);
    }
    fields::words(ui, "Author", &mut level.author, TITLE_CHARACTERS, false);
    fields::words(ui, "Hint", &mut level.hint, HINT_CHARACTERS, true);
    fields::optional(ui, "View (0: hatch)", &mut level.view, level.width);
    fields::switch(ui, "Superlemming speed", &mut level.fast);

    note(ui, "Rules");
    let rules = RULES.map(|(name, quirks)| (quirks, name));
    level.quirks = fields::choices(ui, 2, &rules, |&quirks| quirks == level.quirks).unwrap_or(level.quirks);
    note(ui, "Quirks");
    let quirks = Quirk::ALL.map(|quirk| (quirk, quirk.name()));
    if let Some(quirk) = fields::choices(ui, 1, &quirks, |&quirk| level.quirks.has(quirk)) {
        level.quirks = if level.quirks.has(quirk) { level.quirks.without(quirk) } else { level.quirks.with(quirk) };
    }
}
