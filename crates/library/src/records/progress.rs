//! The best results on each level that has been won.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use lemmus_engine::{Category, Score};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::imported_win::ImportedWin;
use crate::stored::StoredFormat;

/// Whose a win is. The solver's are kept apart, and are no part of the player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Player,
    Solver,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Read and written by the store.
    #[serde(skip_serializing)]
    version: IgnoredAny,
    /// By the fingerprint of the level's content, so that a win survives a move or a new name.
    levels: BTreeMap<String, Record>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    solver: BTreeMap<String, Record>,
    /// The player's wins in other programs. They are kept apart, so that none can take the place of a record.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    imported: BTreeMap<String, ImportedWin>,
}

/// One winner's results on one level. The first fields are those of the win that saves the most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Record {
    /// For people who read the file, and for a level that is not at hand.
    #[serde(default)]
    pub title: String,
    #[serde(flatten)]
    pub score: Score,
    milliseconds: Option<u64>,
    pub replay: String,
    /// The ids of those earned in any win on the level. TOML's numbers have a sign, so the largest look negative.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub talismans: BTreeSet<i64>,
    fewest_skills: Option<BestWin>,
    least_time: Option<BestWin>,
}

/// The win that holds a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestWin {
    #[serde(flatten)]
    pub score: Score,
    /// To the last rescue. Without it the replay has not been played to its end, since its game is still going on or
    /// version 1 stored it, and `score.frames` may not be that of the last rescue.
    pub milliseconds: Option<u64>,
    /// The name under which the replay is stored.
    pub replay: String,
}

impl BestWin {
    pub fn time(&self) -> Option<Duration> {
        self.milliseconds.map(Duration::from_millis)
    }

    fn replaces(&self, other: &Self, category: Category) -> bool {
        let is_surer = self.score == other.score && self.time().is_some() && other.time().is_none();
        is_surer || self.score.beats_in(other.score, category)
    }
}

impl Record {
    /// Of a level's first win. Until its time is known it can only have saved the most.
    pub(super) fn of(title: &str, win: BestWin, talismans: &[u64]) -> Self {
        let measured = Some(win.clone()).filter(|win| win.time().is_some());
        let BestWin { score, milliseconds, replay } = win;
        let (title, talismans) = (title.to_owned(), talismans.iter().map(|id| id.cast_signed()).collect());
        Self { title, score, milliseconds, replay, talismans, fewest_skills: measured.clone(), least_time: measured }
    }

    pub fn best(&self, category: Category) -> BestWin {
        let own = match category {
            Category::Saved => None,
            Category::Skills => self.fewest_skills.clone(),
            Category::Time => self.least_time.clone(),
        };
        own.unwrap_or_else(|| BestWin {
            score: self.score,
            milliseconds: self.milliseconds,
            replay: self.replay.clone(),
        })
    }

    /// Whether the win that saves the most has been played to its end.
    pub fn is_measured(&self) -> bool {
        self.milliseconds.is_some()
    }

    pub fn has_talisman(&self, id: u64) -> bool {
        self.talismans.contains(&id.cast_signed())
    }

    /// Takes whatever is better in the other, and its talismans.
    pub(super) fn merge(&mut self, other: Self) {
        if other.best(Category::Saved).replaces(&self.best(Category::Saved), Category::Saved) {
            (self.title, self.score, self.milliseconds, self.replay) =
                (other.title, other.score, other.milliseconds, other.replay);
        }
        for (own, other, category) in [
            (&mut self.fewest_skills, other.fewest_skills, Category::Skills),
            (&mut self.least_time, other.least_time, Category::Time),
        ] {
            if other.as_ref().is_some_and(|other| own.as_ref().is_none_or(|own| other.replaces(own, category))) {
                *own = other;
            }
        }
        self.talismans.extend(other.talismans);
    }
}

impl Progress {
    /// Whether the player has won nothing in this program.
    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    /// The player's.
    pub fn best(&self, fingerprint: impl ToString) -> Option<&Record> {
        self.levels.get(&fingerprint.to_string())
    }

    /// By fingerprint.
    pub fn of(&self, winner: Winner) -> &BTreeMap<String, Record> {
        if winner == Winner::Player { &self.levels } else { &self.solver }
    }

    /// By fingerprint.
    pub fn imported(&self) -> &BTreeMap<String, ImportedWin> {
        &self.imported
    }

    pub(super) fn add_imported(&mut self, fingerprint: impl ToString, win: &ImportedWin) {
        self.imported.entry(fingerprint.to_string()).or_insert_with(|| win.clone()).merge(win);
    }

    /// Takes a map from old names to new.
    pub(super) fn rename_replays(&mut self, renamed: &BTreeMap<String, String>) {
        for record in self.levels.values_mut().chain(self.solver.values_mut()) {
            let others = record.fewest_skills.iter_mut().chain(&mut record.least_time).map(|win| &mut win.replay);
            for name in others.chain([&mut record.replay]) {
                *name = renamed.get(name).unwrap_or(name).clone();
            }
        }
    }

    pub(super) fn add(&mut self, winner: Winner, fingerprint: impl ToString, record: Record) {
        let records = if winner == Winner::Player { &mut self.levels } else { &mut self.solver };
        records.entry(fingerprint.to_string()).or_insert_with(|| record.clone()).merge(record);
    }
}

impl StoredFormat for Progress {
    const NAME: &str = "progress.toml";
    const VERSION: u32 = 2;

    fn merge(&mut self, _base: &Self, stored: Self) {
        let Self { levels, solver, imported, .. } = std::mem::replace(self, stored);
        for (fingerprint, win) in imported {
            self.add_imported(fingerprint, &win);
        }
        for (winner, records) in [(Winner::Player, levels), (Winner::Solver, solver)] {
            for (fingerprint, record) in records {
                self.add(winner, fingerprint, record);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::Stored;

    #[test]
    fn each_category_keeps_its_own_best_and_talismans_add_up_and_all_survives_the_file() {
        let mut progress = Progress::default();
        for (replay, [saved, skills, frames], is_measured, talisman) in [
            ("few", [5, 1, 900], true, 1),
            ("most", [9, 7, 800], true, u64::MAX),
            ("quick", [5, 4, 300], true, 3),
            ("as quick with more skills", [5, 5, 300], true, 3),
            ("still going on", [6, 0, 100], false, 3),
        ] {
            let (score, milliseconds) = (Score { saved, skills, frames }, is_measured.then_some(1));
            let win = BestWin { score, milliseconds, replay: replay.into() };
            progress.add(Winner::Player, "level", Record::of("", win, &[talisman]));
        }
        let file = format!("version = 2\n{}", toml::to_string(&progress).unwrap());
        let record = Stored::<Progress>::read(file.as_bytes()).unwrap().best("level").unwrap().clone();
        assert_eq!(Category::ALL.map(|category| record.best(category).replay), ["most", "few", "quick"]);
        assert_eq!([1, 2, 3, u64::MAX].map(|id| record.has_talisman(id)), [true, false, true, true]);
    }
}
