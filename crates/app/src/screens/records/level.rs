//! One level's three records, and what the solver can make of them.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Rect, Ui, vec2};
use lemmus_audio::Sounds;
use lemmus_engine::{Category, Replay, Score};
use lemmus_library::records::{BestWin, MeasuredWin, Winner};
use lemmus_library::{Level, OpenedReplay};
use lemmus_play::job::{Job, JobState, NEWS_INTERVAL, Request, Task};
use lemmus_words::say;

use crate::screen::{Go, Route, Screen};
use crate::screens::figures;
use crate::shell::OrWarn;
use crate::theme::{
    self, BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GOLD, PANEL, Page, SKY, SMALL, TEXT, icons, widgets,
};
use crate::words::{level_title, sentence};
use crate::{Shell, Stage, staging};

const SEARCH_SECONDS: u64 = 30;
const PLAY_WIDTH: f32 = 100.0;

/// The picture shows only if it can be this high.
const LEAST_PICTURE: f32 = 120.0;
const INTRO_HEIGHT: f32 = 90.0;
const HEADING_HEIGHT: f32 = 34.0;
const WIN_HEIGHT: f32 = 52.0;
const CARD_HEIGHT: f32 = HEADING_HEIGHT + 2.0 * WIN_HEIGHT + BUTTON_HEIGHT + 5.0 * GAP;

pub struct LevelRecords {
    stage: Rc<Stage>,
    /// The win that the player came from, whoever's it is. Without one, their records are what is improved.
    shown_win: Option<(Replay, MeasuredWin)>,
    search: Option<Improving>,
    searches_made: u64,
}

struct Improving {
    category: Category,
    /// With the rules of the win that is improved.
    level: Level,
    job: Job,
    /// That of the last win that it found.
    found: Option<Score>,
}

impl LevelRecords {
    pub fn new(stage: Rc<Stage>, win: Option<Replay>) -> Self {
        let shown_win = win.and_then(|replay| MeasuredWin::of(&stage.level, &replay).map(|win| (replay, win)));
        Self { stage, shown_win, search: None, searches_made: 0 }
    }

    fn best(&self, winner: Winner, category: Category, shell: &Shell) -> Option<BestWin> {
        shell.records.best_of(winner, self.stage.fingerprint()).map(|record| record.best(category))
    }

    /// The solver's best, if it beats the win that is to be improved.
    fn solvers_best(&self, category: Category, shell: &Shell) -> Option<BestWin> {
        let own = || self.best(Winner::Player, category, shell).map(|best| best.score);
        let mark = self.shown_win.as_ref().map(|(_, win)| win.score).or_else(own);
        self.best(Winner::Solver, category, shell)
            .filter(|best| mark.is_none_or(|it| best.score.beats_in(it, category)))
    }

    /// If it cannot be opened, the player has been told why.
    fn open(&self, win: &BestWin, shell: &mut Shell) -> Option<OpenedReplay> {
        let opened = shell.records.replay(&win.replay, &self.stage.level, shell.catalogue.library().lineages());
        opened.or_warn(shell)
    }

    fn watch(&self, winner: Winner, win: &BestWin, shell: &mut Shell) -> Option<Go> {
        let OpenedReplay { level, replay, .. } = self.open(win, shell)?;
        let open = if winner == Winner::Player { Route::reviewing } else { Route::watching };
        Some(Go::into(open(staging::stage_of(shell, level, None)?, replay)))
    }

    /// It goes on from what the solver has found before, if that is better.
    fn improve(&mut self, category: Category, shell: &mut Shell) -> Option<()> {
        let (level, win) = match (self.solvers_best(category, shell), &self.shown_win) {
            (None, Some((replay, _))) => (self.stage.level.clone(), replay.clone()),
            (solvers, _) => {
                let opened = self.open(&solvers.or_else(|| self.best(Winner::Player, category, shell))?, shell)?;
                (opened.level, opened.replay)
            }
        };
        let (task, time) = (Task::Improve { win, category }, Duration::from_secs(SEARCH_SECONDS));
        let job = shell.platform.workers.search(&level, Request { task, time, seed: self.searches_made });
        self.searches_made += 1;
        self.search = Some(Improving { category, level, job, found: None });
        Some(())
    }

    /// Each better win is stored as it comes, marked as the solver's.
    fn take_news(&mut self, context: &egui::Context, shell: &mut Shell) {
        let Some(search) = &mut self.search else { return };
        let findings = search.job.poll();
        if findings.is_running() {
            context.request_repaint_after(NEWS_INTERVAL);
        }
        if let Some(solution) = findings.solution.as_ref().filter(|solution| Some(solution.score) != search.found) {
            let mut replay = solution.replay.clone();
            (replay.is_solvers, search.found) = (true, Some(solution.score));
            if MeasuredWin::of(&search.level, &replay).is_some_and(|win| shell.records.add_measured(&win)) {
                shell.records.save();
            }
        }
    }

    fn show_intro(&self, ui: &mut Ui, shell: &Shell) {
        if let Some((_, win)) = &self.shown_win {
            widgets::text(ui, say!("records-this-win", figures = figures::all(win.score, Some(win.time))), BODY, TEXT);
        }
        let imported = shell.records.imported(self.stage.fingerprint());
        if let Some(win) = imported {
            widgets::text(ui, say!("records-imported", program = &win.program), SMALL, SKY);
        }
        let words = match &self.shown_win {
            Some(_) => say!("records-choose"),
            None if shell.records.best(self.stage.fingerprint()).is_some() => say!("records-solver-can-try"),
            None if imported.is_some() => say!("records-win-here"),
            None => say!("records-not-won"),
        };
        widgets::note(ui, words);
    }

