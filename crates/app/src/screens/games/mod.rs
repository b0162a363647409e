//! Adding and removing games, and what could not be read of them.

mod added;
mod card;
mod found;
mod makers;

use eframe::egui::Ui;
use lemmus_words::{say, translate};

use self::added::AddedGames;
use self::found::FoundGames;
use crate::platform::{Arrival, FileRequest, FileSource, Pick};
use crate::progress_import::ProgressOffer;
use crate::screen::{Go, Screen, Whereabouts};
use crate::shell::OrWarn;
use crate::theme::{BODY, Button, GAP, Page, RED, SKY, SMALL, TEXT, widgets};
use crate::words::sentence;
use crate::{Shell, adding};

const MOST_PROBLEMS_SHOWN: usize = 50;

#[derive(Default)]
pub struct Games {
    /// Why the link that led here could not be opened.
    link_problem: Option<String>,
    found: FoundGames,
    added: AddedGames,
}

impl Screen for Games {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let page = Page::show(ui, say!("common-add-games"), 720.0);
        self.added.update(shell);
        self.found.update(shell);
        widgets::list(ui, shell.notices.room_above(page.body), "games", |ui| {
            match &self.link_problem {
                Some(problem) => {
                    widgets::text(ui, say!("games-for-link"), BODY, SKY);
                    widgets::text(ui, sentence(problem), SMALL, TEXT)
                }
                None => widgets::text(ui, say!("games-intro"), BODY, TEXT),
            };
            // These come first, so that they stay put when the search ends.
            show_picking(ui, shell);
            if let Some((source, with_progress)) = self.found.show(ui, |source| self.added.has(source)) {
                self.add_found(source, with_progress, shell);
                ui.ctx().request_repaint();
            }
            self.added.show(ui, shell);
            makers::show(ui, shell);
            show_problems(ui, shell);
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

    fn add_found(&self, source: FileSource, with_progress: bool, shell: &mut Shell) {
        let Some(games) = adding::add_game(&source, shell).or_warn(shell) else { return };
        if with_progress {
            ProgressOffer::for_games(&games, shell).accept(shell);
        }
        if self.link_problem.is_some() {
            // As when it is dropped, the link's replay goes on to play.
            shell.platform.inbox.send(Arrival::File(source));
        }
    }
}

fn show_picking(ui: &mut Ui, shell: &mut Shell) {
    let how = match &shell.platform.disk {
        Some(disk) if disk.takes_drops() => say!("games-how-desktop"),
        Some(_) => say!("games-how-without-drops"),
        None => say!("games-how-browser"),
    };
    widgets::note(ui, how);
    let picks = [
        (Button::new(say!("games-pick-file")).primary(), Pick::File),
        (Button::new(say!("games-pick-folder")), Pick::Folder),
    ];
    if let Some(pick) = widgets::buttons(ui, if widgets::is_narrow(ui) { 1 } else { 2 }, picks) {
        shell.platform.dialogs.ask(FileRequest::Open(pick));
    }
}

fn show_problems(ui: &mut Ui, shell: &Shell) {
    let problems = shell.catalogue.library().problems();
    if !problems.is_empty() {
        ui.add_space(GAP);
        widgets::text(ui, say!("games-unreadable", count = problems.len()), BODY, RED);
    }
    for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
        widgets::note(ui, translate(problem));
    }
}
