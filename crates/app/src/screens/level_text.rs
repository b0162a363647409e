//! What a level's author has to say before and after it.

use eframe::egui::{Id, Ui};

use crate::bindings::{Bindings, KeyAction};
use crate::theme::{SKY, SMALL, widgets};
use crate::{Shell, Stage};

/// The share of the window's height that a text may take in a dialog. A longer one scrolls.
const MOST_HEIGHT: f32 = 0.25;

pub fn show_before(ui: &mut Ui, shell: &Shell, stage: &Stage) {
    show(ui, &stage.level.text_before(), shell, stage);
}

pub fn show_after(ui: &mut Ui, shell: &Shell, stage: &Stage, saved: u32) {
    // It may come from a file, which is not to be read in every frame.
    let id = Id::unique(("text after", &stage.level.entry.id, stage.edition.get(), saved));
    let lines = ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, || stage.level.text_after(saved)).clone());
    if !lines.is_empty() {
        let height = MOST_HEIGHT * ui.ctx().content_rect().height();
        widgets::short_list(ui, "text after", height, |ui| ui.vertical_centered(|ui| show(ui, &lines, shell, stage)));
    }
}

fn show(ui: &mut Ui, lines: &[String], shell: &Shell, stage: &Stage) {
    let keys = shell.settings.value.keys.for_panel(stage.start.panel().skills());
    let text = with_keys(lines.join("\n").trim(), &keys);
    if !text.is_empty() {
        widgets::text(ui, text, SMALL, SKY);
    }
}

/// A mark such as `[key:pause]` becomes the player's keys for that, or its description if it has none.
fn with_keys(text: &str, keys: &Bindings) -> String {
    let mut text = text.to_owned();
    if text.contains("[key:") {
        for action in KeyAction::all() {
            let label = Some(keys.label(action)).filter(|label| !label.is_empty());
            let label = label.unwrap_or_else(|| action.description());
            text = text.replace(&format!("[key:{}]", action.name()), &format!("[{label}]"));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_becomes_the_players_keys() {
        assert_eq!(with_keys("Press [key:help].", &Bindings::default()), "Press [F1 or H].");
    }
}
