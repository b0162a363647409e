//! Taking in replays from elsewhere.

use std::sync::Arc;

use eframe::egui;
use lemmus_library::records::{ImportTally, MeasuredWin};
use lemmus_library::{Files, Library, Lineages, ReplayFile, ReplayOpener, ReplayPlace, Result};
use lemmus_library::{has_extension, replays_at, replays_in};
use lemmus_words::say;

use crate::Shell;
use crate::backlog::Backlog;
use crate::platform::FileSource;

pub struct ReplayImport {
    pub backlog: Backlog<Result<ReplayPlace>, Result<Option<MeasuredWin>>>,
    pub tally: ImportTally,
}

impl ReplayImport {
    pub fn new(library: Arc<Library>) -> Self {
        let measure = move |places: Vec<Result<ReplayPlace>>| {
            let mut opener = ReplayOpener::new(&library);
            let files = places.into_iter().map(|place| ReplayFile::from_place(library.lineages(), &place?));
            files.map(|file| MeasuredWin::of_file(&mut opener, file)).collect()
        };
        Self { backlog: Backlog::new(Vec::new(), measure), tally: ImportTally::default() }
    }

    pub fn advance(&mut self, context: &egui::Context, shell: &mut Shell) {
        let wins = self.backlog.poll(context, &*shell.platform.workers);
        if !wins.is_empty() {
            shell.records.import_wins(wins, &mut self.tally);
        }
    }

    pub fn summary(&self) -> String {
        let ImportTally { improved, wins, solvers, losses, problems } = &self.tally;
        let mut sentences = vec![
            say!("records-replays-won", wins = *wins, count = wins + solvers + losses + problems.len()),
            match improved.len() {
                0 => say!("records-none-new"),
                levels => say!("records-new", count = levels),
            },
        ];
        sentences.extend((*solvers > 0).then(|| say!("records-solvers-apart", count = *solvers)));
        sentences.join(" ")
    }
}

/// Takes a replay, or a folder or zip of them.
pub fn replays_of(source: &FileSource, lineages: &Lineages) -> Vec<Result<ReplayPlace>> {
    match source {
        FileSource::Path(path) => replays_at(lineages, path),
        FileSource::Bytes { name, bytes } if has_extension(name, "zip") => {
            Files::zip(name, bytes.clone()).map_or_else(|error| vec![Err(error)], |zip| replays_in(lineages, &zip))
        }
        FileSource::Bytes { name, bytes } => {
            vec![Ok(ReplayPlace { files: Files::in_memory("", [(name.clone(), bytes.clone())]), path: name.clone() })]
        }
    }
}
