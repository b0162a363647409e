//! The levels of every game, with pictures and results.

mod cards;
mod ranks;
mod shelves;
mod thumbnails;

use eframe::egui::{Key, Rect, Ui, vec2};
use lemmus_audio::Sounds;
use lemmus_library::LevelEntry;
use lemmus_words::say;

use self::cards::Cards;
use self::shelves::{Shelf, WinTally};
pub use self::thumbnails::Thumbnails;
use crate::progress_import::ProgressOffer;
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::theme::{BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, Page, SKY, SMALL, icons, widgets};
use crate::{Shell, staging};

const SIDEBAR_WIDTH: f32 = 260.0;

#[derive(Default)]
pub struct Browser {
    /// The id of the game that shows. One that is not there stands for the first.
    game: String,
    search: String,
    /// On a narrow screen, the list of games takes the place of the levels.
    shows_games: bool,
    cards: Cards,
    /// The game whose list has been scrolled to where the player has got.
    scrolled: Option<String>,
    /// Of a game that has just been added, with its id.
    offer: Option<(String, ProgressOffer)>,
    /// The place among the games of one that is being arranged as a pack, and so may come back with another id.
    arranged: Option<usize>,
    wanted: Option<Route>,
}

impl Browser {
    pub fn at(game: String) -> Self {
        Self { game, ..Self::default() }
    }

    /// Whether a card's picture is being made.
    pub fn is_drawing(&self) -> bool {
        self.cards.thumbnails.is_busy()
    }

    fn show_search(&mut self, ui: &mut Ui, bar: Rect) {
        let response = widgets::search_field(ui, bar, &mut self.search);
        if ui.input(|input| input.key_pressed(Key::Slash) || input.modifiers.command && input.key_pressed(Key::F)) {
            response.request_focus();
        }
        if response.changed() {
            self.cards.scroll_to_shelf(0);
            self.shows_games = false;
        }
    }

    /// The buttons for the game that shows. They have labels where there is room.
    fn show_tools(&mut self, ui: &Ui, [records, pack]: [Rect; 2], shell: &Shell) {
        let button =
            |icon, name| if records.width() < 80.0 { Button::icon(icon, name) } else { Button::new(name).small() };
        if button(icons::CUP, say!("common-records")).at(ui, records).clicked() {
            self.wanted = Some(Route::Records(self.game.clone()));
        }
        let place = shell.catalogue.games().position(|game| game.id == self.game && !game.is_whole_game());
        if button(icons::LIST, say!("browser-pack")).enabled(place.is_some()).at(ui, pack).clicked() {
            (self.arranged, self.wanted) = (place, Some(Route::PackOfGame(self.game.clone())));
        }
    }

    fn show_games(&mut self, ui: &mut Ui, shell: &Shell, shelves: &[Shelf]) {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for game in shell.catalogue.games() {
            let is_open = game.id == self.game && self.search.is_empty();
            let tally = WinTally::of(shell.catalogue.levels_of(&game.id), shell).to_string();
            let button = Button::new(shell.catalogue.title_of(&game.id)).detail(tally).small().selected(is_open);
            if button.wide(ui).clicked() {
                (self.game, self.search, self.shows_games) = (game.id.clone(), String::new(), false);
                self.scrolled = None;
                ui.ctx().request_repaint();
            }
        }
        if Button::new(say!("common-add-games")).with_icon(icons::PLUS).small().wide(ui).clicked() {
            self.wanted = Some(Route::Games);
        }
        if !widgets::is_narrow(ui) {
            let cells = widgets::row(ui);
            self.show_tools(ui, cells, shell);
        }
        if self.search.is_empty()
            && shelves.len() > 1
            && let Some(rank) = ranks::show_list(ui, shelves, self.cards.current_shelf(), shell)
        {
            self.shows_games = false;
            self.cards.scroll_to_shelf(rank);
        }
    }

