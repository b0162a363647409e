//! The player's records on every level of one game.

use std::time::Duration;

use eframe::egui::{self, Align2, Color32, Rect, Ui, vec2};
use lemmus_audio::Sounds;
use lemmus_engine::Category;
use lemmus_library::LevelEntry;
use lemmus_library::records::record_time;
use lemmus_words::{say, translate};

use super::import::{ReplayImport, replays_of};

use crate::platform::{Arrival, FileRequest, Pick};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::screens::figures;
use crate::shell::OrWarn;
use crate::theme::{
    BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GOLD, GREEN, PANEL, Page, RED, SKY, SMALL, TEXT, widgets,
};
use crate::words::{any_of, level_title, rank_name};
use crate::{Shell, progress_import, staging};

const ROW_HEIGHT: f32 = 36.0;
const IMPORT_WIDTH: f32 = 110.0;
/// Room for a scroll bar, which the headings above the list leave too.
const BAR_WIDTH: f32 = 16.0;
const MOST_PROBLEMS_SHOWN: usize = 5;

pub struct RecordTable {
    /// The id of its game.
    game: String,
    import: Option<ReplayImport>,
    asks_what_to_import: bool,
    /// How many of the game's levels have been looked at for wins that an older release stored.
    looked_at: usize,
}

impl RecordTable {
    pub fn new(game: String) -> Self {
        Self { game, import: None, asks_what_to_import: false, looked_at: 0 }
    }

    /// One level a frame, since each is loaded and played.
    fn remeasure(&mut self, context: &egui::Context, levels: &[LevelEntry], shell: &mut Shell) {
        let rest = levels.get(self.looked_at..).unwrap_or_default();
        let Some(place) = rest.iter().position(|level| shell.records.needs_measuring(level.fingerprint)) else {
            return;
        };
        self.looked_at += place + 1;
        if let Ok(level) = shell.catalogue.library().load(&rest[place]) {
            shell.records.remeasure(&level, shell.catalogue.library().lineages());
            shell.records.save();
        }
        context.request_repaint();
    }

    fn show_import(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(import) = &mut self.import else { return };
        import.advance(ui.ctx(), shell);
        if !import.backlog.is_done() {
            widgets::text(ui, say!("records-playing"), SMALL, SKY);
            return widgets::progress_bar(ui, import.backlog.share_done(), SKY);
        }
        widgets::text(ui, import.summary(), SMALL, SKY);
        for problem in import.tally.problems.iter().take(MOST_PROBLEMS_SHOWN) {
            widgets::text(ui, translate(problem), SMALL, RED);
        }
        if let Some(more) = import.tally.problems.len().checked_sub(MOST_PROBLEMS_SHOWN).filter(|&more| more > 0) {
            widgets::text(ui, say!("records-more-problems", count = more), SMALL, RED);
        }
    }

    fn ask_what_to_import(&mut self, ui: &Ui, shell: &mut Shell) {
        widgets::dialog(ui, "import", 460.0, |ui| {
            widgets::heading(ui, say!("records-import-title"));
            widgets::text(ui, say!("records-import-how"), SMALL, TEXT);
            widgets::note(ui, say!("records-import-progress", files = progress_files(shell)));
            for (label, pick) in [(say!("games-pick-folder"), Pick::Folder), (say!("records-pick-files"), Pick::File)] {
                if Button::new(&label).focused_at_first(pick == Pick::Folder).wide(ui).clicked() {
                    shell.platform.dialogs.ask(FileRequest::Open(pick));
                    self.asks_what_to_import = false;
                }
            }
            self.asks_what_to_import &= !Button::new(say!("common-cancel")).wide(ui).clicked();
        });
    }
}

impl Screen for RecordTable {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let levels = Vec::from_iter(shell.catalogue.levels_of(&self.game).filter(|it| !it.rules.is_battle()).cloned());
        self.remeasure(ui.ctx(), &levels, shell);
        let heading = say!("records-heading", game = shell.catalogue.title_of(&self.game));
        let page = Page::leaving_room(ui, &heading, 900.0, IMPORT_WIDTH + GAP);
        let import = Button::new(say!("records-import")).at(ui, page.corner(IMPORT_WIDTH));

