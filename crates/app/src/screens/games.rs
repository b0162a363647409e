//! Adding and removing games, and what could not be read of them.

use eframe::egui::{Ui, vec2};

use crate::platform::{FileRequest, FileSource, Pick};
use crate::screen::{Go, Screen, Whereabouts};
use crate::theme::widgets::{self, Page};
use crate::theme::{self, BODY, BUTTON_HEIGHT, Button, FAINT, GAP, GOLD, RED, SKY, SMALL, TEXT};
use crate::words::{counted, sentence};
use crate::{Shell, adding};

const MOST_PROBLEMS_SHOWN: usize = 50;

#[derive(Default)]
pub struct Games {
    /// Why the link that led here could not be opened.
    link_problem: Option<String>,
    /// A game that is forgotten keeps its row while this screen is open, so that it can be brought back.
    rows: Vec<Row>,
    /// That of the catalogue which the rows show.
    edition: Option<u64>,
}

struct Row {
    source: FileSource,
    title: String,
    /// What is wrong with it.
    fault: Option<String>,
    is_forgotten: bool,
}

impl Screen for Games {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let page = Page::show(ui, "Add games", 720.0);
        self.update_rows(shell);
        widgets::within(ui, shell.notices.room_above(page.body), |ui| {
            widgets::scrolling("games").show(ui, |ui| {
                match &self.link_problem {
                    Some(problem) => {
                        widgets::text(ui, "Add this link's game, and its replay will play.", BODY, SKY);
                        widgets::text(ui, sentence(problem), SMALL, TEXT)
                    }
                    None => {
                        widgets::text(ui, "Play your own copy of a Lemmings game, or a pack of levels.", BODY, TEXT)
                    }
                };
                show_adding(ui, shell);
                self.show_rows(ui, shell);
                show_problems(ui, shell);
            })
        });
        page.wants_back.then_some(Go::Back)
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Games)
    }
}

impl Games {
    pub fn for_link(problem: String) -> Self {
        Self { link_problem: Some(problem), ..Self::default() }
    }

    fn update_rows(&mut self, shell: &Shell) {
        if self.edition.replace(shell.catalogue.edition()) == Some(shell.catalogue.edition()) {
            return;
        }
        for row in &mut self.rows {
            (row.is_forgotten, row.fault) = (true, None);
        }
        for added in shell.catalogue.added() {
            let (source, name) = (added.source.clone(), added.source.name());
            let (title, fault) = match added.games.as_deref() {
                Ok(games @ [first, ..]) => {
                    let title = shell.catalogue.title_of(first);
                    // Packs are named after their files, and two files may have one name.
                    let first_level = shell.catalogue.levels().find(|level| level.game == *first);
                    let title = first_level.filter(|_| name.contains(title)).map_or(title, |level| &level.title);
                    let title = format!("{title}  ·  {name}");
                    (title, adding::lack_of(games, shell))
                }
                Ok([]) => (name, None),
                Err(problem) => (name, Some(problem.cause.clone())),
            };
            let row = Row { source, title, fault, is_forgotten: false };
            match self.rows.iter_mut().find(|known| known.source == row.source) {
                Some(known) => *known = row,
                None => self.rows.push(row),
            }
        }
    }

    fn show_rows(&self, ui: &mut Ui, shell: &mut Shell) {
        if !self.rows.is_empty() {
            ui.add_space(GAP);
            widgets::text(ui, "Your games", BODY, GOLD);
        }
        for (index, row) in self.rows.iter().enumerate() {
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
            let (name, button) = area.split_left_right_at_x(area.right() - 120.0);
            theme::paint_well(ui.painter(), area);
            let (colour, label) =
                if row.is_forgotten { (FAINT.gamma_multiply(0.6), "Bring back") } else { (TEXT, "Forget") };
            widgets::paint_line(ui.painter(), name.shrink(GAP), &row.title, SMALL, colour);
            if Button::new(label).small().destructive().show(ui, ui.scope_id().with(index), button).clicked() {
                if !row.is_forgotten {
                    adding::forget_game(&row.source, shell);
                } else if let Err(problem) = adding::add_game(&row.source, shell) {
                    shell.notices.warn(problem);
                }
                ui.ctx().request_repaint();
            }
            if let Some(fault) = &row.fault {
                widgets::text(ui, sentence(fault), SMALL, RED);
            }
        }
    }
}

fn show_adding(ui: &mut Ui, shell: &mut Shell) {
    let how = match shell.platform.disk {
        Some(_) => "Drop its folder or zip on this window, or pick it below. It stays where it is, and is remembered.",
        None => {
            "Drop its folder or zip on this page, or pick it below. It never leaves this device, and is remembered."
        }
    };
    let others = "A level or a replay opens in the same way, and a link opens when you paste it.";
    widgets::text(ui, format!("{how} {others}"), SMALL, FAINT);
    if Button::new("Pick a zip, level or replay").primary().wide(ui).clicked() {
        shell.platform.dialogs.ask(FileRequest::Open(Pick::File));
    }
    if Button::new("Pick a folder").wide(ui).clicked() {
        shell.platform.dialogs.ask(FileRequest::Open(Pick::Folder));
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
