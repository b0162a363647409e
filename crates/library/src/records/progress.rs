//! The best result on each level that has been won.

use std::collections::BTreeMap;

use lemmus_engine::Score;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::stored::Document;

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

    /// Keeps a result if it is the level's best.
    pub fn add(&mut self, fingerprint: impl ToString, record: Record) {
        let best = self.levels.entry(fingerprint.to_string()).or_insert_with(|| record.clone());
        if record.score.beats(best.score) {
            *best = record;
        }
    }
}

impl Document for Progress {
    const NAME: &str = "progress.toml";
    const VERSION: u32 = 1;

    fn merge(&mut self, _base: &Self, stored: Self) {
        for (fingerprint, record) in std::mem::replace(self, stored).levels {
            self.add(fingerprint, record);
        }
    }
}
