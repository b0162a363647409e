//! A grid of levels. Only those in sight are drawn.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use lemmus_library::LevelEntry;
use lemmus_library::records::Record;
use lemmus_words::say;

use super::shelves::Shelf;
use super::thumbnails::Thumbnails;
use crate::Shell;
use crate::screens::talismans;
use crate::theme::{
    BODY, Button, EDGE, FAINT, GAP, GOLD, GREEN, NIGHT, PANEL, SKY, SMALL, TEXT, WELL, icons, notched, widgets,
};
use crate::words::level_title;

const HEADING_HEIGHT: f32 = 38.0;
const CAPTION_HEIGHT: f32 = 48.0;

#[derive(Default)]
pub struct Cards {
    pub thumbnails: Thumbnails,
    wanted_shelf: Option<usize>,
    /// The shelf that was jumped to, or else that at the top, and how far the list was scrolled then.
    current: (usize, f32),
    /// How many the grid had when it was last shown.
    columns: usize,
    /// The level that was opened last, which has the focus on coming back.
    last_opened: Option<String>,
}

struct CardGrid {
    columns: usize,
    pitch: Vec2,
}

impl CardGrid {
    fn new(width: f32) -> Self {
        let columns = ((width / if width < 700.0 { 170.0 } else { 230.0 }) as usize).max(1);
        let across = ((width + GAP) / columns as f32).floor();
        Self { columns, pitch: vec2(across, (across * 0.44).round() + CAPTION_HEIGHT + GAP) }
    }

    fn height_of(&self, shelves: &[Shelf]) -> f32 {
        let rows: usize = shelves.iter().map(|shelf| shelf.levels.len().div_ceil(self.columns)).sum();
        shelves.len() as f32 * HEADING_HEIGHT + rows as f32 * self.pitch.y
    }

    /// The one that is at this distance from the top of the list.
    fn shelf_at(&self, shelves: &[Shelf], mut distance: f32) -> usize {
        let is_there = |shelf| {
            distance -= self.height_of(std::slice::from_ref(shelf));
            distance < 0.0
        };
        shelves.iter().position(is_there).unwrap_or(0)
    }

    /// From the shelf's top left corner.
    fn offset_of(&self, index: usize) -> Vec2 {
        vec2((index % self.columns) as f32, (index / self.columns) as f32) * self.pitch + vec2(0.0, HEADING_HEIGHT)
    }
}

impl Cards {
    pub fn scroll_to_shelf(&mut self, index: usize) {
        self.wanted_shelf = Some(index);
    }

    pub fn current_shelf(&self) -> usize {
        self.current.0
    }

