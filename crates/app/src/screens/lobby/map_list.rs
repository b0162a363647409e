//! Choosing a map from all the games at hand.

use std::collections::BTreeSet;

use eframe::egui::Ui;
use lemmus_library::LevelEntry;
use lemmus_words::say;

use crate::Shell;
use crate::party::Party;
use crate::screens::browser::Thumbnails;
use crate::theme::{self, BODY, Button, EDGE, FAINT, GAP, Page, SMALL, TEXT, widgets};
use crate::words::{fits_search, level_title};

const ROW_HEIGHT: f32 = 72.0;

pub struct MapList {
    /// Those made for as many teams as the room has come first.
    maps: Vec<LevelEntry>,
    search: String,
    thumbnails: Thumbnails,
}

impl MapList {
    pub fn new(party: &Party, shell: &Shell) -> Self {
        let client = &party.guest.borrow().client;
        let colours = BTreeSet::from_iter(client.people.values().filter(|it| !it.is_observing()).map(|it| it.colour));
        let mut maps: Vec<_> = shell.catalogue.levels().filter(|entry| entry.rules.is_battle()).cloned().collect();
        maps.sort_by_key(|map| (usize::from(map.rules.team_count()) != colours.len().max(2), map.rules.team_count()));
        Self { maps, search: String::new(), thumbnails: Thumbnails::default() }
    }

    /// Returns whether the player has finished with it.
    pub fn show(&mut self, ui: &mut Ui, party: &mut Party, shell: &mut Shell) -> bool {
        let page = Page::leaving_room(ui, say!("lobby-maps"), 720.0, 120.0);
        widgets::search_field(ui, page.bar, &mut self.search);
        let fits =
            |map: &&LevelEntry| fits_search(&self.search, &[&level_title(map), &map.title, &map.author, &map.id]);
        let found: Vec<_> = self.maps.iter().filter(fits).collect();
        let mut chosen = None;
        widgets::within(ui, shell.notices.room_above(page.body), |ui| {
            if found.is_empty() {
                widgets::note(ui, say!("lobby-no-maps"));
            }
            widgets::scrolling("maps").show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
                let in_sight = &found[rows];
                self.thumbnails.update(ui.ctx(), in_sight, shell);
                for &map in in_sight {
                    if show_row(ui, map, &self.thumbnails) {
                        chosen = Some(map);
                    }
                }
            });
        });
        if let Some(map) = chosen {
            party.choose_map(map, shell);
        }
        chosen.is_some() || page.wants_back
    }
}

/// Returns whether it was chosen.
fn show_row(ui: &mut Ui, map: &LevelEntry, thumbnails: &Thumbnails) -> bool {
    let row = widgets::strip(ui, ROW_HEIGHT);
    let response = Button::blank(level_title(map)).show(ui, ui.scope_id().with(&map.id), row);
    let face = row.shrink(3.0 * EDGE);
    let (frame, words) = face.split_left_right_at_x(face.left() + (face.width() / 3.0).min(192.0).round());
    theme::paint_well(ui.painter(), frame);
    if let Some(picture) = thumbnails.get(map) {
        picture.paint_over(ui.painter(), frame);
    }
    let (title, detail) = words.with_min_x(words.left() + 1.5 * GAP).split_top_bottom_at_fraction(0.55);
    widgets::paint_line(ui.painter(), title, level_title(map), BODY, TEXT);
    let teams = say!("count-teams", count = map.rules.team_count());
    let about = if map.author.is_empty() { teams } else { format!("{teams}  ·  {}", map.author) };
    widgets::paint_line(ui.painter(), detail, &about, SMALL, FAINT);
    response.clicked()
}
