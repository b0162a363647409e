//! The user's wins: the best on each level in each category, and the replay of every winning attempt.

mod measure;
mod progress;
mod win_replays;

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use lemmus_engine::{Category, Replay, Score};
use lemmus_files::{Error, Result};

pub use self::measure::{ImportTally, MeasuredWin, record_time};
pub use self::progress::{BestWin, Progress, Record, Winner};
use self::win_replays::WinReplays;
pub use crate::imported_win::ImportedWin;
use crate::store::Store;
use crate::stored::{Report, Stored};
use crate::{Fingerprint, Level, Lineages, OpenedReplay, ReplayFile, SavedProgress, file_stem};

/// What a [`Report`] about the replays calls them.
const REPLAYS: &str = "replays";
/// The folder of the solver's replays, beside that of the player's.
const SOLVERS: &str = "solver";

pub struct Records {
    store: Rc<dyn Store>,
    progress: Stored<Progress>,
    replays: WinReplays,
    /// The win that may yet go on, and the name of its replay.
    attempt: Option<(Level, Replay, String)>,
    /// The levels whose older wins have been played again, with success or not.
    remeasured: HashSet<Fingerprint>,
    reports: Vec<Report>,
}

impl Records {
    pub fn load(store: Rc<dyn Store>) -> Self {
        let (replays, attempt, remeasured, reports) = Default::default();
        Self { progress: Stored::load(store.clone()), store, replays, attempt, remeasured, reports }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.value
    }

    /// The player's.
    pub fn best(&self, level: Fingerprint) -> Option<&Record> {
        self.progress().best(level)
    }

    pub fn best_of(&self, winner: Winner, level: Fingerprint) -> Option<&Record> {
        self.progress().of(winner).get(&level.to_string())
    }

    /// What another program has recorded of the player's wins on a level.
    pub fn imported(&self, level: Fingerprint) -> Option<&ImportedWin> {
        self.progress().imported().get(&level.to_string())
    }

    /// Whether the player has won it, here or in another program.
    pub fn is_won(&self, level: Fingerprint) -> bool {
        self.best(level).is_some() || self.imported(level).is_some()
    }

    /// Whether the player has earned it, here or in another program.
    pub fn has_talisman(&self, level: Fingerprint, id: u64) -> bool {
        self.best(level).is_some_and(|record| record.has_talisman(id))
            || self.imported(level).is_some_and(|win| win.talismans.contains(&id.cast_signed()))
    }

    /// On how many levels [`Records::import_progress`] would add something.
    pub fn news_in(&self, saved: &SavedProgress) -> usize {
        let is_new = |level, win| self.imported(level).is_none_or(|known| known.clone().merge(win));
        let levels = saved.wins.iter().filter(|(level, win)| is_new(*level, win)).map(|(level, _)| level);
        levels.collect::<HashSet<_>>().len()
    }

    /// Adds another program's wins, and lowers nothing. Returns on how many levels that has added something.
    pub fn import_progress(&mut self, saved: &SavedProgress) -> usize {
        let news = self.news_in(saved);
        for (level, win) in &saved.wins {
            self.progress.value.add_imported(level, win);
        }
        self.progress.save();
        news
    }

    /// A stored replay, by the name that a [`BestWin`] has for it.
    pub fn replay(&self, name: &str, level: &Level, lineages: &Lineages) -> Result<OpenedReplay> {
        self.replay_file(name, lineages)?.on_level(level.clone())
    }

    /// Stores the attempt's win as it now is. It counts for the most saved at once, and for the rest when it ends.
    pub fn add_win(&mut self, level: &Level, replay: &Replay, score: Score, talismans: &[u64]) {
        let name = self.store_attempt(level, level.replay_text(replay));
        let win = BestWin { score, milliseconds: None, replay: name.clone() };
        let record = Record::of(&level.entry.title, win, talismans);
        self.progress.value.add(Winner::Player, level.entry.fingerprint, record);
        self.attempt = Some((level.clone(), replay.clone(), name));
        self.save();
    }

