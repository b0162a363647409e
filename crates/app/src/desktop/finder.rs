//! Looking for games in a computer's usual places. It only reads, and its work is bounded.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use lemmus_library::{Availability, Files, Library, Lineage, Lineages, ProgressPlace, has_extension};

use super::computer::Computer;
use crate::platform::FoundGame;

const MOST_FOLDERS: usize = 5_000;
const MOST_NAMES_IN_A_FOLDER: usize = 5_000;
const MOST_NAMES: usize = 250_000;
/// Of the folders and zips that look like games, and so are opened.
const MOST_OPENED: usize = 50;
/// How many folders of any name are entered below one whose name is promising.
const PROMISING_DEPTH: usize = 2;
const PROMISING_WORDS: [&str; 6] = ["game", "spiel", "jeu", "juego", "jogo", "emul"];

pub fn find_games(computer: &Computer, lineages: &Lineages) -> Vec<FoundGame> {
    let mut finder = Finder {
        lineages,
        data_folders: computer.data_folders(),
        waiting: computer.places().into(),
        entered: HashMap::new(),
        names_read: 0,
        opened: 0,
        found: Vec::new(),
        zips: Vec::new(),
    };
    while finder.entered.len() < MOST_FOLDERS
        && finder.names_read < MOST_NAMES
        && let Some((folder, depth)) = finder.waiting.pop_front()
    {
        finder.enter(&folder, depth);
    }
    for zip in std::mem::take(&mut finder.zips) {
        finder.open_zip(zip);
    }
    let mut seen = HashSet::new();
    finder.found.retain(|game| seen.insert(game.identity.clone()));
    finder.found.sort_by(|one, other| (&one.title, &one.path).cmp(&(&other.title, &other.path)));
    finder.found
}

struct Finder<'a> {
    lineages: &'a Lineages,
    data_folders: Vec<PathBuf>,
    /// Each with the number of folders of any name that may still be entered below it.
    waiting: VecDeque<(PathBuf, usize)>,
    /// The greatest such number that each folder was entered with, by its path without links.
    entered: HashMap<PathBuf, usize>,
    names_read: usize,
    opened: usize,
    found: Vec<FoundGame>,
    zips: Vec<PathBuf>,
}

impl Finder<'_> {
    fn enter(&mut self, folder: &Path, depth: usize) {
        let Ok(real) = folder.canonicalize() else { return };
        if self.entered.get(&real).is_some_and(|&before| before >= depth) {
            return;
        }
        let is_new = self.entered.insert(real.clone(), depth).is_none();
        let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_NAMES_IN_A_FOLDER);
        let mut entries: Vec<_> = entries.map(|it| (it.file_name().to_string_lossy().to_lowercase(), it)).collect();
        entries.sort_by(|one, other| one.0.cmp(&other.0));
        self.names_read += entries.len();
        let has = |name: &&str| entries.binary_search_by(|entry| entry.0.as_str().cmp(name)).is_ok();
        for (lineage, availability) in available(self.lineages) {
            if is_new && availability.signs.iter().any(|sign| sign.iter().all(has)) && self.open(folder, lineage) {
                self.entered.insert(real, usize::MAX);
                return;
            }
        }
        // Wine's `dosdevices` leads to the whole computer.
        for (name, entry) in entries.iter().filter(|(name, _)| !name.starts_with('.') && name != "dosdevices") {
            let names_a_game = available(self.lineages).flat_map(|(_, it)| it.name_parts).any(|it| name.contains(it));
            let is_folder =
                || entry.file_type().is_ok_and(|it| it.is_dir() || it.is_symlink() && entry.path().is_dir());
            if has_extension(name, "zip") && !is_folder() {
                if is_new && names_a_game {
                    self.zips.push(entry.path());
                }
            } else if names_a_game || name.starts_with("dos") || PROMISING_WORDS.iter().any(|it| name.contains(it)) {
                if is_folder() {
                    self.waiting.push_front((entry.path(), PROMISING_DEPTH));
                }
            } else if depth > 0 && is_folder() {
                self.waiting.push_back((entry.path(), depth - 1));
            }
        }
    }

    /// Returns whether a game takes the whole folder.
    fn open(&mut self, folder: &Path, lineage: &dyn Lineage) -> bool {
        if !self.may_open() {
            return false;
        }
        let files = Files::folder(folder);
        for game in lineage.games_in(&files, &files.list().unwrap_or_default()) {
            if let Some((_, title)) = game.id_and_title() {
                self.add(title, folder, game.files(), game.progress_place());
                return game.takes_whole_folder();
            }
        }
        false
    }

    /// A game that has been unpacked is not offered again as its download.
    fn open_zip(&mut self, zip: PathBuf) {
        let mut library = Library::new(self.lineages.clone());
        if !self.may_open() || library.add_path(&zip).is_err() {
            return;
        }
        for game in library.games().iter().filter(|game| game.is_whole_game()) {
            if self.found.iter().all(|known| known.title != game.title) {
                self.add(&game.title, &zip, game.files(), game.progress_place());
            }
        }
    }

    fn may_open(&mut self) -> bool {
        self.opened += 1;
        self.opened <= MOST_OPENED
    }

    fn add(&mut self, title: &str, path: &Path, files: &Files, progress: Option<ProgressPlace>) {
        let has_progress = progress.is_some_and(|place| !place.files(&self.data_folders).is_empty());
        self.found.push(FoundGame { title: title.into(), path: path.into(), identity: files.identity(), has_progress });
    }
}

fn available(lineages: &Lineages) -> impl Iterator<Item = (&dyn Lineage, Availability)> {
    lineages.iter().filter_map(|lineage| Some((lineage, lineage.availability()?)))
}