    /// Asks whether to import the wins of a game that has just been added. Returns the room that is left.
    fn show_offer(&mut self, ui: &mut Ui, body: Rect, shell: &mut Shell) -> Rect {
        if shell.just_added.contains(&self.game) {
            let offer = ProgressOffer::for_games(&std::mem::take(&mut shell.just_added), shell);
            for problem in &offer.problems {
                shell.notices.warn(problem);
            }
            self.offer = (offer.news > 0).then(|| (self.game.clone(), offer));
        }
        let Some((_, offer)) = self.offer.as_ref().filter(|(game, _)| *game == self.game) else { return body };
        let area = body.shrink2(vec2((body.width() - 720.0).max(0.0) / 2.0, 0.0));
        let [accept, decline] = widgets::within(ui, area, |ui| {
            ui.vertical_centered(|ui| widgets::text(ui, offer.question(), SMALL, SKY));
            widgets::row(ui)
        });
        let is_accepted = Button::new(say!("import-accept")).small().colour(SKY).at(ui, accept).clicked();
        let is_declined = Button::new(say!("import-decline")).small().at(ui, decline).clicked();
        if let Some((_, offer)) = self.offer.take_if(|_| is_accepted || is_declined) {
            if is_accepted {
                offer.accept(shell);
                self.scrolled = None;
            } else {
                shell.notices.tell(say!("import-later"));
            }
            ui.ctx().request_repaint();
        }
        body.with_min_y(accept.bottom() + 2.0 * GAP)
    }

    /// The areas for the games and for the levels.
    fn divide(&mut self, ui: &Ui, body: Rect, shell: &Shell) -> (Option<Rect>, Option<Rect>) {
        if !widgets::is_narrow(ui) {
            let width = SIDEBAR_WIDTH.min(body.width() / 4.0).round();
            let (games, levels) = body.split_left_right_at_x(body.left() + width);
            return (Some(games), Some(levels.with_min_x(levels.left() + 2.0 * GAP)));
        } else if self.shows_games {
            return (Some(body), None);
        }
        let (switch, levels) = body.split_top_bottom_at_y(body.top() + BUTTON_HEIGHT);
        let (switch, tools) = switch.split_left_right_at_x(switch.right() - 2.0 * (BUTTON_HEIGHT + GAP));
        let (records, pack) = tools.split_left_right_at_fraction(0.5);
        self.show_tools(ui, [records, pack].map(|cell| cell.with_min_x(cell.left() + GAP)), shell);
        let (title, all) = (shell.catalogue.title_of(&self.game), say!("browser-all-games"));
        self.shows_games = Button::new(title).with_icon(icons::MENU).detail(all).at(ui, switch).clicked();
        (None, Some(levels.with_min_y(levels.top() + GAP)))
    }

    /// Returns the level that was chosen.
    fn show_lists(&mut self, ui: &mut Ui, body: Rect, shell: &Shell) -> Option<LevelEntry> {
        let place = self.arranged.take().unwrap_or(0);
        if shell.catalogue.game(&self.game).is_none() {
            self.game = shell.catalogue.games().nth(place).map(|game| game.id.clone()).unwrap_or_default();
        }
        let shelves = shelves::arrange(&shell.catalogue, &self.game, &self.search);
        if self.scrolled.replace(self.game.clone()).as_ref() != Some(&self.game) {
            self.cards.scroll_to_shelf(shelves.iter().position(|it| it.tally(shell).has_unwon()).unwrap_or(0));
        }
        let (games, levels) = self.divide(ui, body, shell);
        if let Some(area) = games {
            widgets::list(ui, area, "games", |ui| self.show_games(ui, shell, &shelves));
        }
        let mut area = levels?;
        if widgets::is_narrow(ui) && !widgets::is_low(ui) && self.search.is_empty() && shelves.len() > 1 {
            let strip;
            (strip, area) = area.split_top_bottom_at_y(area.top() + BUTTON_HEIGHT + 2.0 * EDGE);
            let current = self.cards.current_shelf();
            if let Some(rank) = widgets::within(ui, strip, |ui| ranks::show_strip(ui, &shelves, current, shell)) {
                self.cards.scroll_to_shelf(rank);
            }
        }
        if shelves.is_empty() {
            let words = if self.search.is_empty() { say!("browser-empty") } else { say!("browser-no-match") };
            widgets::within(ui, area, |ui| widgets::text(ui, words, BODY, FAINT));
        }
        widgets::within(ui, area, |ui| self.cards.show(ui, &shelves, shell)).cloned()
    }
}

impl Screen for Browser {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let page = Page::show(ui, say!("common-levels"), 2000.0);
        self.show_search(ui, page.bar);
        let body = shell.notices.room_above(page.body);
        let body = self.show_offer(ui, body, shell);
        let chosen = self.show_lists(ui, body, shell);
        if page.wants_back && (self.shows_games || !self.search.is_empty()) {
            (self.shows_games, self.search) = (false, String::new());
        } else if page.wants_back {
            return Some(Go::Back);
        }
        let briefing =
            chosen.and_then(|entry| staging::stage(shell, &entry)).map(|stage| Go::into(Route::Briefing(stage)));
        briefing.or(self.wanted.take().map(Go::into))
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Levels(self.game.clone()))
    }
}
