//! The games that are on this computer and have not been added.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};

use eframe::egui::Ui;
use lemmus_words::say;

use super::card;
use crate::Shell;
use crate::platform::{FileSource, FoundGame};
use crate::theme::{Button, GREEN, TEXT, widgets};

#[derive(Default)]
pub struct FoundGames {
    state: GameSearch,
    /// The identities of the games at hand, and the edition of the catalogue that has them.
    at_hand: (HashSet<PathBuf>, Option<u64>),
}

#[derive(Default)]
enum GameSearch {
    /// It begins only on this screen, since a system may ask the player before it lets a program look.
    #[default]
    NotBegun,
    Impossible,
    Running(Receiver<Vec<FoundGame>>),
    Done(Vec<FoundGame>),
}

impl FoundGames {
    pub fn update(&mut self, shell: &Shell) {
        let catalogue = &shell.catalogue;
        match &self.state {
            GameSearch::NotBegun => {
                let answer = shell.platform.disk.as_ref().and_then(|it| it.find_games(catalogue.library().lineages()));
                self.state = answer.map_or(GameSearch::Impossible, GameSearch::Running);
            }
            GameSearch::Running(answer) => match answer.try_recv() {
                Err(TryRecvError::Empty) => {}
                games => self.state = GameSearch::Done(games.unwrap_or_default()),
            },
            GameSearch::Impossible | GameSearch::Done(_) => {}
        }
        if self.at_hand.1 != Some(catalogue.edition()) {
            self.at_hand = (catalogue.games().map(|game| game.files().identity()).collect(), Some(catalogue.edition()));
        }
    }

    /// Returns the one that the player wants, and whether its progress is wanted too.
    pub fn show(&self, ui: &mut Ui, is_listed: impl Fn(&FileSource) -> bool) -> Option<(FileSource, bool)> {
        let games = match &self.state {
            GameSearch::NotBegun | GameSearch::Impossible => return None,
            GameSearch::Done(games) if !games.is_empty() => games,
            GameSearch::Done(_) => {
                widgets::note(ui, say!("games-found-none"));
                return None;
            }
            GameSearch::Running(_) => {
                widgets::note(ui, say!("games-finding"));
                return None;
            }
        };
        let source_of = |game: &FoundGame| FileSource::Path(game.path.clone());
        let is_new = |game: &&FoundGame| !self.at_hand.0.contains(&game.identity) && !is_listed(&source_of(game));
        let mut chosen = None;
        for (index, game) in games.iter().filter(is_new).enumerate() {
            if index == 0 {
                card::heading(ui, say!("games-found"));
            }
            card::show(ui, &game.identity, |ui| {
                let (label, place) = (say!("games-add"), game.path.display().to_string());
                if card::top(ui, (&game.title, TEXT), &place, Some(Button::new(&label).colour(GREEN))) {
                    chosen = Some((source_of(game), false));
                }
                if game.has_progress && Button::new(say!("games-add-with-progress")).small().wide(ui).clicked() {
                    chosen = Some((source_of(game), true));
                }
            });
        }
        chosen
    }
}
