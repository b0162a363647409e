//! What the player no longer needs to be taught.

use std::collections::BTreeSet;

use lemmus_library::stored::StoredFormat;
use lemmus_play::coach::Topic;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Learned {
    /// Read and written by the store.
    #[serde(skip_serializing)]
    version: IgnoredAny,
    /// The ids of controls, skills and gadgets. One that this version does not know is kept.
    pub topics: BTreeSet<String>,
}

impl Learned {
    pub fn knows(&self, topic: Topic) -> bool {
        self.topics.contains(topic.id())
    }
}

impl StoredFormat for Learned {
    const NAME: &str = "learned.toml";
    const VERSION: u32 = 1;

    fn merge(&mut self, _base: &Self, stored: Self) {
        self.topics.extend(stored.topics);
    }
}
