//! The games that the player has added.

use eframe::egui::Ui;
use lemmus_words::{say, translate};

use super::card;
use crate::catalogue::AddedSource;
use crate::platform::FileSource;
use crate::progress_import::ProgressOffer;
use crate::shell::OrWarn;
use crate::theme::{Button, FAINT, RED, SKY, SMALL, TEXT, widgets};
use crate::words::sentence;
use crate::{Shell, adding};

#[derive(Default)]
pub struct AddedGames {
    /// A game that is forgotten keeps its row while this screen is open, so that it can be brought back.
    rows: Vec<GameRow>,
    /// That of the catalogue which the rows show, and how many levels had imported wins then.
    edition: Option<(u64, usize)>,
}

struct GameRow {
    source: FileSource,
    title: String,
    /// What is wrong with it.
    faults: Vec<String>,
    progress: ProgressOffer,
    is_forgotten: bool,
}

impl AddedGames {
    pub fn has(&self, source: &FileSource) -> bool {
        self.rows.iter().any(|row| row.source == *source)
    }

    pub fn update(&mut self, shell: &Shell) {
        let edition = (shell.catalogue.edition(), shell.records.progress().imported().len());
        if self.edition.replace(edition) == Some(edition) {
            return;
        }
        for row in &mut self.rows {
            (row.is_forgotten, row.faults, row.progress) = (true, Vec::new(), ProgressOffer::default());
        }
        for row in shell.catalogue.added().iter().map(|added| GameRow::of(added, shell)) {
            match self.rows.iter_mut().find(|known| known.source == row.source) {
                Some(known) => *known = row,
                None => self.rows.push(row),
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !self.rows.is_empty() {
            card::heading(ui, say!("games-yours"));
        }
        for (index, row) in self.rows.iter_mut().enumerate() {
            card::show(ui, index, |ui| row.show(ui, shell));
        }
    }
}

impl GameRow {
    fn of(added: &AddedSource, shell: &Shell) -> Self {
        let (source, name) = (added.source.clone(), added.source.file_name());
        let games = added.games.as_deref().unwrap_or_default();
        let title = games.first().map_or(name.clone(), |first| {
            let title = shell.catalogue.title_of(first);
            // Packs are named after their files, and two files may have one name.
            let is_named_after_file = shell.catalogue.game(first).is_some_and(|game| !game.is_whole_game());
            let first_level = shell.catalogue.levels_of(first).next();
            first_level.filter(|_| is_named_after_file && name.contains(&title)).map_or(title, |it| it.title.clone())
        });
        let progress = ProgressOffer::for_games(games, shell);
        let mut faults = Vec::new();
        faults.extend(added.games.as_ref().err().map(|it| sentence(&it.cause)));
        faults.extend(adding::missing_files(games, shell).map(|files| say!("games-lacks", files = files)));
        faults.extend(progress.problems.iter().map(translate));
        Self { source, title, faults, progress, is_forgotten: false }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (colour, label) =
            if self.is_forgotten { (FAINT, say!("games-bring-back")) } else { (TEXT, say!("games-forget")) };
        if card::top(ui, (&self.title, colour), &self.source.name(), Some(Button::new(&label).destructive())) {
            if self.is_forgotten {
                adding::add_game(&self.source, shell).or_warn(shell);
            } else {
                adding::forget_game(&self.source, shell);
            }
            ui.ctx().request_repaint();
        }
        for fault in &self.faults {
            widgets::text(ui, fault, SMALL, RED);
        }
        if self.progress.news > 0 {
            widgets::text(ui, self.progress.question(), SMALL, SKY);
            if Button::new(say!("import-accept")).small().wide(ui).clicked() {
                std::mem::take(&mut self.progress).accept(shell);
                ui.ctx().request_repaint();
            }
        }
    }
}
