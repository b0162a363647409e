//! The user's wins: the best result on each level, and the replay of every winning attempt.

mod progress;
mod win_replays;

use std::collections::BTreeMap;
use std::rc::Rc;

use lemmus_engine::{Replay, Score};
use lemmus_files::{Error, Result};

pub use self::progress::{Progress, Record};
use self::win_replays::WinReplays;
use crate::store::Store;
use crate::stored::{Report, Stored};
use crate::{Fingerprint, Level};

/// What a [`Report`] about the replays calls them.
const REPLAYS: &str = "replays";

pub struct Records {
    store: Rc<dyn Store>,
    progress: Stored<Progress>,
    replays: WinReplays,
    reports: Vec<Report>,
}

impl Records {
    pub fn load(store: Rc<dyn Store>) -> Self {
        Self { progress: Stored::load(store.clone()), store, replays: WinReplays::default(), reports: Vec::new() }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.value
    }

    pub fn best(&self, level: Fingerprint) -> Option<&Record> {
        self.progress().best(level)
    }

    /// The name and contents of the replay of the best win on a level.
    pub fn best_replay_file(&self, level: &Level) -> Result<(&str, Vec<u8>)> {
        let missing = |name: &str| Error::new(name, "the replay is no longer there");
        let name = &self.best(level.entry.fingerprint).ok_or_else(|| missing(&level.entry.title))?.replay;
        let bytes = self.replays.read(&*self.store, name).map_err(|error| Error::new(name, error))?;
        Ok((name, bytes.ok_or_else(|| missing(name))?))
    }

    /// The wins that follow are of another attempt, whose replay gets a file of its own.
    pub fn begin_attempt(&mut self) {
        self.replays.begin_attempt();
    }

    /// Stores the attempt's win as it now is. A new replay's name starts with `stem`.
    pub fn add_win(&mut self, level: &Level, stem: &str, replay: &Replay, score: Score, talismans: &[u64]) {
        let text = level.replay_text(replay);
        let replay = match self.best_replay_file(level) {
            Ok((name, bytes)) if bytes == text.as_bytes() => name.to_owned(),
            _ => self.replays.add(&*self.store, stem, text),
        };
        let (title, talismans) = (level.entry.title.clone(), talismans.iter().map(|id| id.cast_signed()).collect());
        self.progress.value.add(level.entry.fingerprint, Record { title, score, replay, talismans });
        self.save();
    }

    /// Takes in a progress file from elsewhere, whose replays have been stored, some under new names. Returns whether it
    /// could be read.
    pub fn import(&mut self, file: &[u8], renamed: &BTreeMap<String, String>) -> bool {
        let Some(mut theirs) = Stored::<Progress>::read(file) else { return false };
        theirs.rename_replays(renamed);
        self.progress.import(theirs);
        true
    }

    /// The files as they should be, where they could not be saved.
    pub fn unsaved_files(&self) -> BTreeMap<String, Vec<u8>> {
        let mut files = self.replays.unsaved().clone();
        files.extend(self.progress.unsaved_file());
        files
    }

    /// Also tries again whatever failed before.
    pub fn save(&mut self) {
        self.reports.push(match self.replays.save(&*self.store) {
            Ok(()) => Report::Saved { name: REPLAYS },
            Err(error) => {
                Report::NotSaved { name: REPLAYS, message: format!("The winning replay cannot be saved: {error}.") }
            }
        });
        self.progress.save();
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        self.reports.drain(..).chain(self.progress.take_reports()).collect()
    }
}