        let (headings, list) = shell.notices.room_above(page.body).split_top_bottom_at_y(page.body.top() + 26.0);
        let names = if widgets::is_narrow(ui) {
            [say!("records-saved"), say!("records-skills"), say!("records-time")]
        } else {
            Category::ALL.map(figures::title)
        };
        let headings = headings.shrink2(vec2(EDGE, 0.0)).with_max_x(headings.right() - BAR_WIDTH);
        paint_row(ui, headings, &say!("common-level"), names.map(|name| (name, FAINT)), FAINT);
        let chosen = widgets::list(ui, list, "records", |ui| {
            ui.set_width(headings.width());
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            self.show_import(ui, shell);
            paint_totals(ui, &levels, shell);
            show_levels(ui, &levels, shell)
        });
        if self.asks_what_to_import {
            self.ask_what_to_import(ui, shell);
            self.asks_what_to_import &= !page.wants_back;
            return None;
        }
        self.asks_what_to_import = import.clicked();
        let stage = chosen.and_then(|level| staging::stage(shell, level));
        stage.map(|stage| Go::into(Route::LevelRecords(stage, None))).or(page.wants_back.then_some(Go::Back))
    }

    fn receive(&mut self, arrival: Arrival, shell: &mut Shell) -> Option<Arrival> {
        let Arrival::File(source) = arrival else { return Some(arrival) };
        let library = shell.catalogue.library().clone();
        if progress_import::file_of(&source, library.lineages()).is_some() {
            return Some(Arrival::File(source));
        }
        let progress = progress_import::files_within(&source, library.lineages());
        let mut replays = replays_of(&source, library.lineages());
        if !progress.is_empty() && !replays.iter().any(Result::is_ok) {
            replays.clear();
        }
        for file in progress {
            file.and_then(|file| progress_import::import(file, shell)).or_warn(shell);
        }
        self.import.take_if(|import| import.backlog.is_done());
        if !replays.is_empty() {
            self.import.get_or_insert_with(|| ReplayImport::new(library)).backlog.add(replays);
        }
        None
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Records(self.game.clone()))
    }
}

/// The sums over the levels that have been won here. Imported wins are only counted.
fn paint_totals(ui: &mut Ui, levels: &[LevelEntry], shell: &Shell) {
    let won: Vec<_> = levels.iter().filter_map(|level| shell.records.best(level.fingerprint)).collect();
    let saved: u32 = won.iter().map(|record| record.score.saved).sum();
    let skills: u32 = won.iter().map(|record| record.best(Category::Skills).score.skills).sum();
    let time: Duration = won.iter().filter_map(|record| record.best(Category::Time).time()).sum();
    let totals = [saved.to_string(), skills.to_string(), record_time(time)].map(|total| (total, GOLD));
    let row = widgets::strip(ui, ROW_HEIGHT);
    let all = levels.iter().filter(|level| shell.records.is_won(level.fingerprint)).count();
    paint_row(ui, row, &say!("records-won", won = all, levels = levels.len()), totals, GOLD);
    if all > won.len() {
        widgets::text(ui, say!("records-imported-note", count = all - won.len()), SMALL, SKY);
    }
}

/// Returns the level that was chosen.
fn show_levels<'a>(ui: &mut Ui, levels: &'a [LevelEntry], shell: &Shell) -> Option<&'a LevelEntry> {
    let height = if ui.input(|input| input.has_touch_screen()) { BUTTON_HEIGHT } else { ROW_HEIGHT };
    let (near, mut chosen) = (ui.clip_rect().expand(3.0 * height), None);
    for rank in levels.chunk_by(|one, next| one.rank == next.rank) {
        if !rank[0].rank.is_empty() {
            let row = widgets::strip(ui, ROW_HEIGHT);
            widgets::paint_line(ui.painter(), row, rank_name(&rank[0]).replace('/', " › "), BODY, GOLD);
        }
        for level in rank {
            let row = widgets::strip(ui, height);
            if near.intersects(row) {
                let title = level_title(level);
                let button = Button::blank(&title).colour(PANEL).show(ui, ui.scope_id().with(&level.id), row);
                chosen = chosen.or(button.clicked().then_some(level));
                let colour = if shell.records.is_won(level.fingerprint) { TEXT } else { FAINT };
                paint_row(ui, row, &format!("{}. {title}", level.number), cells(level, shell), colour);
            }
        }
    }
    chosen
}

fn cells(level: &LevelEntry, shell: &Shell) -> [(String, Color32); 3] {
    let (record, imported) = (shell.records.best(level.fingerprint), shell.records.imported(level.fingerprint));
    Category::ALL.map(|category| match (record.map(|record| record.best(category)), imported) {
        (None, None) => (String::new(), FAINT),
        (None, Some(win)) => (format!("({})", figures::imported_figure(category, win)), SKY),
        (Some(best), _) if category == Category::Saved => {
            let colour = if best.score.saved >= level.lemmings { GOLD } else { GREEN };
            (format!("{}/{}", best.score.saved, level.lemmings), colour)
        }
        (Some(best), _) => (figures::figure(category, best.score, best.time()), TEXT),
    })
}

fn progress_files(shell: &Shell) -> String {
    let formats = shell.catalogue.library().lineages().progress_formats();
    any_of(&formats.map(|format| format!("{} ({})", format.path(), format.program())).collect::<Vec<_>>())
}

fn paint_row(ui: &Ui, row: Rect, name: &str, cells: [(String, Color32); 3], colour: Color32) {
    let widths = if widgets::is_narrow(ui) { [56.0, 50.0, 84.0] } else { [130.0; 3] };
    let mut rest = row.shrink2(vec2(GAP, 0.0));
    for ((text, colour), width) in cells.into_iter().zip(widths).rev() {
        ui.painter().text(rest.right_center(), Align2::RIGHT_CENTER, text, SMALL, colour);
        rest.max.x -= width;
    }
    widgets::paint_line(ui.painter(), rest, name, SMALL, colour);
}
