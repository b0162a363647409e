//! The best result on each level that has been won.

use std::collections::{BTreeMap, BTreeSet};

use lemmus_engine::Score;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::stored::StoredFormat;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Read and written by the store.
    #[serde(skip_serializing)]
    version: IgnoredAny,
    /// By the fingerprint of the level's content, so that a win survives a move or a new name.
    levels: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Only for people who read the file.
    #[serde(default)]
    pub title: String,
    #[serde(flatten)]
    pub score: Score,
    /// The name under which the replay is stored.
    pub replay: String,
    /// The ids of those earned in any win on the level. TOML's numbers have a sign, so the largest look negative.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub talismans: BTreeSet<i64>,
}

impl Record {
    pub fn has_talisman(&self, id: u64) -> bool {
        self.talismans.contains(&id.cast_signed())
    }
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn best(&self, fingerprint: impl ToString) -> Option<&Record> {
        self.levels.get(&fingerprint.to_string())
    }

    /// Takes a map from old names to new.
    pub(super) fn rename_replays(&mut self, renamed: &BTreeMap<String, String>) {
        for record in self.levels.values_mut() {
            if let Some(name) = renamed.get(&record.replay) {
                record.replay = name.clone();
            }
        }
    }

    /// Keeps a result if it is the level's best, and its talismans either way.
    pub fn add(&mut self, fingerprint: impl ToString, record: Record) {
        let best = self.levels.entry(fingerprint.to_string()).or_insert_with(|| record.clone());
        let talismans = &best.talismans | &record.talismans;
        if record.score.beats(best.score) {
            *best = record;
        }
        best.talismans = talismans;
    }
}

impl StoredFormat for Progress {
    const NAME: &str = "progress.toml";
    const VERSION: u32 = 1;

    fn merge(&mut self, _base: &Self, stored: Self) {
        for (fingerprint, record) in std::mem::replace(self, stored).levels {
            self.add(fingerprint, record);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::Stored;

    #[test]
    fn talismans_add_up_over_better_and_worse_wins_and_survive_the_file() {
        let mut progress = Progress::default();
        for (saved, id) in [(5, 1), (9, u64::MAX), (7, 3)] {
            let (score, talismans) = (Score { saved, skills: 0, frames: 1 }, [id.cast_signed()].into());
            progress.add("level", Record { title: String::new(), score, replay: String::new(), talismans });
        }
        let file = format!("version = 1\n{}", toml::to_string(&progress).unwrap());
        let best = Stored::<Progress>::read(file.as_bytes()).unwrap().best("level").unwrap().clone();
        assert_eq!(best.score.saved, 9);
        assert_eq!([1, 2, 3, u64::MAX].map(|id| best.has_talisman(id)), [true, false, true, true]);
    }
}
