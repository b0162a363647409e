//! Which games are free, and where their makers have them.

use eframe::egui::Ui;
use lemmus_library::Price;
use lemmus_words::{say, translate};

use super::card;
use crate::Shell;
use crate::theme::{Button, TEXT};

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    let lineages = shell.catalogue.library().lineages().iter();
    let mut games: Vec<_> = lineages.filter_map(|lineage| Some((lineage.title(), lineage.availability()?))).collect();
    games.sort_by_key(|(_, availability)| availability.price != Price::Free);
    card::heading(ui, say!("games-to-get"));
    for (title, availability) in games {
        let site = availability.page.map(|page| page.trim_start_matches("https://www.").trim_end_matches('/'));
        let about = match availability.price {
            Price::Free => say!("games-free"),
            Price::FreeDemos => say!("games-free-demos"),
        };
        let is_clicked = card::show(ui, title, |ui| card::top(ui, (title, TEXT), &about, site.map(Button::new)));
        if let Some(page) = availability.page.filter(|_| is_clicked)
            && let Err(error) = shell.platform.links.open(ui.ctx(), page)
        {
            shell.notices.warn(say!("games-page-failed", address = page, cause = translate(&error)));
        }
    }
}