    /// Gives the attempt's win the figures that its replay has at its end. The wins that follow are of another attempt.
    ///
    /// `ending` is the whole replay and the score of a game that the player has seen out. What they did after the
    /// last rescue is kept only if it has a bearing on that score.
    pub fn end_attempt(&mut self, ending: Option<(&Replay, Score)>) {
        let Some((level, replay, mut name)) = self.attempt.take() else { return };
        let mut win = MeasuredWin::of(&level, &replay);
        if let Some((whole, _)) = ending.filter(|&(_, score)| win.as_ref().is_none_or(|win| win.score != score)) {
            win = MeasuredWin::of(&level, whole);
            name = self.store_attempt(&level, level.replay_text(whole));
        }
        if let Some(win) = win {
            self.progress.value.add(Winner::Player, win.level, win.record(name));
        }
        self.replays.begin_attempt();
        self.save();
    }

    /// Keeps a finished win if it is its winner's best in some category, or earns a new talisman, and returns whether
    /// it does. Nothing is written until [`Records::save`].
    pub fn add_measured(&mut self, win: &MeasuredWin) -> bool {
        let is_bettered = |record: &Record| {
            let mut merged = record.clone();
            merged.merge(win.record(String::new()));
            merged != *record
        };
        if !self.best_of(win.winner, win.level).is_none_or(is_bettered) {
            return false;
        }
        self.end_attempt(None);
        let folder = if win.winner == Winner::Player { REPLAYS } else { SOLVERS };
        let name = self.replays.add(&*self.store, &format!("{folder}/{}", file_stem(&win.title)), win.text.clone());
        self.replays.begin_attempt();
        self.progress.value.add(win.winner, win.level, win.record(name));
        true
    }

    /// Keeps the best of some replays from elsewhere, as [`MeasuredWin::of_file`] has found them.
    pub fn import_wins(&mut self, wins: Vec<Result<Option<MeasuredWin>>>, tally: &mut ImportTally) {
        for win in wins {
            match win {
                Err(problem) => tally.problems.push(problem),
                Ok(None) => tally.losses += 1,
                Ok(Some(win)) => {
                    let is_improved = self.add_measured(&win);
                    if win.winner == Winner::Solver {
                        tally.solvers += 1;
                    } else {
                        tally.wins += 1;
                        tally.improved.extend(is_improved.then_some(win.level));
                    }
                }
            }
        }
        self.save();
    }

    /// Whether [`Records::remeasure`] has work to do on a level.
    pub fn needs_measuring(&self, level: Fingerprint) -> bool {
        self.best(level).is_some_and(|record| !record.is_measured()) && !self.remeasured.contains(&level)
    }

    /// Plays a level's stored wins to their ends, if its best has never been: version 1 stored it, or the program was
    /// ended during its game. One whose replay is lost stays as it is. Nothing is written until [`Records::save`].
    pub fn remeasure(&mut self, level: &Level, lineages: &Lineages) {
        let fingerprint = level.entry.fingerprint;
        if !self.needs_measuring(fingerprint) {
            return;
        }
        self.end_attempt(None);
        self.remeasured.insert(fingerprint);
        let best = self.best(fingerprint).map(|record| record.replay.clone()).unwrap_or_default();
        // The replays of one level's wins have names that start alike.
        let start = best.rsplit_once('-').map_or(&*best, |(start, _)| start);
        for name in self.store.list(REPLAYS).unwrap_or_default().into_iter().filter(|name| name.starts_with(start)) {
            let file = self.replay_file(&name, lineages).ok();
            let file = file.filter(|file| name == best || file.parsed.level.content == Some(fingerprint));
            if let Some(opened) = file.and_then(|file| file.on_level(level.clone()).ok())
                && let Some(win) = MeasuredWin::of(&opened.level, &opened.replay)
            {
                self.progress.value.add(win.winner, fingerprint, win.record(name));
            }
        }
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

    fn replay_file(&self, name: &str, lineages: &Lineages) -> Result<ReplayFile> {
        let bytes = self.replays.read(&*self.store, name).map_err(|error| Error::new(name, error))?;
        ReplayFile::from_bytes(lineages, name, &bytes.ok_or_else(|| Error::new(name, "the replay is no longer there"))?)
    }

    /// Returns its name, which for a record's replay that is being watched again is the one that it has.
    fn store_attempt(&mut self, level: &Level, text: String) -> String {
        let is_same = |name: &String| {
            self.replays.read(&*self.store, name).ok().flatten().is_some_and(|it| it == text.as_bytes())
        };
        let record = self.best(level.entry.fingerprint);
        let known = record.and_then(|record| Category::ALL.map(|it| record.best(it).replay).into_iter().find(is_same));
        known.unwrap_or_else(|| {
            self.replays.add(&*self.store, &format!("{REPLAYS}/{}", file_stem(&level.entry.title)), text)
        })
    }
}
