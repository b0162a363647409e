//! Adding and removing games, and what could not be read of them.

use eframe::egui::{Ui, vec2};

use super::{Go, Screen};
use crate::Shell;
use crate::platform::{Pick, Source};
use crate::theme::widgets::{self, Page};
use crate::theme::{self, BODY, BUTTON_HEIGHT, Button, FAINT, GAP, GOLD, RED, SMALL, TEXT};
use crate::words::counted;

const MOST_PROBLEMS_SHOWN: usize = 50;

#[derive(Default)]
pub struct Games {
    /// Read when first shown.
    added: Option<Vec<Source>>,
}

impl Screen for Games {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let page = Page::show(ui, "Add games", 720.0);
        widgets::within(ui, page.body, |ui| {
            widgets::scrolling("games").show(ui, |ui| {
                show_adding(ui, shell);
                self.show_added(ui, shell);
                show_problems(ui, shell);
            })
        });
        page.wants_back.then_some(Go::Back)
    }
}

impl Games {
    fn show_added(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let added = self.added.get_or_insert_with(|| shell.platform.games());
        if !added.is_empty() {
            ui.add_space(GAP);
            widgets::text(ui, "Your games", BODY, GOLD);
        }
        added.retain(|game| {
            let (id, row) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
            let (name, button) = row.split_left_right_at_x(row.right() - 100.0);
            theme::paint_well(ui.painter(), row);
            widgets::paint_line(ui.painter(), name.shrink(GAP), &game.name(), SMALL, TEXT);
            if !Button::new("Forget").small().show(ui, id, button).clicked() {
                return true;
            }
            shell.catalogue.remove(game);
            shell.platform.forget_game(game).map_err(|problem| shell.notices.warn(problem)).is_err()
        });
    }
}

fn show_adding(ui: &mut Ui, shell: &mut Shell) {
    let is_desktop = shell.platform.is_desktop();
    widgets::text(ui, "Play your own copy of DOS Lemmings, a level pack, or Lix.", BODY, TEXT);
    let how = match is_desktop {
        true => "Drop its folder or zip on this window, or pick it below. It stays where it is, and is remembered.",
        false => "Drop its zip on this page, or pick it below. It never leaves this device, and is remembered.",
    };
    widgets::text(
        ui,
        format!("{how} A level or a replay opens in the same way, and a link opens when you paste it."),
        SMALL,
        FAINT,
    );
    if Button::new("Pick a zip, level or replay").primary().wide(ui).clicked() {
        shell.platform.pick(Pick::File);
    }
    if is_desktop && Button::new("Pick a folder").wide(ui).clicked() {
        shell.platform.pick(Pick::Folder);
    }
}

fn show_problems(ui: &mut Ui, shell: &Shell) {
    let problems = shell.catalogue.library().problems();
    if !problems.is_empty() {
        ui.add_space(GAP);
        widgets::text(ui, format!("{} could not be read", counted(problems.len() as u32, "file")), BODY, RED);
    }
    for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
        widgets::text(ui, problem.to_string(), SMALL, FAINT);
    }
}