    fn show_card(&mut self, ui: &Ui, card: Rect, category: Category, shell: &mut Shell) -> Option<Go> {
        ui.painter().add(theme::slab(card, PANEL));
        let mut rest = card.shrink(GAP);
        let mut next_row = |height: f32| {
            let row = rest.with_max_y(rest.top() + height);
            rest.min.y += height + GAP;
            row
        };
        widgets::paint_line(ui.painter(), next_row(HEADING_HEIGHT), figures::title(category), BODY, GOLD);
        let (own, solvers) = (self.best(Winner::Player, category, shell), self.solvers_best(category, shell));
        let has_win = own.is_some() || solvers.is_some() || self.shown_win.is_some();
        let imported = shell.records.imported(self.stage.fingerprint()).map(|win| {
            say!("records-figure-in", program = &win.program, figure = figures::imported_figure(category, win))
        });
        let (no_win, mut go) = (imported.unwrap_or_else(|| say!("records-no-win")), None);
        for (winner, win, absent) in [(Winner::Player, own, no_win), (Winner::Solver, solvers, self.news(category))] {
            let row = next_row(WIN_HEIGHT);
            theme::paint_well(ui.painter(), row);
            match win {
                Some(win) if show_win(ui, row, category, winner, &win) => go = self.watch(winner, &win, shell),
                Some(_) => {}
                None => widgets::paint_line(ui.painter(), row.shrink(GAP), &absent, SMALL, FAINT),
            }
        }
        self.show_improving(ui, next_row(BUTTON_HEIGHT), category, has_win, shell);
        go
    }

    /// For a category in which the solver has nothing better.
    fn news(&self, category: Category) -> String {
        match self.search.as_ref().filter(|search| search.category == category).map(|it| it.job.findings().is_running())
        {
            Some(true) => say!("records-searching"),
            Some(false) => say!("records-no-better"),
            None => say!("records-ask"),
        }
    }

    fn show_improving(&mut self, ui: &Ui, row: Rect, category: Category, has_win: bool, shell: &mut Shell) {
        let id = ui.scope_id().with(category);
        let Some(search) = self.search.as_mut().filter(|it| it.category == category && it.job.findings().is_running())
        else {
            let label = match category {
                Category::Saved => say!("records-save-more"),
                Category::Skills => say!("records-fewer-skills"),
                Category::Time => say!("records-quicker"),
            };
            if Button::new(&label).with_icon(icons::BULB).enabled(has_win).show(ui, id, row).clicked() {
                self.improve(category, shell);
                ui.ctx().request_repaint();
            }
            return;
        };
        if Button::new(say!("records-stop")).destructive().show(ui, id, row).clicked() {
            search.job.stop();
        }
        let bar = row.shrink(2.0 * EDGE).with_min_y(row.bottom() - 5.0 * EDGE);
        ui.painter().rect_filled(bar.split_left_right_at_fraction(search.job.findings().progress).0, 0.0, SKY);
    }
}

/// Returns whether the player wants to watch it.
fn show_win(ui: &Ui, row: Rect, category: Category, winner: Winner, win: &BestWin) -> bool {
    let (words, button) = row.shrink(2.0 * EDGE).split_left_right_at_x(row.right() - BUTTON_HEIGHT - 2.0 * EDGE);
    let (top, bottom) = words.shrink2(vec2(2.0 * EDGE, 0.0)).split_top_bottom_at_fraction(0.5);
    let figure = |category| figures::named_figure(category, win.score, win.time());
    let (mut best, title) = (figure(category), figures::title(category));
    if category == Category::Time && win.time().is_some() {
        best = say!("records-with-frame", time = best, frame = win.score.frames);
    }
    let (line, name, colour) = match winner {
        Winner::Player => (say!("records-yours", figure = best), say!("records-watch-yours", category = title), TEXT),
        Winner::Solver => {
            (say!("records-solvers", figure = best), say!("records-watch-solvers", category = title), SKY)
        }
    };
    widgets::paint_line(ui.painter(), top, &line, SMALL, colour);
    let others: Vec<_> = Category::ALL.into_iter().filter(|&other| other != category).map(figure).collect();
    widgets::paint_line(ui.painter(), bottom, others.join(", "), SMALL, FAINT);
    Button::icon(icons::PLAY, &name).at(ui, button).clicked()
}

impl Screen for LevelRecords {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        self.take_news(ui.ctx(), shell);
        if let Some(JobState::Failed(cause)) = self.search.as_ref().map(|search| &search.job.findings().state) {
            shell.notices.warn(sentence(cause));
            self.search = None;
        }
        let page = Page::leaving_room(ui, level_title(&self.stage.level.entry), 1000.0, PLAY_WIDTH + GAP);

        if self.shown_win.is_none() && Button::new(say!("common-play")).at(ui, page.corner(PLAY_WIDTH)).clicked() {
            return Some(Go::into(Route::playing(self.stage.clone())));
        }
        let mut go = None;
        widgets::list(ui, shell.notices.room_above(page.body), "records", |ui| {
            let rows = if widgets::is_narrow(ui) { 3 } else { 1 };
            let height = rows as f32 * (CARD_HEIGHT + GAP) - GAP;
            let room = page.body.height() - height - INTRO_HEIGHT;
            if room >= LEAST_PICTURE {
                let area = widgets::strip(ui, room.min(ui.available_width() / 3.0));
                self.stage.paint_picture(ui, area);
            }
            self.show_intro(ui, shell);
            for (card, category) in widgets::cells(widgets::strip(ui, height), 3, rows, GAP).zip(Category::ALL) {
                go = self.show_card(ui, card, category, shell).or(go.take());
            }
        });
        go.or(page.wants_back.then_some(Go::Back))
    }

    /// What the search has found is stored already.
    fn leave(&mut self, _shell: &mut Shell) {
        self.search = None;
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }
}