    /// Returns the level that was chosen.
    pub fn show<'a>(&mut self, ui: &mut Ui, shelves: &[Shelf<'a>], shell: &Shell) -> Option<&'a LevelEntry> {
        let grid = CardGrid::new(ui.available_width() - 20.0);
        let mut scrolling = widgets::scrolling("cards");
        // When a phone is turned, the same distance leads to another shelf.
        let is_rearranged = std::mem::replace(&mut self.columns, grid.columns) != grid.columns;
        let wanted = self.wanted_shelf.take().or(is_rearranged.then_some(self.current.0));
        if let Some(index) = wanted {
            scrolling = scrolling.vertical_scroll_offset(grid.height_of(&shelves[..index.min(shelves.len())]));
        }
        let mut cards = Vec::new();
        let shown = scrolling.show(ui, |ui| {
            // The rows just out of sight are there too, for the arrow keys to move on to.
            let near = ui.clip_rect().expand(grid.pitch.y + HEADING_HEIGHT);
            let mut corner = ui.allocate_space(vec2(ui.available_width(), grid.height_of(shelves))).1.min;
            for shelf in shelves {
                let heading =
                    Rect::from_min_size(corner, vec2(grid.columns as f32 * grid.pitch.x - GAP, HEADING_HEIGHT));
                if near.intersects(heading) {
                    paint_heading(ui, heading, shelf, shell);
                }
                let rect = |index| Rect::from_min_size(corner + grid.offset_of(index), grid.pitch - Vec2::splat(GAP));
                let placed = shelf.levels.iter().enumerate().map(|(index, &level)| (level, rect(index)));
                cards.extend(placed.filter(|&(_, rect)| near.intersects(rect)));
                corner.y += grid.height_of(std::slice::from_ref(shelf));
            }
            let in_sight = cards.iter().filter(|(_, rect)| ui.is_rect_visible(*rect)).map(|&(level, _)| level);
            self.thumbnails.update(ui.ctx(), &in_sight.collect::<Vec<_>>(), shell);
            self.show_cards(ui, &cards, shell)
        });
        let offset = shown.state.clamped_offset().y;
        if wanted.is_some() || offset != self.current.1 {
            self.current = (wanted.unwrap_or_else(|| grid.shelf_at(shelves, offset + grid.pitch.y / 2.0)), offset);
            ui.ctx().request_repaint();
        }
        let chosen = shown.inner?;
        self.last_opened = Some(chosen.id.clone());
        Some(chosen)
    }

    fn show_cards<'a>(&self, ui: &Ui, cards: &[(&'a LevelEntry, Rect)], shell: &Shell) -> Option<&'a LevelEntry> {
        let in_sight =
            || cards.iter().filter(|(_, rect)| ui.clip_rect().y_range().contains(rect.top())).map(|card| card.0);
        let favourite = in_sight().find(|level| Some(&level.id) == self.last_opened.as_ref()).or(in_sight().next());
        let mut chosen = None;
        for &(level, rect) in cards {
            let is_favourite = favourite.is_some_and(|favourite| favourite.id == level.id);
            let title = level_title(level);
            let button = Button::blank(&title).colour(PANEL).focused_at_first(is_favourite);
            let response = button.show(ui, ui.scope_id().with(&level.id), rect);
            chosen = chosen.or(response.clicked().then_some(level));
            if ui.is_rect_visible(rect) {
                self.paint_card(ui, rect, level, shell);
            }
        }
        chosen
    }

    fn paint_card(&self, ui: &Ui, rect: Rect, level: &LevelEntry, shell: &Shell) {
        let painter = ui.painter();
        let (picture, caption) = rect.shrink(2.0 * EDGE).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
        painter.rect_filled(picture, 0.0, WELL);
        if let Some(texture) = self.thumbnails.get(level) {
            texture.paint_over(painter, picture);
        }
        let cups = picture.shrink(4.0).with_max_x(picture.right() - 36.0);
        talismans::paint_on_card(painter, cups, level, &shell.records);
        let (title, note) = caption.shrink2(vec2(2.0 * EDGE, 3.0)).split_top_bottom_at_fraction(0.5);
        widgets::paint_line(painter, title, format!("{}. {}", level.number, level_title(level)), SMALL, TEXT);
        let (best, imported) = (shell.records.best(level.fingerprint), shell.records.imported(level.fingerprint));
        let (words, colour) = match (best, imported) {
            _ if level.rules.is_battle() => {
                (say!("browser-teams", teams = level.rules.team_count(), lemmings = level.lemmings), FAINT)
            }
            (Some(Record { score, .. }), _) => {
                (say!("browser-won", saved = score.saved, lemmings = level.lemmings, skills = score.skills), GREEN)
            }
            (None, Some(win)) => (say!("browser-imported", program = &win.program), SKY),
            (None, None) => (say!("browser-goal", required = level.required, lemmings = level.lemmings), FAINT),
        };
        widgets::paint_line(painter, note, &words, SMALL, colour);
        let (icon, colour) = match best {
            _ if level.rules.is_battle() || best.is_none() && imported.is_none() => return,
            Some(best) if best.score.saved >= level.lemmings => (icons::STAR, GOLD),
            _ => (icons::TICK, colour),
        };
        let badge = Rect::from_min_size(picture.right_top() + vec2(-32.0, 4.0), Vec2::splat(28.0));
        painter.add(notched(badge, NIGHT));
        icon.paint(painter, badge.center(), EDGE, colour);
    }
}

fn paint_heading(ui: &Ui, area: Rect, shelf: &Shelf, shell: &Shell) {
    let figures = ui.painter().text(area.right_center(), Align2::RIGHT_CENTER, shelf.tally(shell), SMALL, FAINT);
    widgets::paint_line(ui.painter(), area.with_max_x(figures.left() - GAP), &shelf.name, BODY, GOLD);
}
