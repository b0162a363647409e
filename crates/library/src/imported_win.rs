//! A win that another program has recorded.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// It has no replay, so its figures are that program's word. Each is the best of any win there, if it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedWin {
    /// The level's.
    #[serde(default)]
    pub title: String,
    pub program: String,
    pub saved: Option<u32>,
    pub skills: Option<u32>,
    pub milliseconds: Option<u64>,
    /// As in a [`crate::records::Record`].
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub talismans: BTreeSet<i64>,
}

impl ImportedWin {
    pub fn time(&self) -> Option<Duration> {
        self.milliseconds.map(Duration::from_millis)
    }

    /// Takes whatever is better in the other, and returns whether anything is.
    pub(crate) fn merge(&mut self, other: &Self) -> bool {
        let before = self.clone();
        self.saved = self.saved.max(other.saved);
        self.skills = self.skills.into_iter().chain(other.skills).min();
        self.milliseconds = self.milliseconds.into_iter().chain(other.milliseconds).min();
        self.talismans.extend(&other.talismans);
        *self != before
    }
}
