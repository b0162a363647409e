//! Levels that were changed in the editor and not saved.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Drafts {
    /// Read and written by the store.
    #[serde(skip_serializing)]
    version: IgnoredAny,
    /// The oldest first.
    drafts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Every editor that is opened takes a new one, so two never write to the same draft.
    pub id: String,
    pub title: String,
    /// The level's file, if it has one.
    pub path: Option<String>,
    /// What that file held when it was last read or written.
    pub original: String,
    /// The level as it is now, as a file.
    pub level: String,
    /// A replay's file.
    pub solution: Option<String>,
}

impl Drafts {
    pub fn newest_first(&self) -> impl Iterator<Item = &Draft> {
        self.drafts.iter().rev()
    }

    pub fn put(&mut self, draft: Draft) {
        self.remove(&draft.id);
        self.drafts.push(draft);
    }

    pub fn remove(&mut self, id: &str) {
        self.drafts.retain(|draft| draft.id != id);
    }
}

impl Document for Drafts {
    const NAME: &str = "drafts.toml";

    fn merge(&mut self, base: &Self, stored: Self) {
        let ours = std::mem::replace(self, stored).drafts;
        // One that we have thrown away stays if another window has worked on it since.
        self.drafts.retain(|draft| ours.contains(draft) || !base.drafts.contains(draft));
        ours.into_iter().filter(|draft| !base.drafts.contains(draft)).for_each(|draft| self.put(draft));
    }
}
