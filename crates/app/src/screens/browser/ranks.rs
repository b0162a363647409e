//! The ranks of a game, with how far the player has come in each, as a way to jump among them.

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::{Align, Margin, Response, ScrollArea, Ui, vec2};
use lemmus_words::say;

use super::shelves::{Shelf, WinTally};
use crate::Shell;
use crate::theme::{Button, EDGE, GAP, GOLD, PANEL, RAISED, widgets};

const ROW_HEIGHT: f32 = 36.0;

/// One below the other. Returns the one that was chosen.
pub fn show_list(ui: &mut Ui, shelves: &[Shelf], current: usize, shell: &Shell) -> Option<usize> {
    let (mut last_folder, mut chosen) = (None, None);
    ui.spacing_mut().item_spacing.y = EDGE;
    for (index, shelf) in shelves.iter().enumerate() {
        let (folder, name) = shelf.folder_and_name();
        if last_folder.replace(folder) != Some(folder) {
            ui.add_space(GAP);
            widgets::note(ui, if folder.is_empty() { say!("browser-ranks") } else { folder.into() });
        }
        let (id, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        if show_rank(ui, name, shelf.tally(shell), index == current, |ui, button| button.show(ui, id, row)).clicked() {
            chosen = Some(index);
        }
    }
    chosen
}

/// Side by side, for a narrow screen. The strip follows the current rank. Returns the one that was chosen.
pub fn show_strip(ui: &mut Ui, shelves: &[Shelf], current: usize, shell: &Shell) -> Option<usize> {
    let id = ui.scope_id().with("current rank");
    let followed = (shelves[0].levels[0].fingerprint, current);
    let has_moved = ui.data_mut(|data| data.get_temp(id)) != Some(followed);
    ui.data_mut(|data| data.insert_temp(id, followed));
    let strip = ScrollArea::horizontal().id_salt("ranks").content_margin(Margin::same(EDGE as i8));
    let mut chosen = None;
    strip.scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            for (index, shelf) in shelves.iter().enumerate() {
                let (name, tally) = (shelf.folder_and_name().1, shelf.tally(shell));
                let response = show_rank(ui, name, tally, index == current, |ui, button| button.fitted(ui));
                if index == current && has_moved {
                    response.scroll_to_me(Some(Align::Center));
                }
                chosen = chosen.or(response.clicked().then_some(index));
            }
        })
    });
    chosen
}

fn show_rank(
    ui: &mut Ui,
    name: &str,
    tally: WinTally,
    is_current: bool,
    place: impl FnOnce(&mut Ui, Button) -> Response,
) -> Response {
    let (figures, colour) = (tally.to_string(), if is_current { RAISED } else { PANEL });
    let response = place(ui, Button::new(name).detail(&figures).small().colour(colour).selected(is_current));
    let face = response.rect.shrink(2.0 * EDGE);
    let bar = face.shrink2(vec2(10.0, 0.0)).with_min_y(face.bottom() - 3.0);
    tally.paint_bar(ui.painter(), bar);
    if is_current {
        ui.painter().rect_filled(face.with_max_x(face.left() + 2.0 * EDGE), 0.0, GOLD);
    }
    response
}
